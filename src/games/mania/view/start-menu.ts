import {
  type Choice,
  InputError,
  Problems,
  partOf,
  type Row,
  type Rules,
  type SourceFile,
  type Start,
  type StartMenu,
  type StartRequest,
} from 'undercroft';
import { censusRows, quote, suggestion } from 'undercroft/kit';
import type { Dungeon } from '../level/dungeon.js';
import { BUILT_IN_DUNGEONS, DUNGEON_NAMES, dungeonNamed } from '../level/format.js';
import { MAZE_NAME } from '../level/maze.js';
import { dungeonNameOf, readDungeon } from '../level/read-dungeon.js';
import { Enemy, Spawner } from '../rules/components/index.js';
import { defaultMode, modeNamed } from '../rules/conditions.js';
import { type Mode, Modes, Settings, Waves } from '../rules/content/sections.js';
import { goalSentence } from './goals.js';

/** The dungeons that the command line gave, and then the built-in ones and the maze. */
export function dungeonNames({ files }: StartRequest<Dungeon>): string[] {
  return [...new Set([...files.map(({ path }) => dungeonNameOf(path)), ...DUNGEON_NAMES])];
}

function givenFile({ files }: StartRequest<Dungeon>, name: string): SourceFile | undefined {
  return name === MAZE_NAME ? undefined : files.find(({ path }) => dungeonNameOf(path) === name);
}

function proposedMode({ options, rules }: StartRequest<Dungeon>): string {
  return String(options.mode ?? defaultMode(rules));
}

/** How many mazes have been started under a proposal, so that each takes the next seed. */
const mazeCounts = new WeakMap<StartRequest<Dungeon>, number>();

/** Throws an `InputError` for an unknown dungeon or mode. */
export function startOf(proposal: StartRequest<Dungeon>, name: string, mode = proposedMode(proposal)): Start {
  const { rules, seed } = proposal;
  const names = dungeonNames(proposal);
  if (!names.includes(name)) throw new InputError(`unknown dungeon ${quote(name)}${suggestion(name, names)}`);
  const options = { mode: modeNamed(rules, mode) };
  const file = givenFile(proposal, name);
  const count = (mazeCounts.get(proposal) ?? 0) + Number(name === MAZE_NAME);
  mazeCounts.set(proposal, count);
  return { options, files: file ? [file] : dungeonNamed(name, rules, (seed + count) >>> 0) };
}

export function startMenu(proposal: StartRequest<Dungeon>): StartMenu {
  const { rules, level } = proposal;
  const dungeons = dungeonNames(proposal).map((name) => dungeonChoice(proposal, name));
  const modes = Object.entries(Modes.in(rules)).map(
    ([name, mode]): Choice => ({ value: name, label: name, summary: describeMode(rules, name, mode) }),
  );
  return {
    intro: ['A dungeon that moves when you do. Meet its goals to win.'],
    isSettled: proposal.levelWasChosen && proposal.files.length === 1,
    questions: [
      { title: 'Dungeon', choices: dungeons, most: 1, initial: [level.name], choosesLevel: true },
      { title: 'Mode', choices: modes, most: 1, initial: [proposedMode(proposal)] },
    ],
    choose: ([dungeon, mode]) => startOf(proposal, dungeon?.[0]?.value ?? level.name, mode?.[0]?.value),
  };
}

function dungeonChoice(proposal: StartRequest<Dungeon>, name: string): Choice {
  const { rules } = proposal;
  const file = givenFile(proposal, name) ?? BUILT_IN_DUNGEONS.get(name);
  if (!file) {
    const side = Settings.in(rules).mazeSize;
    const details = [{ text: `${side} x ${side}. ${goalSentence('exit')}` }];
    return { value: name, label: 'new maze', summary: 'Another one each time, with a far exit', details };
  }
  const dungeon = file === proposal.files[0] ? proposal.level : readDungeon(file, rules, new Problems());
  if (!dungeon) return { value: name, label: name, summary: 'It has errors under these rules' };
  const { bounds, goal, description } = dungeon;
  const outline = `${bounds.width} x ${bounds.height}. ${goalSentence(goal)}`;
  const details = [...(description ? [{ text: outline }] : []), ...enemyRows(dungeon)];
  return { value: name, label: name, summary: description || outline, details };
}

function enemyRows({ placements }: Dungeon): Row[] {
  const threats = placements
    .filter(({ prefab, as }) => as !== 'ally' && (partOf(prefab, Enemy) || partOf(prefab, Spawner)))
    .map(({ prefab }) => prefab);
  return censusRows(threats);
}

function describeMode(rules: Rules, name: string, mode: Mode): string {
  const ownWaves = Object.entries(Waves.in(rules)).filter(([, { modes }]) => modes.includes(name));
  const differences = [
    !mode.battles && 'no battles',
    mode.playerHealth !== 1 && `health x${mode.playerHealth}`,
    mode.spawnPeriod !== 1 && `${mode.spawnPeriod < 1 ? 'faster' : 'slower'} spawns`,
    ...ownWaves.map(([wave]) => wave.replaceAll('_', ' ')),
    !mode.invincibility && 'no invincibility',
  ];
  return differences.filter(Boolean).join(', ') || 'the usual rules';
}
