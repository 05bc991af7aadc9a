import { UNNAMED } from '../../game/commands/table.js';
import type { Game } from '../../game/game.js';
import type { Action } from '../../game/scene/scene.js';
import type { Session } from '../../session/session.js';
import { nearestName, quote } from '../../text/words.js';
import type { ShellAction } from './shell-actions.js';

/** An action that is no command, and whose label is one word, can be typed too. */
const isTypable = ({ label, intent }: Action) => /^\S+$/.test(label) && intent?.kind !== 'command';
const firstWord = (line: string) => line.split(/\s/, 1)[0] ?? '';

/** What can be typed: the game's commands, the session's, the shell's, and the names of `actions`. */
export class Vocabulary<G extends Game> {
  constructor(private readonly session: Session<G>) {}

  completions(typed: readonly string[], actions: readonly Action[]): string[] {
    const labels = actions.filter(isTypable).map(({ label }) => label.toLowerCase());
    const names = typed.length === 0 ? [...labels, 'help', 'new', 'quit'] : [];
    return [...new Set([...this.session.commands.completions(typed), ...names])].sort();
  }

  /** The action that a line in lower case names, unless a command has that name. */
  actionNamed(line: string, actions: readonly Action[]): ShellAction | undefined {
    const [label = '', ...picks] = line.split(/\s+/);
    if (this.session.commands.has(label)) return undefined;
    if (label === 'new') return { label, intent: { kind: 'new', picks } };
    if (line === 'help' || line === 'quit') return { label, intent: { kind: line } };
    return actions.find((action) => isTypable(action) && action.label.toLowerCase() === line);
  }

  isSessionCommand(line: string): boolean {
    return this.session.commands.answers(firstWord(line));
  }

  /** A better refusal than the game's, if the line begins with a slip for a word that the game does not know. */
  slipIn(line: string, actions: readonly Action[]): string | undefined {
    const { gameCommands } = this;
    const word = firstWord(line);
    if (gameCommands.has(word) || gameCommands.has(UNNAMED)) return undefined;
    const meant = nearestName(word, this.completions([], actions));
    if (!meant || meant === word || gameCommands.has(meant)) return undefined;
    return `unknown command ${quote(word)}; did you mean ${quote(meant)}?`;
  }

  private get gameCommands(): ReadonlyMap<string, unknown> {
    return this.session.definition.commands.tableFor(this.session.setup.rules).entries;
  }
}
