import { KeepsDistance, Speed } from '../../components/behaviours.js';
import { Side } from '../../components/contest.js';
import {
  Chaser,
  Glyph,
  Hazard,
  Health,
  Inventory,
  Item,
  Motion,
  Regeneration,
  Solid,
  Spawner,
  SpawnOnDeath,
} from '../../components/index.js';
import { Vision } from '../../components/maps.js';
import { Status } from '../../components/statuses.js';
import { readingsOf } from '../../content/formula.js';
import type { Problems } from '../../content/problems.js';
import type { Reading } from '../../content/readings.js';
import type { WrittenEntity } from '../../content/schema.js';
import type { AnyComponent } from '../../engine/ecs/component.js';
import { partOf } from '../../engine/ecs/prefab.js';
import { listOf, quote, suggestion } from '../../text/words.js';
import { terrainMistake } from '../maps/check-terrain.js';
import { ComponentChanges } from './check-components.js';
import type { Effect, Trigger } from './effect.js';
import type { Vocabulary } from './vocabulary.js';

/** The shared components that act only on the map. A game's or a plugin's systems may read others on a status. */
const MAP_BEHAVIOURS: readonly AnyComponent[] = [
  Chaser,
  Hazard,
  Health,
  Inventory,
  KeepsDistance,
  Motion,
  Regeneration,
  Side,
  Solid,
  Spawner,
  Speed,
  Vision,
];
const AREAS = ['allies', 'foes', 'all', 'nearest', 'target'];
const TRIGGERS_WITHOUT_OTHER = ['turn', 'use', 'expire'];
const TRIGGERS_OF_BEARERS = ['use', 'hit', 'hurt', 'incoming'];
const VERBS_THAT_NAME_AN_ENTITY = ['spawn', 'become', 'teleport'];

type Report = (severity: 'error' | 'warning', key: string, message: string) => void;

/** Refuses the effects, statuses and tables that could never work, and warns of the parts that do nothing. */
export function checkEffects(
  vocabulary: Vocabulary,
  components: ReadonlyMap<string, AnyComponent>,
  entities: readonly WrittenEntity[],
  problems: Problems,
) {
  const changes = new ComponentChanges(vocabulary, components, entities);
  for (const entity of entities) new EffectChecker(vocabulary, changes, entities, entity, problems).check();
}

class EffectChecker {
  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly changes: ComponentChanges,
    private readonly entities: readonly WrittenEntity[],
    private readonly entity: WrittenEntity,
    private readonly problems: Problems,
  ) {}

  check(): void {
    const { vocabulary, problems } = this;
    const { prefab, locate } = this.entity;
    for (const [trigger, effects] of Object.entries(partOf(prefab, vocabulary.On) ?? {})) {
      if (Object.keys(effects).length > 0) this.checkTrigger(trigger as Trigger);
      for (const [name, written] of Object.entries(effects)) {
        this.checkVerbs(trigger, name, vocabulary.verbsIn(written));
      }
    }
    for (const effect of vocabulary.effectsOf(prefab)) this.checkEffect(effect);
    if (partOf(prefab, Status)) this.checkStatusParts();

    if (partOf(prefab, SpawnOnDeath) && !vocabulary.hooks.canFall(prefab)) {
      problems.error(locate(SpawnOnDeath), `SpawnOnDeath could never work, since ${prefab.name} cannot fall`);
    }
    if (partOf(prefab, vocabulary.Table)) this.checkTable();
    for (const stat of Object.keys(partOf(prefab, Status)?.adds ?? {})) {
      if (vocabulary.stats.includes(stat)) continue;
      const advice = vocabulary.stats.length > 0 ? suggestion(stat, vocabulary.stats) : '; it has none';
      problems.error(
        locate(Status, 'adds', stat),
        `Status.adds names ${quote(stat)}, which is no stat of this game${advice}`,
      );
    }
  }

  private checkTable(): void {
    const { Table } = this.vocabulary;
    const { prefab, locate } = this.entity;
    const rows = partOf(prefab, Table)!.oneOf;
    if (rows.every(({ weight }) => weight === 0)) {
      const message = 'a Table needs a row with some weight, such as oneOf: [{ item: arrow }]';
      this.problems.error(locate(Table), message);
    }
    for (const [index, { item, entity, minDepth = -Infinity, maxDepth = Infinity }] of rows.entries()) {
      const refuse = (message: string) => this.problems.error(locate(Table, 'oneOf', index), message);
      if (item && entity) refuse('a row names an item or an entity, not both');
      if (minDepth > maxDepth)
        refuse('this row could never be drawn, since its minDepth is past its maxDepth');
      const mistake = terrainMistake(this.entities, entity);
      if (mistake) refuse(`this row ${mistake}`);
    }
  }

  /** A status is an entity of its own, off the map, so its components do not act for its bearer. */
  private checkStatusParts(): void {
    const { prefab, locate } = this.entity;
    for (const name of Object.keys(partOf(prefab, Status)!.grants)) {
      const mistake = this.changes.mistakeInGrant(name);
      if (mistake) this.problems.error(locate(Status, 'grants', name), `Status.grants ${mistake}`);
    }
    for (const { component } of prefab.parts) {
      const { name } = component.schema;
      if (!MAP_BEHAVIOURS.includes(component) && !this.vocabulary.options.behaviours?.includes(component))
        continue;
      const advice = 'put it under Status.grants to lend it to the bearer';
      this.problems.warning(locate(component), `${name} does nothing on a status; ${advice}`);
    }
  }

  private checkVerbs(trigger: string, name: string, verbs: readonly string[]): void {
    if (verbs.length === 1) return;
    const { On, verbs: known } = this.vocabulary;
    const mistake =
      verbs.length === 0
        ? `needs a verb: ${listOf([...known.keys()], 'or')}`
        : `has the verbs ${listOf(verbs.map(quote), 'and')}; an effect has one, so give each its own name`;
    this.problems.error(this.entity.locate(On, trigger, name), `On.${trigger}.${name} ${mistake}`);
  }

  private checkTrigger(trigger: Trigger): void {
    const { hooks, On } = this.vocabulary;
    const { prefab, locate } = this.entity;
    const isBorne = partOf(prefab, Status) !== undefined || hooks.isWearable(prefab);
    const refuse = (reason: string) =>
      this.problems.error(
        locate(On, trigger),
        `On.${trigger} could never fire, since ${prefab.name} ${reason}`,
      );

    if (trigger === 'use' && !hooks.isConsumable(prefab)) refuse('cannot be consumed');
    if (trigger === 'expire' && !partOf(prefab, Status)) refuse('is no status');
    if (isBorne) return;
    const mayHave = ({ schema }: AnyComponent) => this.changes.mayHave(prefab, schema.name);
    if (trigger === 'bump' && !mayHave(Solid))
      refuse('is not Solid; "touch" fires when someone steps onto it');
    if (trigger === 'incoming' && !mayHave(Health)) refuse('has no Health');
    if (trigger === 'death' && !hooks.canFall(prefab)) refuse('cannot fall');
    if (trigger === 'hurt' && !partOf(prefab, Health)) refuse('has no Health');
    if (
      trigger === 'touch' &&
      !hooks.isTouchable(prefab) &&
      !this.changes.mayLose(prefab, Solid.schema.name)
    ) {
      const reason = 'is Solid, and nobody can step onto it or loot it; "bump" fires when someone tries to';
      this.problems.warning(locate(On, trigger), `On.touch does nothing, since ${prefab.name} ${reason}`);
    }
    const isOnlyCarried = partOf(prefab, Item) && !partOf(prefab, Glyph);
    const isIdle = trigger === 'hit' ? !partOf(prefab, Item) && !partOf(prefab, Health) : isOnlyCarried;
    if (isIdle && ['hit', 'turn', 'touch', 'leave'].includes(trigger)) {
      const reason = trigger === 'hit' ? 'does not attack' : 'is neither worn nor on the map';
      this.problems.warning(
        locate(On, trigger),
        `On.${trigger} does nothing, since ${prefab.name} ${reason}`,
      );
    }
  }

  private checkEffect(effect: Effect): void {
    const { trigger, name, verb, value, to, around, written } = effect;
    const { On, verbs } = this.vocabulary;
    const report: Report = (severity, key, message) =>
      this.problems[severity](this.entity.locate(On, trigger, name, key), `On.${trigger}.${name} ${message}`);

    this.checkReadings(effect, report);
    if (this.vocabulary.options.verbs?.[verb] === undefined) this.checkStandardVerb(effect, report);
    if (trigger !== 'use' && (to === 'target' || around === 'target')) {
      report('error', to === 'target' ? 'to' : 'around', 'has no target: only what is used can be aimed');
    }
    if (to === 'other' && TRIGGERS_WITHOUT_OTHER.includes(trigger)) {
      report('warning', 'to', `does nothing, since "${trigger}" has no other`);
    }
    if (to === 'self' && trigger === 'death' && !verbs.get(verb)!.reachesFallen) {
      report('warning', verb, `does nothing, since "${verb}" does not work on the fallen; add a "to"`);
    }
    for (const key of ['within', 'around']) {
      if (written[key] !== undefined && !AREAS.includes(to))
        report('warning', key, `has no use for "${key}" with "to: ${to}"`);
    }
    const owners = new Map<string, string[]>();
    for (const [owner, { with: extras = {} }] of verbs) {
      for (const key of Object.keys(extras)) {
        if (written[key] === undefined || verbs.get(verb)!.with?.[key]) continue;
        owners.set(key, [...(owners.get(key) ?? []), quote(owner)]);
      }
    }
    for (const [key, names] of owners)
      report('warning', key, `has no use for "${key}", which goes with ${listOf(names, 'or')}`);
    if (this.vocabulary.isStandard(verb)) {
      const mistake =
        verb === 'reduce' && trigger !== 'incoming'
          ? 'has no harm to reduce: "reduce" works only under "incoming"'
          : this.changes.mistakeInEffect(this.entity.prefab, effect);
      if (mistake) report('error', verb, mistake);
    }
    const blanks = verb === 'say' ? String(value).matchAll(/\{([\w.]+)\}/g) : [];
    for (const [blank, who] of blanks) {
      if (who !== 'self' && who !== 'other')
        report('error', verb, `cannot fill in ${blank}; expected {self} or {other}`);
    }
  }

  private checkStandardVerb(effect: Effect, report: Report): void {
    const { verb, value } = effect;
    const mistake = VERBS_THAT_NAME_AN_ENTITY.includes(verb) && terrainMistake(this.entities, value);
    if (mistake) report('error', verb, mistake);
    const { prefab } = this.entity;
    const lacked = this.changes.lackedBySelf(prefab, effect);
    if (lacked)
      report('warning', verb, `does nothing, since ${prefab.name} has no ${lacked}; add "to: other"`);
  }

  private checkReadings({ trigger, verb, value, written }: Effect, report: Report): void {
    const isTally = (reading: Reading) =>
      reading.kind === 'field' && this.changes.isTally(`${reading.component}.${reading.field}`);
    const affectsPlay = verb !== 'say' && !(verb === 'set' && this.changes.isTally(String(value)));
    for (const key of this.vocabulary.formulasIn(written)) {
      const readings = readingsOf(String(written[key]));
      const readsOther = readings.some((reading) => 'who' in reading && reading.who === 'other');
      if (readsOther && TRIGGERS_WITHOUT_OTHER.includes(trigger))
        report('warning', key, `reads "other", but "${trigger}" has no other`);
      if (affectsPlay && readings.some(isTally))
        report('warning', key, 'reads a tally, which a search ignores, so its results may be wrong');
      for (const reading of readings) {
        const reason = this.whyAlwaysZero(reading, trigger);
        if (reason) report('warning', key, reason);
      }
    }
  }

  private whyAlwaysZero(reading: Reading, trigger: Trigger): string | undefined {
    const { prefab } = this.entity;
    if (reading.kind !== 'field') {
      const { kind, name } = reading;
      if (kind === 'has' || kind === 'countOn' || !this.changes.isStatus(name)) return undefined;
      return `looks for the status ${name} on the map; test a bearer with "has ${name}"`;
    }
    // An item that lies on the map is itself the `self` of its effects.
    const mayLie = partOf(prefab, Glyph) && !TRIGGERS_OF_BEARERS.includes(trigger);
    if (reading.who !== 'self' || mayLie || !this.changes.isOnlyOnBorne(prefab, reading.component))
      return undefined;
    return `reads ${reading.component} of "self", which is the bearer and not the ${prefab.name}; give the bearer ${reading.component}`;
  }
}
