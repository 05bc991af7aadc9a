import type { ContentSchema } from '../../content/schema.js';
import { checkContent } from './check-content.js';
import * as components from './components/index.js';
import { checkStoryKeys } from './level/story-keys.js';
import { sections } from './sections.js';

export const classesSchema: ContentSchema = {
  game: 'classes',
  components: Object.values(components).filter((value) => typeof value === 'object' && 'schema' in value),
  sections,
  check: checkContent,
  checkSections: checkStoryKeys,
};
