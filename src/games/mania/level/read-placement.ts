import {
  type AnyComponent,
  type ComponentValues,
  type Prefab,
  type Problems,
  partOf,
  type Rules,
  withValues,
} from 'undercroft';
import { type Mapping, quote, suggestion, type Tree } from 'undercroft/kit';
import { MOST_TICKS } from '../rules/components/fields.js';
import {
  Bomb,
  Door,
  Key,
  Lamp,
  LOGIC_RULES,
  Logic,
  Portal,
  Swamp,
  Switch,
} from '../rules/components/index.js';
import type { Placement } from './dungeon.js';
import { describeTree, optionalField, readInteger, readText, requireField } from './json/fields.js';
import { type TypeMatch, TypeNames } from './type-names.js';

const USUAL_FIELDS = ['x', 'y', 'type'];
const COORDINATES = [-1e9, 1e9] as const;

/** The fields of a file that mean something to a type with one of these components. On others they are ignored. */
export const EXTRAS = {
  key: { names: ['key'], label: 'Key', kind: 'text', users: [Door, Key] },
  colour: { names: ['colour', 'color'], label: 'Colour', kind: 'text', users: [Portal] },
  factor: { names: ['movement_factor'], label: 'Ticks to cross', kind: 'number', users: [Swamp] },
  logic: { names: ['logic'], label: 'Logic', kind: 'choice', users: [Door, Bomb, Lamp, Switch] },
} as const;

/** Reads the elements of a dungeon's `entities`. */
export class PlacementReader {
  private readonly types: TypeNames;

  constructor(
    private readonly rules: Rules,
    private readonly problems: Problems,
  ) {
    this.types = new TypeNames(rules);
  }

  read(tree: Tree): Placement | undefined {
    if (tree.kind !== 'mapping') {
      const example = '{"type": "wall", "x": 0, "y": 0}';
      this.problems.error(
        tree.at,
        `an entity must be an object such as ${example}, not ${describeTree(tree)}`,
      );
      return undefined;
    }
    const match = this.readType(tree);
    const x = this.readCoordinate(tree, 'x');
    const y = this.readCoordinate(tree, 'y');
    if (!match) return undefined;
    const prefab = this.rules.prefabs.get(match.entity)!;
    const extras = this.readExtras(tree, prefab);
    return x === undefined || y === undefined ? undefined : { prefab, x, y, as: match.as, extras };
  }

  private readType(entity: Mapping): TypeMatch | undefined {
    const { problems, types } = this;
    const tree = requireField(entity, 'type', 'an entity', problems);
    const written = tree && readText(tree, '"type"', problems);
    if (!tree || written === undefined) return undefined;
    const match = types.match(written);
    if (!match) {
      const nearest = types.nearest(written);
      const advice = nearest
        ? `did you mean "${nearest}"?`
        : '"undercroft explain --game mania" lists the types';
      problems.error(tree.at, `unknown type ${quote(written)}; ${advice}`);
    } else if (match.rival || match.endsInMidWord) {
      const advice = match.rival ? `; did you mean "${match.rival}"?` : '';
      problems.warning(tree.at, `${quote(written)} is read as ${match.entity}${advice}`);
    }
    return match;
  }

  private readCoordinate(entity: Mapping, axis: string): number | undefined {
    const tree = requireField(entity, axis, 'an entity', this.problems);
    return tree && readInteger(tree, `"${axis}"`, COORDINATES, this.problems);
  }

  private readExtras(entity: Mapping, prefab: Prefab): ComponentValues[] {
    const { problems } = this;
    const fieldFor = ({ users, names }: (typeof EXTRAS)[keyof typeof EXTRAS]) =>
      users.some((user: AnyComponent) => partOf(prefab, user))
        ? optionalField(entity, names, USUAL_FIELDS, problems)
        : undefined;
    const extras: ComponentValues[] = [];

    const key = fieldFor(EXTRAS.key);
    const code = key && readText(key, '"key"', problems);
    if (code) extras.push(withValues(partOf(prefab, Door) ? Door : Key, { code }));

    const colourTree = fieldFor(EXTRAS.colour);
    const colour = colourTree && readText(colourTree, '"colour"', problems);
    if (colour) extras.push(withValues(Portal, { colour: colour.toLowerCase() }));

    const factorTree = fieldFor(EXTRAS.factor);
    const factor = factorTree && readInteger(factorTree, '"movement_factor"', [0, MOST_TICKS], problems);
    if (factor !== undefined) extras.push(withValues(Swamp, { factor: Math.max(1, factor) }));

    const logic = fieldFor(EXTRAS.logic);
    return logic ? [...extras, ...this.readLogic(logic, prefab)] : extras;
  }

  private readLogic(tree: Tree, prefab: Prefab): ComponentValues[] {
    const written = readText(tree, '"logic"', this.problems);
    if (!written) return [];
    const rule = LOGIC_RULES.find((known) => known === written.toLowerCase());
    if (!rule) {
      this.problems.error(tree.at, `unknown logic ${quote(written)}${suggestion(written, LOGIC_RULES)}`);
    }
    if (rule === 'not' && partOf(prefab, Bomb)) {
      this.problems.warning(tree.at, 'a bomb with "not" is never armed');
    }
    return rule ? [withValues(Logic, { rule })] : [];
  }
}
