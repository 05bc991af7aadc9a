import { classesSchema } from '../src/games/classes/schema.js';
import { kongSchema } from '../src/games/kong/schema.js';
import { maniaSchema } from '../src/games/mania/schema.js';

/** Every game's content schema. These import nothing that is generated from content. */
export const schemas = [classesSchema, maniaSchema, kongSchema] as const;
