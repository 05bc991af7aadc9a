import { CommandSet, command, type Parameter, parameter, Refused } from 'undercroft';
import { nearestName, parseWords, quote, UNNAMED } from 'undercroft/kit';
import { isKeys, KEY_WORDS, KEYS_PER_TICK } from './keys.js';
import type { Tick } from './tick.js';

const keys: Parameter<string> = {
  kind: 'keys',
  fallback: '',
  takesRest: true,
  choices: () => ['', ...KEY_WORDS],
  read({ text }, { rules }) {
    const words = parseWords(text).map((word) => word.text);
    const letters = words.join('').toLowerCase();
    if (isKeys(letters)) return letters;
    const near = nearestName(words[0] ?? '', rules.commands.keys());
    const advice = near
      ? `did you mean "${near}"?`
      : `give up to ${KEYS_PER_TICK} of a, d, w, x, s and p, or none`;
    return new Refused('UnknownCommand', `${quote(text)} is not a tick's keys; ${advice}`);
  },
};

export const commands: CommandSet<Tick> = new CommandSet<Tick>({
  commands: {
    [UNNAMED]: command<Tick, { keys: typeof keys }>({
      doc: `one tick, with up to ${KEYS_PER_TICK} of the keys a, d, w, x, s and p`,
      parameters: { keys },
      run(_world, tick, args) {
        tick.keys = args.keys;
      },
    }),
  },
  kinds: [parameter.number, parameter.word],
  reserved: [...KEY_WORDS, 'quit'],
  /** Any slip in the parameters of a plugin's command is answered with the command's usage. */
  reword(refusal, line, { rules }) {
    if (refusal.kind !== 'InvalidParameter') return refusal;
    const name = parseWords(line)[0]!.text.toLowerCase();
    return new Refused(refusal.kind, `usage: ${commands.tableFor(rules).usageOf(name)}`);
  },
});
