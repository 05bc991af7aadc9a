import { listOf, quote, suggestion } from '../../text/words.js';
import type { Command } from '../commands/command.js';
import { CommandSet } from '../commands/command-set.js';
import { UNNAMED } from '../commands/table.js';
import type { GameSpec } from '../spec.js';
import { SpecError } from '../spec-error.js';

const words = (text: string) => text.split(/\s+/);

/** The options of `defineGame`, and the members of those options that are objects. */
export const MEMBERS = {
  defineGame: words(`name title components sections effects content options level player commands phases on
    start turn flags keys view realTime score state bot search simulation startMenu version migrate step shared
    compiledContent checkEntities checkSections random memory carryOut linePlay status who sideOf onSpawn harm`),
  view: words(`actors title bounds tileAt isTile figure marks board panels log cues actions aim describe examine
    targets hold ending summary`),
  realTime: words('tickMs idle take'),
  simulation: words('placeOf patience headway harmOf blindSpots levelName partyOf transpose'),
  search: words('interchangeable isLost'),
  harm: words('isWhole resolve'),
  memory: words('start read verify'),
};

const KEY_NAMES = words('up down left right enter tab backspace delete home end center');
const PROGRAM_FLAGS = words('seed mod json plain load record web out game games workers help');

/** A project is run without a type check, so the likely slips get a message here. */
export function checkSpec(spec: GameSpec): void {
  checkMembers('defineGame', spec);
  for (const part of ['view', 'realTime', 'search', 'simulation', 'harm', 'memory'] as const)
    checkMembers(part, spec[part]);
  const missing = (['name', 'player', 'commands', 'phases'] as const).find((key) => !spec[key]);
  if (missing) throw new Error(`defineGame needs "${missing}"`);
  if (!spec.player.schema) {
    const message = 'player is the component that marks the player, such as Hero, and not the name of a type';
    throw new SpecError(message, { word: 'player' });
  }
  if (!/^[a-z][a-z0-9_-]{0,39}$/i.test(spec.name)) {
    throw new SpecError(`a game's name is up to 40 letters, digits, "-" and "_", not ${quote(spec.name)}`, {
      word: spec.name,
      under: 'name',
    });
  }
  const { version = 1 } = spec;
  if (!Number.isInteger(version) || version < 1) {
    throw new Error(`a game's version is a whole number from 1 up, not ${quote(String(version))}`);
  }
  if (spec.migrate && version === 1) {
    throw new Error('migrate runs on saves with a lower version, so defineGame needs "version: 2"');
  }
  const { interchangeable = [] } = spec.search ?? {};
  if (!Array.isArray(interchangeable) || !interchangeable.every((component) => component?.schema)) {
    throw new Error('search.interchangeable is a list of components, such as [Crate]');
  }
  const taken = Object.keys(spec.options ?? {}).find((option) => PROGRAM_FLAGS.includes(option));
  if (taken) {
    throw new SpecError(`an option cannot be named ${quote(taken)}: --${taken} is a flag of the program`, {
      word: taken,
      under: 'options',
    });
  }
  const bare = spec.sections?.find(({ type }) => type.kind !== 'record' && type.kind !== 'table');
  if (bare)
    throw new SpecError(`the section ${quote(bare.name)} must be a field.record or a field.table`, {
      word: bare.name,
    });
  const names = Object.keys(commandsOf(spec));
  const misnamed = names.find((name) => name !== UNNAMED && !/^[a-z][a-z0-9_-]*$/.test(name));
  if (misnamed !== undefined) {
    throw new SpecError(`a command's name is one word in lower case, not ${quote(misnamed)}`, {
      word: misnamed,
      under: 'commands',
    });
  }
  // An object lists its digits first, but `arrows` has added those, and the author has not.
  for (const [key, line] of Object.entries(spec.keys ?? {}).reverse()) {
    const isNamed = KEY_NAMES.includes(key.replace(/^shift-/, '')) || /^ctrl-[a-z]$/.test(key);
    if (!isNamed && ([...key].length !== 1 || key !== key.toLowerCase())) {
      throw new SpecError(
        `keys: ${quote(key)} is no key; give one character in lower case, such as " ", or ${listOf(KEY_NAMES, 'or')}`,
        { word: key, under: 'keys' },
      );
    }
    checkLine(spec, `keys: ${quote(key)}`, line);
  }
  if (spec.realTime && spec.realTime.tickMs === undefined) throw new Error('realTime needs "tickMs"');
  if (spec.realTime?.idle !== undefined) checkLine(spec, 'realTime.idle', spec.realTime.idle);
  for (const [phase, systems] of Object.entries(spec.phases)) {
    if (systems.every((system) => typeof system?.run === 'function' && system.name)) continue;
    throw new SpecError(`each system of the phase ${quote(phase)} needs a name and a run function`, {
      word: phase,
      under: 'phases',
    });
  }
}

function checkMembers(owner: keyof typeof MEMBERS, given: object = {}): void {
  const known = MEMBERS[owner];
  const stray = Object.keys(given).find((key) => !known.includes(key));
  if (stray)
    throw new SpecError(`${owner} has no option ${quote(stray)}${suggestion(stray, known)}`, {
      word: stray,
      under: owner,
    });
}

function commandsOf({ commands }: GameSpec): Readonly<Record<string, Command>> {
  return commands instanceof CommandSet ? commands.own : commands;
}

function checkLine(spec: GameSpec, where: string, line: string): void {
  const commands = commandsOf(spec);
  const { realTime } = spec;
  const under = where.split(/\W/)[0];
  const [name = '', ...given] = String(line).toLowerCase().split(' ');
  const names = Object.keys(commands);
  if (!names.includes(name) && !names.includes(UNNAMED))
    throw new SpecError(`${where}: there is no command ${quote(name)}${suggestion(name, names)}`, {
      word: name,
      under,
    });
  for (const [index, { kind, words: known, fallback }] of Object.values(
    commands[name]?.parameters ?? {},
  ).entries()) {
    const word = given[index] ?? fallback;
    // In a game of turns, the player is asked for the rest.
    if (word === undefined && !realTime) return;
    if (word === undefined)
      throw new SpecError(`${where}: ${quote(line)} lacks its ${kind}`, { word: line, under });
    if (known?.includes(word) === false)
      throw new SpecError(`${where}: unknown ${kind} ${quote(word)}${suggestion(word, known)}`, {
        word,
        under,
      });
  }
}
