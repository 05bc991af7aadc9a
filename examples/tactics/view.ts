import {
  type Action,
  type CharacterMap,
  CurrentLevel,
  commandAction,
  type Entity,
  Health,
  lookOf,
  type Mark,
  NO_ENTITY,
  nameOf,
  openAction,
  type Row,
  type StandardGame,
  type View,
  type World,
} from 'undercroft';
import { plannedAttack } from './battlefield.js';
import { burrowsDue } from './bugs.js';
import { readyRovers } from './commands.js';
import { Bug, Burrow, bugs, domes, Mission, Mobile, Rover, rovers, Settings, Weapon } from './components.js';
import { upgradeChoices } from './missions.js';

const DANGER = '#ff3048';
const WARNING = '#e070ff';

export const view: View<StandardGame<readonly CharacterMap[]>> = {
  actors({ world }) {
    const ready = readyRovers(world);
    return ready.length > 0 ? ready : world.all(rovers);
  },

  title({ world, level: missions, setup }) {
    const { title } = missions[world.get(world.root, CurrentLevel.number) - 1];
    const round = `Round ${world.get(world.root, Mission.round)} of ${Settings.in(setup).rounds}`;
    return title ? `${round}: ${title}` : round;
  },

  marks({ world }) {
    const comingRound = world.get(world.root, Mission.round) + 1;
    const stirring = burrowsDue(world, comingRound).map((burrow) => world.positionOf(burrow));
    const attacks = world.all(bugs).flatMap((bug) => attackMarks(world, bug));
    return [{ kind: 'cells', cells: stirring, color: WARNING }, ...attacks];
  },

  figure({ world }, { entity }) {
    if (!world.has(entity, Rover) || !world.get(entity, Rover.hasFired)) return {};
    return { color: 'gray', sprite: world.get(entity, Rover.spentSprite) };
  },

  describe({ world }, entity) {
    if (world.has(entity, Burrow))
      return [`Lets out a bug in round ${world.get(entity, Burrow.rounds).join(', ')}`];
    if (!world.has(entity, Weapon)) return [];
    const { damage, range, arcs } = world.values(entity, Weapon)!;
    const reach = arcs ? `2 to ${range}` : range;
    return [`Move ${world.get(entity, Mobile.steps)}, damage ${damage}, range ${reach}`];
  },

  aim(game, _focus, cell, usual) {
    const action = usual();
    const target = game.world.solidAt(cell.x, cell.y);
    if (action?.intent?.kind !== 'command' || !game.world.has(target, Bug)) return action;
    return { ...action, hits: [cell], preview: previewOfShot(game, action.intent.command, target) };
  },

  panels({ world }, { actor }) {
    const colony = world.all(domes).map((dome) => healthRow(world, dome));
    const squad = world.all(rovers).map((rover) => roverRow(world, rover, rover === actor));
    return [
      { title: 'Squad', rows: squad },
      { title: 'Domes to defend', rows: colony },
    ];
  },

  actions({ world, status }) {
    if (status !== 'playing') return [];
    const onward =
      upgradeChoices(world).length > 0 ? workshopAction(world) : commandAction('end round', 'end');
    return [{ ...onward, keys: ['e'], isProminent: true }];
  },

  ending({ world }, usual) {
    if (usual.status === 'won') return { ...usual, title: 'The colony stands' };
    return { ...usual, title: world.count(rovers) > 0 ? 'A dome has fallen' : 'The squad is lost' };
  },
};

/** Offers the upgrades again, to a player who has closed their card. */
function workshopAction(world: World): Action {
  const rows = upgradeChoices(world).map(({ label, note, command }) => ({
    text: label,
    note,
    action: commandAction(label, command),
  }));
  return openAction('choose an upgrade', { title: 'The workshop', rows });
}

function attackMarks(world: World, bug: Entity): Mark[] {
  const { cells } = plannedAttack(world, bug);
  return [
    { kind: 'cells', cells: cells.slice(-1), color: DANGER, char: '!' },
    { kind: 'arrow', path: [world.positionOf(bug), ...cells], color: DANGER, isOver: true },
  ];
}

/** Takes the shot and takes it back, so the preview is right whatever effects the YAML gives a rover. */
function previewOfShot(game: StandardGame, shot: string, bug: Entity): string {
  return game.tryOut((trial) => {
    const { world } = trial;
    trial.step(shot);
    if (!world.exists(bug)) return 'It falls';
    const { victim } = plannedAttack(world, bug);
    const threat = victim === NO_ENTITY ? 'nothing' : nameOf(world, victim);
    return `It keeps ${world.get(bug, Health.current)} health, and will hit ${threat}`;
  });
}

function roverRow(world: World, rover: Entity, isSelected: boolean): Row {
  const { hasMoved, hasFired } = world.values(rover, Rover)!;
  const row = healthRow(world, rover);
  if (hasFired) return { ...row, tone: 'dim', note: 'Done' };
  const action = { label: `Choose ${row.text}`, intent: { kind: 'select', actor: rover } } as const;
  return { ...row, isSelected, action, note: hasMoved ? 'Can fire' : 'Can move and fire' };
}

function healthRow(world: World, entity: Entity): Row {
  return { text: nameOf(world, entity), look: lookOf(world, entity), bar: world.values(entity, Health) };
}
