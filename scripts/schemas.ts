import { classesSchema } from '../src/games/classes/rules/content/schema.js';
import { kongSchema } from '../src/games/kong/rules/schema.js';
import { maniaSchema } from '../src/games/mania/rules/content/schema.js';

/** Every game's content schema. These import nothing that is generated from content. */
export const schemas = [classesSchema, maniaSchema, kongSchema] as const;
