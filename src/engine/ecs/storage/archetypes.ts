import * as bitecs from 'bitecs';
import { type ComponentSchema, type OwnedField, ownedFieldsOf } from '../component.js';
import type { Query } from '../query.js';
import { putAt } from './arrays.js';

/** One distinct set of components. */
export interface Archetype {
  /** The archetype's entity in bitecs. */
  readonly id: number;
  /** In order of name. */
  readonly schemas: readonly ComponentSchema[];
  readonly ownedFields: readonly OwnedField[];
  /** The ids of the registered queries that the archetype matches. */
  readonly queryIds: number[];
  /** By component id: the archetype with that component gained or lost. */
  readonly neighbours: (Archetype | undefined)[];
}

/** By archetype id: 1 for yes and 0 for no. The list grows with each new archetype. */
export type Answers = readonly number[];

/** The archetype id of a row that holds no entity. bitecs counts from 1. */
export const NO_ARCHETYPE = 0;

interface RegisteredQuery {
  readonly id: number;
  /** An archetype must be in all of these. */
  readonly results: readonly bitecs.Query[];
  readonly answers: number[];
}

/**
 * The one adapter over bitecs. Each archetype is a bitecs entity, so bitecs says once for all entities
 * that share it which components they have and which queries they match.
 */
export class Archetypes {
  readonly byId: (Archetype | undefined)[] = [undefined];
  private readonly ecs = bitecs.createWorld();
  private readonly byKey = new Map<string, Archetype>();
  private readonly queries = new Map<number, RegisteredQuery>();
  private readonly components: ComponentSchema[] = [];
  /** By component id. */
  private readonly members: (number[] | undefined)[] = [];

  get size(): number {
    return this.byId.length + this.components.length + this.queries.size;
  }

  of(schemas: readonly ComponentSchema[]): Archetype {
    const sorted = [...new Set(schemas)].sort(byName);
    const key = sorted.map(({ id }) => id).join();
    return this.byKey.get(key) ?? this.create(key, sorted);
  }

  /** The archetype that has the component if this one lacks it, and the other way round. */
  toggled(archetype: Archetype, schema: ComponentSchema): Archetype {
    return archetype.neighbours[schema.id] ?? this.findNeighbour(archetype, schema);
  }

  having(schema: ComponentSchema): Answers {
    return this.members[schema.id] ?? this.registerComponent(schema);
  }

  matching(query: Query): Answers {
    return this.queries.get(query.id)?.answers ?? this.registerQuery(query);
  }

  private registerQuery(query: Query): Answers {
    const { id, all, none, any } = query;
    const terms = none.length > 0 ? [...all, bitecs.Not(...none)] : [...all];
    // bitecs merges two `Or` terms into one, so each gets a query of its own.
    const termLists = any.length > 0 ? any.map((choices) => [...terms, bitecs.Or(...choices)]) : [terms];
    const results = termLists.map((list) => bitecs.registerQuery(this.ecs, list));
    const registered = { id, results, answers: [0] };
    for (const archetype of this.byId) if (archetype) answer(registered, archetype);
    this.queries.set(id, registered);
    return registered.answers;
  }

  private registerComponent(schema: ComponentSchema): Answers {
    const answers = [0];
    for (let id = 1; id < this.byId.length; id++) answers.push(this.holds(id, schema));
    this.components.push(schema);
    return putAt(this.members, schema.id, answers);
  }

  private holds(id: number, schema: ComponentSchema): number {
    return bitecs.hasComponent(this.ecs, id, schema) ? 1 : 0;
  }

  private findNeighbour(archetype: Archetype, schema: ComponentSchema): Archetype {
    const others = archetype.schemas.filter((other) => other !== schema);
    const schemas = others.length < archetype.schemas.length ? others : [...others, schema];
    return putAt(archetype.neighbours, schema.id, this.of(schemas));
  }

  private create(key: string, schemas: readonly ComponentSchema[]): Archetype {
    const id = bitecs.addEntity(this.ecs);
    for (const schema of schemas) bitecs.addComponent(this.ecs, id, schema);
    // A `Not` query that matched half way through lets go only now.
    bitecs.commitRemovals(this.ecs);
    const archetype = { id, schemas, ownedFields: ownedFieldsOf(schemas), queryIds: [], neighbours: [] };
    for (const query of this.queries.values()) answer(query, archetype);
    for (const schema of this.components) this.members[schema.id]!.push(this.holds(id, schema));
    this.byKey.set(key, archetype);
    return putAt(this.byId, id, archetype);
  }
}

/** Past this many archetypes, components and queries, new worlds start afresh, so that unused ones can go. */
const MOST_SHARED = 1000;
let shared: Archetypes | undefined;

/** Archetypes say nothing of any one world, so worlds share them: a simulation makes thousands alike. */
export function sharedArchetypes(): Archetypes {
  if (!shared || shared.size > MOST_SHARED) shared = new Archetypes();
  return shared;
}

function answer({ id, results, answers }: RegisteredQuery, archetype: Archetype): void {
  const matches = results.every((result) => result.has(archetype.id));
  answers.push(matches ? 1 : 0);
  if (matches) archetype.queryIds.push(id);
}

function byName(a: ComponentSchema, b: ComponentSchema): number {
  if (a.name === b.name) return a.id - b.id;
  return a.name < b.name ? -1 : 1;
}
