import { Health, Inventory, Item } from '../../components/index.js';
import { Terrain } from '../../components/maps.js';
import { Status } from '../../components/statuses.js';
import { fieldNamed } from '../../content/readings.js';
import type { WrittenEntity } from '../../content/schema.js';
import type { AnyComponent, Field } from '../../engine/ecs/component.js';
import { type Prefab, partOf } from '../../engine/ecs/prefab.js';
import { listOf, quote } from '../../text/words.js';
import type { Effect } from './effect.js';
import type { Vocabulary } from './vocabulary.js';

/** A component that an effect or a status adds or removes. */
interface Change {
  readonly component: string;
  /** The only type that this can happen to, if that is known. */
  readonly type: string | undefined;
}

const CONTACTS = ['touch', 'bump', 'leave'];
const NEEDED_BY_VERB: Readonly<Record<string, AnyComponent>> = {
  damage: Health,
  heal: Health,
  give: Inventory,
  take: Inventory,
};

/** The only type that an effect can act on, if its `to` or its `if` leaves no doubt. */
function typeActedOn(owner: Prefab, { to, trigger, condition = '' }: Effect): string | undefined {
  const isOnBearer = trigger === 'use' || partOf(owner, Status) || partOf(owner, Item);
  if (to === 'self' && !isOnBearer) return owner.name;
  return /\bor\b/.test(condition) ? undefined : /^target is ([\w-]+)(?: and |$)/.exec(condition)?.[1];
}

/** Checks what effects and statuses do to components: `set`, `add`, `remove` and `grants`. */
export class ComponentChanges {
  private readonly prefabs: readonly Prefab[];
  private readonly gains: readonly Change[];
  private readonly losses: readonly Change[];
  /** The components that say what kind of thing an entity is. Only `become` changes those. */
  private readonly roles: readonly AnyComponent[];

  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly components: ReadonlyMap<string, AnyComponent>,
    entities: readonly WrittenEntity[],
  ) {
    this.prefabs = entities.map(({ prefab }) => prefab);
    const changesBy = (word: string) =>
      this.prefabs.flatMap((owner) =>
        vocabulary
          .effectsOf(owner)
          .filter(({ verb }) => verb === word && vocabulary.isStandard(verb))
          .map((effect) => ({ component: String(effect.value), type: typeActedOn(owner, effect) })),
      );
    const granted = this.prefabs.flatMap((prefab) => Object.keys(partOf(prefab, Status)?.grants ?? {}));
    this.gains = [...changesBy('add'), ...granted.map((component) => ({ component, type: undefined }))];
    this.losses = changesBy('remove');
    this.roles = [
      vocabulary.On,
      vocabulary.Table,
      Status,
      Item,
      Terrain,
      ...(vocabulary.options.roles ?? []),
    ];
  }

  /** Whether an entity of a type has a component, or can get it from an effect or a status. */
  mayHave(prefab: Prefab, name: string): boolean {
    return (
      prefab.parts.some(({ component }) => component.schema.name === name) ||
      reaches(this.gains, prefab, name)
    );
  }

  /** Whether an effect can take a component from an entity of a type. */
  mayLose(prefab: Prefab, name: string): boolean {
    return reaches(this.losses, prefab, name);
  }

  /** The component that a trap or a chest would need to be its own target, as it is when `to` is forgotten. */
  lackedBySelf(owner: Prefab, effect: Effect): string | undefined {
    const { verb, value, trigger, to } = effect;
    if (to !== 'self' || !CONTACTS.includes(trigger) || !typeActedOn(owner, effect)) return undefined;
    if (verb !== 'damage' && verb !== 'heal' && !this.vocabulary.isStandard(verb)) return undefined;
    const needed = verb === 'set' ? String(value).split('.')[0] : NEEDED_BY_VERB[verb]?.schema.name;
    return needed && !this.mayHave(owner, needed) ? needed : undefined;
  }

  /** Whether an item or a status has a component that no bearer can have, so that `self` never has it. */
  isOnlyOnBorne(owner: Prefab, name: string): boolean {
    const isBorne = (prefab: Prefab) => partOf(prefab, Item) || partOf(prefab, Status);
    const has = owner.parts.some(({ component }) => component.schema.name === name);
    if (!has || !(partOf(owner, Status) || (partOf(owner, Item) && !partOf(owner, Health)))) return false;
    return !this.prefabs.some((prefab) => !isBorne(prefab) && this.mayHave(prefab, name));
  }

  /** Whether a type is a status. */
  isStatus(type: string): boolean {
    return this.prefabs.some((prefab) => prefab.name === type && partOf(prefab, Status));
  }

  /** Whether a field, as in `Moves.count`, only keeps count. */
  isTally(path: string): boolean {
    return this.fieldAt(path)?.type.tally === true;
  }

  mistakeInEffect(owner: Prefab, effect: Effect): string | undefined {
    const { verb, value, written } = effect;
    const name = String(value);
    if (verb === 'set') return written.value === undefined ? 'needs a "value"' : this.mistakeInSet(name);
    if (verb === 'remove') return this.mistakeInLoss('remove', name);
    if (verb !== 'add') return undefined;
    const holder = this.prefabs.find((prefab) => prefab.name === typeActedOn(owner, effect));
    return (
      this.mistakeInChange('add', name) ??
      this.missingValues(name) ??
      this.unmetRequirements('add', name, holder)
    );
  }

  mistakeInGrant(name: string): string | undefined {
    return this.mistakeInLoss('grant', name) ?? this.unmetRequirements('grant', name, undefined);
  }

  private fieldAt(path: string): Field | undefined {
    const [component = '', name = ''] = path.split('.');
    return fieldNamed(this.components.get(component), name);
  }

  private mistakeInSet(path: string): string | undefined {
    const changed = this.fieldAt(path)!;
    const { owner } = changed;
    if (changed === Health.current)
      return `cannot set ${path}, which has rules of its own; use "damage" or "heal"`;
    if (owner.name === 'Position')
      return `cannot set ${path}, which has rules of its own; use "push" or "teleport"`;
    const isKept = owner.runtime || changed.type.runtime || owner === Status.schema;
    return isKept ? `cannot set ${path}, which the game keeps itself` : undefined;
  }

  private mistakeInChange(action: string, name: string): string | undefined {
    const component = this.components.get(name)!;
    if (component.schema.runtime) return `cannot ${action} ${name}, which the game keeps itself`;
    if (!this.roles.includes(component)) return undefined;
    const advice = component === this.vocabulary.On ? 'give a status the effects' : 'use "become"';
    return `cannot ${action} ${name}, which makes an entity what it is; ${advice}`;
  }

  private mistakeInLoss(action: string, name: string): string | undefined {
    const holdsEntities = this.components.get(name)!.schema.ownsEntities;
    const loss = holdsEntities ? `cannot ${action} ${name}, since what it holds would be lost` : undefined;
    return this.mistakeInChange(action, name) ?? loss;
  }

  private missingValues(name: string): string | undefined {
    const needed = this.components
      .get(name)!
      .schema.fields.filter(({ type }) => type.required && !type.runtime);
    if (needed.length === 0) return undefined;
    const fields = listOf(
      needed.map((field) => quote(field.name)),
      'and',
    );
    return `cannot add ${name}, which needs ${fields}; the "grants" of a status can give values`;
  }

  /** `holder` is the type that gets the component, if that is known. */
  private unmetRequirements(action: string, name: string, holder: Prefab | undefined): string | undefined {
    const required = this.components.get(name)!.schema.requires;
    const meets = (prefab: Prefab) => required.every((each) => this.mayHave(prefab, each));
    if ((holder ? [holder] : this.prefabs).some(meets)) return undefined;
    const lack = holder ? `${holder.name} does not have` : 'no entity type has';
    return `cannot ${action} ${name}, which needs ${listOf(required, 'and')}; ${lack} that`;
  }
}

function reaches(changes: readonly Change[], prefab: Prefab, name: string): boolean {
  return changes.some(({ component, type = prefab.name }) => component === name && type === prefab.name);
}
