import type { ComponentSchema } from './component.js';

/** Where bitecs keeps who has a component. Its `hasComponent` would look this up again on every call. */
export interface Membership {
  readonly masks: readonly number[];
  readonly bit: number;
}

export interface Memberships {
  membershipOf(schema: ComponentSchema): Membership;
}
