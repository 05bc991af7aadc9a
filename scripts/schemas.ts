import { classesSchema } from '../src/games/classes/schema.js';

/** Every game's content schema. These import nothing that is generated from content. */
export const schemas = [classesSchema] as const;
