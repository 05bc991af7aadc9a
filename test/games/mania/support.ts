import { stringify } from 'yaml';
import { DungeonManiaController, memoryStorage } from '../../../src/games/mania/index.js';

const LEGEND = {
  '#': 'wall',
  '@': 'player',
  '>': 'exit',
  O: 'boulder',
  _: 'switch',
  X: ['switch', 'boulder'],
  '-': 'wire',
  i: 'light_bulb_off',
  '=': 'switch_door',
  '&': 'zombie_toast_spawner',
  '~': { type: 'swamp_tile', movement_factor: 2 },
  P: { type: 'portal', colour: 'blue' },
  '?': 'time_travelling_portal',
  k: { type: 'key', key: 1 },
  K: { type: 'door', key: 1 },
  $: 'treasure',
  '*': 'sun_stone',
  '/': 'sword',
  '[': 'armour',
  b: 'bomb',
  S: 'spider',
  Z: 'zombie_toast',
  M: 'mercenary',
  F: 'mercenary_friendly',
  A: 'assassin',
  H: 'hydra',
};

/** Takes all chance out of the game, but for the steps of zombies and hydras. */
export const NO_CHANCE = {
  settings: { spiderChance: 0, battleDrops: [] },
  waves: { mercenaries: null, hydras: null },
  entities: {
    zombie_toast: { components: { MayCarry: null } },
    mercenary: { components: { MayCarry: null } },
  },
};

/** A dungeon file from a drawing, whose rows may be parted by `|`. A `.` is floor. */
export function dungeonOf(drawing, { legend = {}, goal = undefined } = {}) {
  const rows = drawing.trim().split(/\s*[\n|]\s*/);
  const entities = rows.flatMap((row, y) =>
    [...row].flatMap((mark, x) => {
      const meanings = mark === '.' ? [] : [legend[mark] ?? LEGEND[mark]].flat();
      return meanings.map((meaning) => ({
        ...(typeof meaning === 'string' ? { type: meaning } : meaning),
        x,
        y,
      }));
    }),
  );
  return JSON.stringify({ entities, 'goal-condition': goal });
}

/** Part of a mod that sets components of one type. */
export const retune = (type, components) => ({ entities: { [type]: { components } } });
export const carrying = (type, ...items) =>
  retune(type, { Inventory: { startsWith: items.map((item) => ({ item })) } });

/** A game on a drawn map. `has` are the player's items; `chance: true` leaves the shipped chances in. */
export function play(drawing, options = {}) {
  const { mode = 'standard', has = [], mods = [], chance = false, plugins, seed, saves } = options;
  const layers = [
    ...(chance ? [] : [NO_CHANCE]),
    ...(has.length > 0 ? [carrying('player', ...has)] : []),
    ...mods,
  ];
  const controller = new DungeonManiaController({
    dungeons: memoryStorage({ test: dungeonOf(drawing, options) }),
    mods: layers.map((layer) => stringify({ game: 'mania', ...layer })),
    plugins,
    seed,
    saves,
  });
  return new Table(controller, mode).restart();
}

class Table {
  constructor(controller, mode) {
    this.controller = controller;
    this.mode = mode;
  }

  /** The same dungeon again, with the next seed. */
  restart() {
    this.state = this.controller.newGame('test', this.mode);
    this.events = [];
    return this;
  }

  /** Commands parted by commas. `right` is short for `move right`, and `wait*3` for three waits. */
  do(commands) {
    for (const written of commands.split(/\s*,\s*/)) {
      const [command, times = 1] = written.split('*');
      for (let count = 0; count < Number(times); count++) {
        this.state = this.controller.command(command.replace(/^(up|down|left|right)$/, 'move $1'));
        this.events.push(...this.state.events);
      }
    }
    return this;
  }

  /** The share of so many games, each with its own seed, in which something is so. */
  share(games, isSo) {
    return Array.from({ length: games }, () => isSo(this.restart())).filter(Boolean).length / games;
  }

  all(type) {
    return this.state.entities.filter((entity) => entity.type === type);
  }

  one(type) {
    return this.all(type)[0];
  }

  places(type) {
    return this.all(type).map(({ position }) => [position.x, position.y]);
  }

  at(type) {
    return this.places(type)[0];
  }

  health(type = 'player') {
    return this.one(type)?.health.current;
  }

  /** Such as `['wood', 'sword 6']`, the number being the durability. */
  get items() {
    return this.state.inventory.map(({ type, durability }) => (durability ? `${type} ${durability}` : type));
  }

  /** Each blow so far as `[attacker, target, damage]`. */
  get blows() {
    return this.happened('hurt').map(({ by, who, amount }) => [by?.type, who.type, amount]);
  }

  happened(type) {
    return this.events.filter((event) => event.type === type);
  }
}
