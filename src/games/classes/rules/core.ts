export { classes as classesCore } from '../definition.js';
