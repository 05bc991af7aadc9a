// Control characters other than tab and newline, and the marks that reverse the direction of text.
// biome-ignore lint/suspicious/noControlCharactersInRegex: finding them is the point
const UNPRINTABLE = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;
const FIRST_CONTROL_PICTURE = 0x2400;

/** Makes text safe to send to a terminal: a control character becomes a visible stand-in. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => {
    const code = character.charCodeAt(0);
    return code < 0x20 ? String.fromCharCode(FIRST_CONTROL_PICTURE + code) : '\ufffd';
  });
}

/** As `printable`, for text that must stay on one line. */
export function printableLine(text: string): string {
  return printable(text).replace(/[\t\n]/g, ' ');
}
