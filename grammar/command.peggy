// A typed command: words and `row,column` positions. Every line parses; which words make a command,
// and which parameters it takes, is up to the game and its plugins.

{{
function word(text, position) {
  return { text, upper: text.toUpperCase(), position };
}
}}

Line = _ @Word|.., Space+| _

Word
  = row:Integer "," column:Integer !WordCharacter { return word(text(), { row, column }); }
  / WordCharacter+ { return word(text(), undefined); }

Integer = digits:$([+-]? [0-9]+) { return Number(digits); }

WordCharacter = [^ \t\r\n]

Space = [ \t\r\n]

_ = Space*
