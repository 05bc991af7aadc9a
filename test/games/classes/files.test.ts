import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Problems } from '../../../src/content/problems.js';
import { builtInRules } from '../../../src/game/rules.js';
import { classes } from '../../../src/games/classes/definition.js';
import { newGame } from '../../../src/games/classes/index.js';
import { BUILT_IN_DUNGEON, BUILT_IN_STORY } from '../../../src/games/classes/level/built-in.js';
import { readDungeon } from '../../../src/games/classes/level/read-dungeon.js';
import { readStory } from '../../../src/games/classes/level/story.js';
import { decodeFile } from '../../../src/node/decode.js';
import { mutationsOf } from '../../support/mutations.js';

const rules = builtInRules(classes);
const FIRST = '1:4,4;D:4,1:0;D:1,4:2;Z:1,1:1;T:4,2:1,NHEP,2;';
const SECOND = '2:3,3;D:1,1:1;L:3,3:1;';
const CLEAN = `DUNGEON\n${FIRST}\n${SECOND}\n`;

function readWith(read, content) {
  const file = decodeFile('file.txt', Buffer.from(content));
  const found = new Problems();
  const result = read(file, rules, found);
  const { problems, omitted } = found.report(file);
  const lines = problems.map(
    ({ line, column, severity, message }) => `${line}:${column} ${severity} ${message}`,
  );
  return { file, result, problems, omitted, lines };
}

const problemsIn = (...rooms) => readWith(readDungeon, `DUNGEON\n${rooms.join('\n')}`).lines;

describe('a dungeon file as people save it', () => {
  const start = (content) => newGame({ dungeon: decodeFile('dungeon', Buffer.from(content)) }).hash();

  it.each([
    ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
    ['CR', CLEAN.replaceAll('\n', '\r')],
    ['a BOM', Buffer.from(`\ufeff${CLEAN}`)],
    ['UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le').swap16()],
    ['blank lines', `\n${CLEAN.replaceAll('\n', '\n \n')}`],
    ['no final semicolon or newline', CLEAN.slice(0, -2)],
    ['spaces', CLEAN.replace(/[;:,]/g, ' $&\t')],
    ['lower case', `DUNGEON\n${FIRST.toLowerCase()}\n${SECOND}`],
    ['rooms in another order', `DUNGEON\n${SECOND}\n${FIRST}`],
  ])('reads the same with %s', (_, content) => {
    expect(start(content)).toBe(start(CLEAN));
  });
});

describe('a mistake in a dungeon file is reported once, at its token', () => {
  it.each([
    [[FIRST, '2:3;3;D:1,1:1;L:3,3:1'], /^3:4 error a room starts with ID/],
    [[FIRST, SECOND, 'the end'], /^4:1 error a room starts with its number/],
    [[`${FIRST}Z:2;`, SECOND], /^2:49 error an entity is written/],
    [[`${FIRST}Q:2,2:1`, SECOND], /^2:46 error unknown entity letter "Q"; expected/],
    [[`${FIRST}W:2,2:1`, SECOND], /^2:46 error .*placed by party set-up/],
    [[FIRST.replace('NHEP', 'NHAP'), SECOND], /^2:39 error unknown item "NHAP"; did you mean "NHEP"/],
    [[FIRST.replace('NHEP,2', 'NHEP,BOLT,1'), SECOND], /^2:39 error NHEP needs an amount/],
    [[FIRST.replace('NHEP,2', 'NHEP,-2'), SECOND], /^2:44 error the amount must be .* 1000000/],
    [[FIRST.replace(':1,NHEP', ':NHEP'), SECOND], /^2:37 error T needs the value that unlocks it/],
    [[`${FIRST}G:2,5:1`, SECOND], /^2:50 error 2,5 is outside the room/],
    [[`${FIRST}G:1,1:1`, SECOND], /^2:48 warning field 1,1 is already taken by Z; this G replaces it/],
    [[`${FIRST}z:2,2:01`, SECOND], /^2:52 error there is already an enemy Z1/],
    [[`${FIRST}G:2,2`, SECOND], /^2:46 error G needs a parameter/],
    [[FIRST, SECOND, SECOND], /^4:1 error room 2 is already on line 3/],
    [[FIRST, '2:3,1025;D:1,1:1;L:3,3:1'], /^3:5 error .*limit of 1024 x 1024/],
    [[FIRST.replace('D:4,1:0;', ''), SECOND], /^2:1 error room 1 has no entrance/],
    [[FIRST.replace('D:4,1:0', 'D:9,1:0'), SECOND], /^2:9 error 9,1 is outside/],
    [[FIRST, '2:3,3;L:3,3:1'], /^2:15 warning room 2 has no door back to room 1/],
    [[FIRST, '2:2,1;D:1,1:1;L:1,2:1'], /^3:1 error room 2 has no free field/],
    [[], /^1:1 error there is no room 1/],
    [[`${FIRST}D:2,2:7`, SECOND], /^2:46 warning there is no room 7/],
    [[FIRST, SECOND, '3:3,3'], /^4:1 warning room 3 cannot be reached/],
    [[FIRST, '2:3,3;D:1,1:1'], /^1:1 warning there is no boss/],
    [[FIRST, '2:3,1;D:1,1:1;L:1,3:1'], /^3:1 warning room 2 has only 1 free field/],
  ])('%j', (rooms, expected) => {
    expect(problemsIn(...rooms)).toEqual([expect.stringMatching(expected)]);
  });

  it('with all the others, in file order', () => {
    const lines = problemsIn(`${SECOND}Q:2,2:1`, `${FIRST}G:9,9:1;?`);
    expect(lines.map((line) => line.split(' ')[0])).toEqual(['2:23', '3:48', '3:55']);
  });

  it('up to 50, and errors before warnings', () => {
    const unreachable = Array.from({ length: 60 }, (_, index) => `${index + 3}:3,3`);
    const text = `DUNGEON\n${FIRST}\n${SECOND}\n${unreachable.join('\n')}\n99:2,2;Z:5,5:1`;
    const { problems, omitted } = readWith(readDungeon, text);
    expect([problems.length, omitted, problems.at(-1).severity]).toEqual([50, 12, 'error']);
  });
});

describe('an odd dungeon plays as the course plays it', () => {
  const start = (...rooms) => newGame({ dungeon: `DUNGEON\n${rooms.join('\n')}`, party: ['B'] });
  const labels = (game) => game.state().entities.map(({ label }) => label);

  it.each([
    ['beside the first door by row and column', 'D:5,1:3;D:4,5:0', { x: 4, y: 2 }],
    ['on 1,1 in a room with no door', 'Z:3,3:1', { x: 0, y: 0 }],
  ])('through a one-way door, the party arrives %s', (_, entities, position) => {
    const game = start('1:3,3;D:3,1:0;D:1,1:2', `2:5,5;${entities}`, '3:3,3;D:1,1:2;L:3,3:1');
    game.step('move B 1,1');
    const { room, entities: present } = game.state();
    expect([room.id, present.find(({ label }) => label === 'B').position]).toEqual([2, position]);
  });

  it('the later of two on a field has it, and the earlier counts for nothing', () => {
    expect(labels(start('1:4,4;D:4,1:0;Z:2,3:1;G:2,3:1;Z:1,1:1')).sort()).toEqual(['B', 'D', 'G1', 'Z1']);
    expect(problemsIn('1:4,4;D:4,1:0;L:4,1:1')).toContainEqual(expect.stringContaining('has no entrance'));
    expect(problemsIn('1:4,4;D:4,1:0;L:1,1:1;Z:1,1:1')).toContainEqual(expect.stringContaining('no boss'));
  });
});

describe('a story file', () => {
  it('keeps its spaces and later colons, and marks the lines that are not empty', () => {
    const { result } = readWith(readStory, 'STORY\nN_INTRO:; a: b ;;c;\nE_INVALID_PARAM:No.;');
    expect(result.print('N_INTRO')).toBe('\n**  a: b \n\n** c\n');
    expect(result.print('E_INVALID_PARAM')).toBe('!! No.\n');
  });

  it('reads Windows-1252', () => {
    const { result } = readWith(readStory, Buffer.from('STORY\nN_INTRO:\x93caf\xe9\x94', 'latin1'));
    expect(result.prose('N_INTRO')).toBe('“café”');
  });

  it('reads Windows-1251', () => {
    const text = 'Вы стоите перед старыми воротами, и из темноты на вас смотрят глаза.';
    const bytes = [...`STORY\nN_INTRO:${text}`].map((char) => char.charCodeAt(0) - (char > '~' ? 0x350 : 0));
    expect(readWith(readStory, bytes).result.prose('N_INTRO')).toBe(text);
  });

  it('falls back on the built-in text with one warning, but not for rooms and enemies', () => {
    const { result, lines } = readWith(readStory, 'STORY\n');
    expect(lines).toEqual([
      expect.stringMatching(/warning the built-in text is used for the missing N_INTRO, /),
    ]);
    expect(result.print('N_DEFEAT')).toContain('** ');
    expect(result.print('N_ROOM_1') + result.print('N_ENEMY_Z')).toBe('');
  });

  it.each([
    [BUILT_IN_STORY.text.replace('N_DEFEAT', 'N_DEFAET'), /warning .*"N_DEFAET"; did you mean "N_DEFEAT"/],
    [`${BUILT_IN_STORY.text}N_INTRO:Again`, /error N_INTRO is already on line 2/],
    [`${BUILT_IN_STORY.text}a wrapped line`, /error a story line is written KEY:text/],
    [CLEAN, /^1:1 error a story file starts with the line STORY, not "DUNGEON"/],
  ])('has its mistake reported once (%#)', (text, expected) => {
    expect(readWith(readStory, text).lines).toEqual([expect.stringMatching(expected)]);
  });

  it('is found faultless when it is the built-in one, as is its dungeon', () => {
    expect(readWith(readStory, BUILT_IN_STORY.text).lines).toEqual([]);
    expect(readWith(readDungeon, BUILT_IN_DUNGEON.text).lines).toEqual([]);
  });
});

describe('a mutated file gives a result or a located error, and nothing else', () => {
  const check = (read, text) => {
    const { file, result, problems } = readWith(read, text);
    expect(result === undefined).toBe(problems.some((problem) => problem.severity === 'error'));
    const lines = file.text.split('\n');
    for (const { line, column } of problems) expect(column).toBeLessThanOrEqual(lines[line - 1].length + 1);
    return result;
  };

  it('for a dungeon, which if accepted can be played', () => {
    const property = fc.property(mutationsOf(BUILT_IN_DUNGEON.text), (text) => {
      if (!check(readDungeon, text)) return;
      const game = newGame({ dungeon: text, party: ['B'] });
      expect(game.step(game.state().actions[0]).acted).toBe(true);
    });
    fc.assert(property, { numRuns: 1500 });
  });

  it('for a story', () => {
    fc.assert(
      fc.property(mutationsOf(BUILT_IN_STORY.text), (text) => void check(readStory, text)),
      { numRuns: 500 },
    );
  });
});
