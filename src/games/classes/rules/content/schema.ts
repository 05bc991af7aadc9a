import type { ContentSchema } from '../../../../content/schema.js';
import { withEffects } from '../../../../systems/effects/schema.js';
import { checkStoryKeys } from '../../level/story-keys.js';
import * as components from '../components/index.js';
import { effects } from '../effects.js';
import { checkContent } from './check-content.js';
import { sections } from './sections.js';

export const classesSchema: ContentSchema = withEffects(
  {
    game: 'classes',
    components: Object.values(components).filter((value) => typeof value === 'object' && 'schema' in value),
    sections,
    check: checkContent,
    checkSections: checkStoryKeys,
  },
  effects,
);
