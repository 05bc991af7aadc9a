// The package entry `undercroft/node`: what needs Node's file system.

export { fileStorage } from './saves/file-storage.js';
