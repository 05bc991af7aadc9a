import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { explainable } from '../../src/content/explain.js';
import { compileContent } from '../../src/content/mods/compile.js';
import { Problems } from '../../src/content/problems.js';
import { sourceFile } from '../../src/content/source.js';
import { classes } from '../../src/games/classes/definition.js';
import { mutationsOf } from '../support/mutations.js';
import { ROOT, read } from '../support/programs.js';

function compile(...texts) {
  const mods = texts.map((text, index) => sourceFile(`${'abc'[index]}.yaml`, text));
  const found = new Problems();
  const compiled = compileContent(classes.schema, { base: classes.builtIn.sources, mods }, found);
  const lines = found
    .format()
    .split('\n')
    .filter((line) => /^\S/.test(line));
  return { entities: compiled?.content.entities, sections: compiled?.content.sections, lines };
}

/** A mod with one entity, whose components start on line 5, column 7. */
const imp = (...components) => {
  const lines = ['Glyph: { char: I }', ...components].reverse().map((line) => `      ${line}\n`);
  return `entities:\n  imp:\n    extends: zombie\n    components:\n${lines.join('')}`;
};

describe('the merge rule', () => {
  it('overrides fields one by one, replaces lists and removes with null', () => {
    const { entities } = compile(
      imp('Stats: { armor: 9 }', 'Loot: { items: [{ item: mace }] }', 'Motion: null'),
    );
    expect(entities.imp.Stats).toEqual({ armor: 9, strength: 3, vitality: 0 });
    expect(entities.imp.Loot).toEqual({ items: [{ item: 'mace', count: 1 }] });
    expect(entities.imp).not.toHaveProperty('Motion');
  });

  it('is the same for a mod that names an existing entity, and reaches its heirs', () => {
    const { entities } = compile(
      imp(),
      'entities: { zombie: { components: { Stats: { armor: 9 }, Loot: null } } }',
    );
    expect(entities.imp.Stats).toEqual({ armor: 9, strength: 3, vitality: 0 });
    expect(entities.imp).not.toHaveProperty('Loot');
  });

  it('is the same for sections', () => {
    const { sections } = compile('settings: { maxPlayers: 2 }\npatterns: { slash: { beyond: 1 } }');
    expect(sections.settings).toMatchObject({ maxPlayers: 2, maxNameLength: 10 });
    expect(sections.patterns.slash).toMatchObject({ reach: 'melee', sweep: 1, beyond: 1 });
  });

  it('starts a removed component afresh when a later mod adds it again', () => {
    const { entities } = compile(
      imp('Stats: null'),
      'entities: { imp: { components: { Stats: { armor: 2 } } } }',
    );
    expect(entities.imp.Stats).toEqual({ armor: 2, strength: 0, vitality: 0 });
  });

  it('lets the later of two mods win, with a warning that names both', () => {
    const health = (max) => `entities:\n  zombie:\n    components:\n      Health: { max: ${max} }`;
    const { entities, lines } = compile(health(1), health(2));
    expect(entities.zombie.Health.max).toBe(2);
    expect(lines).toEqual([
      'b.yaml:4:17: warning: zombie.Health.max is set by both a.yaml:4 and b.yaml:4; the later one wins',
    ]);
  });

  it('warns once for each mod that it undoes, and not of a value that stays', () => {
    const zombie = (n) =>
      `entities: { zombie: { components: { Stats: { vitality: 1, armor: ${n}, strength: ${n} } } } }`;
    expect(compile(zombie(1), zombie(1)).lines).toEqual([]);
    expect(compile(zombie(1), zombie(2)).lines).toEqual([
      expect.stringMatching(/zombie.Stats.armor is set by both .* wins, here and in 1 more field$/),
    ]);
  });

  it('lets a mod retune what another has added without a word, but not define it again', () => {
    const added = imp('Health: { max: 5 }');
    const { entities, lines } = compile(added, 'entities: { imp: { components: { Health: { max: 6 } } } }');
    expect([entities.imp.Health.max, lines]).toEqual([6, []]);
    expect(compile(added, imp('Health: { max: 6 }')).lines).toEqual([expect.stringContaining('set by both')]);
  });

  it('removes an entity, and leaves abstract ones out', () => {
    const { entities } = compile('entities: { goblin: null }');
    expect(Object.keys(entities)).toEqual(expect.not.arrayContaining(['goblin']));
    expect(entities).not.toHaveProperty('enemy');
  });
});

describe('several parents', () => {
  const MIXINS = `entities:
  tough: { extends: zombie, abstract: true, components: { Health: { max: 50 }, Stats: { armor: 1 }, Loot: null } }
  armed: { extends: zombie, abstract: true, components: { Stats: { armor: 2, strength: 9 } } }`;
  const elite = (parents) => compile(MIXINS, imp().replace('zombie', parents));

  it('let the later win, and do not undo the earlier with what they share', () => {
    const { entities, lines } = elite('[tough, armed]');
    expect(lines).toEqual([]);
    expect(entities.imp).toMatchObject({ Health: { max: 50 }, Stats: { armor: 2, strength: 9 } });
    expect(entities.imp).not.toHaveProperty('Loot');
    expect(elite('[armed, tough]').entities.imp.Stats).toMatchObject({ armor: 1, strength: 9 });
  });

  it('are explained, the strongest first, each value with its place', () => {
    const mods = [
      sourceFile('a.yaml', MIXINS),
      sourceFile('b.yaml', imp().replace('zombie', '[tough, armed]')),
    ];
    const compiled = compileContent(classes.schema, { base: classes.builtIn.sources, mods }, new Problems());
    const text = explainable(classes.schema, compiled)
      .find(({ name }) => name === 'imp')
      .explain();
    expect(text).toMatch(/^imp, extends armed, extends tough, extends zombie, extends enemy/);
    expect(text).toMatch(/max: 50 +a.yaml:2\n/);
    expect(text).toMatch(/armor: 2 +a.yaml:3\n/);
  });

  it.each([
    ['[tough, armd]', /3:22: error: unknown parent "armd"; did you mean "armed"/],
    ['[tough, tough]', /3:22: error: "tough" is already among the parents/],
    ['[tough, 3]', /3:22: error: extends must be the name of an entity, or a list/],
    ['[tough, imp]', /3:22: error: .*cycle: imp -> imp/],
    ['tough, armed', /3:14: error: .*write several as a list/],
    ['[tough, zombie]', /3:22: warning: tough already extends zombie/],
  ])('are checked: %s', (parents, expected) => {
    expect(elite(parents).lines).toEqual([expect.stringMatching(expected)]);
  });
});

describe('a mistake is reported once, where it was written', () => {
  it.each([
    [imp('Helth: { max: 1 }'), /5:7: error: unknown component "Helth"; did you mean "Health"/],
    [imp('Helth: null'), /5:7: error: unknown component/],
    [imp('Position: {}'), /5:7: error: Position is added by the game/],
    [imp('Chaser:'), /5:7: error: Chaser is left blank/],
    [imp('Health: 5'), /5:15: error: Health must be a mapping such as \{ max: \.\.\. \}, not 5/],
    [imp('Health: { max: lots }'), /5:22: error: Health.max must be a number, not "lots"/],
    [imp('Health: { max: 0 }'), /5:22: error: Health.max must be at least 1, not 0/],
    [imp('Health: { max: .inf }'), /5:22: error: Health.max must be a number/],
    [imp('Health: { current: 99 }'), /5:26: error: Health.current must be at most Health.max/],
    [imp('Stats: { armor: 1.5 }'), /5:23: error: Stats.armor must be a whole number/],
    [imp('Enemy: { id: 3 }'), /5:16: error: Enemy keeps "id" itself/],
    [imp('Motion: { whenBlocked: stai }'), /5:30: error: .*did you mean "stay"/],
    [imp('Spawner: { every: 2 }'), /5:7: error: Spawner needs "entity"/],
    [imp('Spawner: { entty: zombie }'), /5:18: error: Spawner has no field "entty"; did you mean "entity"/],
    [imp('Spawner: { entity: zombi }'), /5:26: error: .*unknown entity "zombi"; did you mean "zombie"/],
    [imp('Spawner: { entity: enemy }'), /5:26: error: .*"enemy", which is abstract/],
    [imp('Loot: { items: [{ item: goblin }] }'), /5:31: error: .*"goblin", which has no Item/],
    [imp('Resistance: { to: [cold, fyre] }'), /5:32: error: .*damageTypes; did you mean "fire"/],
    [imp('Hazard: { damage: 2d }'), /5:25: error: Hazard.damage cannot be read from/],
    [imp('Hazard: { damage: 1001d6 }'), /5:25: error: .*limit of 1000 dice/],
    [imp('Health: null'), /5:7: error: Enemy needs the entity to have Health too/],
    [imp('Lock: {}'), /5:7: error: a Lock that opens by key needs a "key"/],
    [imp('Hero: {}', 'Equipment: {}'), /2:3: error: an entity cannot have both Hero and Enemy/],
    [
      imp().replace('char: I', 'char: g'),
      /5:22: error: imp has the letter "G", as goblin does \(configs\/classes\/characters.yaml:\d+\)/,
    ],
    [imp().replace('char: I', 'color: red'), /5:7: error: imp has the letter "Z"/],
    [imp().replace('char: I', 'char: 名'), /5:22: error: Glyph.char must be a simple character/],
    [imp().replace('zombie', 'zombi'), /3:14: error: unknown parent "zombi"; did you mean "zombie"/],
    [imp().replace('components', 'component'), /4:5: error: .*did you mean "components"/],
    ['entities:\n  knife: { extends: dagger }', /2:3: error: knife has the code "DAGG", as dagger does/],
    [
      'entities:\n  a: { extends: b }\n  b: { extends: c }\n  c: { extends: a }',
      /4:17: error: .*cycle: a -> b -> c -> a/,
    ],
    ['entities:\n  zombie:\n    Health: { max: 1 }', /3:5: error: .*indent it under "components:"/],
    ['entities:\n  a: {}\n  a: {}', /3:3: error: "a" is already given at a.yaml:2/],
    ['entities:\n  zombi: { components: { Health: { max: 9 } } }', /2:3: warning: .*did you mean "zombie"/],
    [imp('Health: { constructor: 1 }'), /5:17: error: Health has no field "constructor"/],
    [imp('Health: { __proto__: { max: 1 } }'), /5:17: error: Health has no field "__proto__"/],
    [imp('Loot: { items: [{ item: mace, prototype: 1 }] }'), /5:37: error: .*has no field "prototype"/],
    [imp('constructor: {}'), /5:7: error: unknown component "constructor"/],
    [imp('Spawner: { entity: toString }'), /5:26: error: .*unknown entity "toString"/],
    ['settings: { constructor: 2 }', /1:13: error: settings has no field "constructor"/],
    ['entitys: {}', /1:1: error: unknown section "entitys"; did you mean "entities"/],
    ['settings: { maxPlayer: 2 }', /1:13: error: .*did you mean "maxPlayers"/],
    ['story: { intro: Hello }', /1:10: error: story cannot have "intro"/],
    ['game: kong', /1:7: error: this mod is for the game "kong"/],
    ['', /1:1: error: a mod is a YAML mapping/],
    ['entities:\n  a: [1,\nb: 2', /error: not valid YAML/],
    ['entities:\n  a: { color: #fc0 }\n  b: {}', /:2:15: error: .*put the colour in quotes/],
    [`a: ${'['.repeat(100)}${']'.repeat(100)}`, /error: .*limit of 64/],
    [`a: ${'['.repeat(20_000)}${']'.repeat(20_000)}`, /error: .*limit of 64/],
    ['a: &a [*a]', /1:8: error: the alias "a" is inside what it stands for/],
  ])('%#: %s', (text, expected) => {
    expect(compile(text).lines).toEqual([expect.stringMatching(expected)]);
  });

  it('takes a new type with a Glyph for a slip only if its name is one edit away', () => {
    const linesFor = (name) => compile(`entities: { ${name}: { components: { Glyph: { char: i } } } }`).lines;
    expect(linesFor('ice')).toEqual([]);
    expect(linesFor('lick')).toEqual([expect.stringMatching(/did you mean "lich"/)]);
  });

  it('also when heirs in another file inherit it', () => {
    const heirs = ['J', 'K'].map(
      (char) => `  ${char}: { extends: imp, components: { Glyph: { char: ${char} } } }`,
    );
    const { lines } = compile(imp('Health: { max: lots }'), `entities:\n${heirs.join('\n')}`);
    expect(lines).toEqual([expect.stringMatching(/^a\.yaml:5:22: /)]);
  });

  it('and aliases cannot make a small file endless', () => {
    const levels = Array.from({ length: 12 }, (_, n) => `l${n + 1}: &l${n + 1} [${Array(9).fill(`*l${n}`)}]`);
    expect(compile(`l0: &l0 x\n${levels.join('\n')}`).lines).toEqual([
      expect.stringContaining('aliases stand for more than the limit of 500,000 values'),
    ]);
  });

  it('whatever is done to a mod', () => {
    const property = fc.property(mutationsOf(read(ROOT, 'configs/mods/paladin.yaml')), (text) => {
      const { entities, lines } = compile(text);
      expect(entities === undefined).toBe(lines.some((line) => /^\S+:\d+:\d+: error: /.test(line)));
    });
    fc.assert(property, { numRuns: 150 });
  });
});

describe('the shipped JSON Schema', () => {
  const isValid = new Ajv({ strict: false }).compile(JSON.parse(read(ROOT, 'dist/mod.schema.json')));
  const files = readdirSync(join(ROOT, 'configs'), { recursive: true }).filter((name) =>
    name.endsWith('.yaml'),
  );

  it.each(files.filter((name) => !name.includes('bramble')))('accepts configs/%s', (name) => {
    expect([isValid(parse(read(ROOT, 'configs', name))), isValid.errors]).toEqual([true, null]);
  });

  it('has editors complete a component with braces, since a bare name is refused', () => {
    const { entities } = JSON.parse(read(ROOT, 'dist/mod.schema.json')).allOf[0].then.properties;
    const { Chaser, Health } = entities.additionalProperties.properties.components.properties;
    expect([Chaser, Health].map(({ defaultSnippets }) => defaultSnippets[0].body)).toEqual([
      '{}',
      '{ max: $1 }',
    ]);
    expect(Chaser).not.toHaveProperty('properties');
    expect(['Chaser: {}', 'Health: null'].map((line) => isValid(parse(imp(line))))).toEqual([true, true]);
  });

  it('accepts several parents', () => {
    expect(isValid(parse(imp().replace('zombie', '[zombie, goblin]')))).toBe(true);
  });

  it.each(['Helth: {}', 'Health: { max: lots }', 'Health: { max: 0 }', 'Enemy: { id: 1 }'])(
    'refuses %s',
    (line) => {
      expect(isValid(parse(imp(line)))).toBe(false);
    },
  );
});
