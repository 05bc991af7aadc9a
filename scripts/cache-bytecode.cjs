// Plays the start of a game with the bundle of a2, and then keeps the bytecode that this has compiled.
const { readFileSync, writeFileSync } = require('node:fs');
const { Script } = require('node:vm');

const filename = 'dist/a2.main.js';
const script = new Script(readFileSync(filename, 'utf8'), { filename });
script.runInThisContext()(require);
writeFileSync(
  `dist/a2.${process.version}-${process.platform}-${process.arch}.cache`,
  script.createCachedData(),
);
