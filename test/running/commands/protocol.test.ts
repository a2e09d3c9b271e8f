import { describe, expect, test } from 'vitest';
import { namedPuzzle } from '../../../src/puzzle/puzzle.js';
import { formAdvice } from '../../../src/running/commands/advice.js';
import { checkCommand } from '../../../src/running/commands/check-command.js';
import { readPrincetonReply } from '../../../src/running/commands/princeton.js';
import { boardLine } from '../../../src/running/commands/protocol.js';
import { readReply } from '../../../src/running/commands/read-reply.js';
import { commandFor, inputFor } from '../../../src/running/commands/template.js';
import { InputError } from '../../../src/support/input-error.js';
import { tilesOf } from '../../support/published-data.js';

const puzzle = namedPuzzle({ rows: 3, columns: 3 });
const boardOf = (text) => ({ id: '1', tiles: tilesOf(text), puzzle });
const board = boardOf('4 1 2/0 5 3/7 8 6');
const readLineReply = (output, board, moves) => readReply(output, board, { moves });

describe('the line form', () => {
  test('sends the size, the start and the goal', () => {
    expect(boardLine(board.tiles, puzzle)).toBe('3 3 4 1 2 0 5 3 7 8 6 1 2 3 4 5 6 7 8 0\n');
  });

  test.each([
    ['URRDD\n', 'blank', { moves: 'URRDD' }],
    ['\uFEFFthinking\r\nu r r d d\r\n\r\n', 'blank', { moves: 'URRDD' }],
    ['DLLUU', 'tile', { moves: 'URRDD' }],
    ['4 1 2 3 6', 'numbers', { moves: 'URRDD' }],
    ['4', 'numbers', { moves: 'U' }],
    ['[0, 1, 2, 5, 8]', 'positions', { moves: 'URRDD' }],
    ['5\r\n', 'blank', { length: 5 }],
    ['-1', 'numbers', { status: 'unsolvable' }],
    ['Unsolvable', 'blank', { status: 'unsolvable' }],
    ['{"length":-1}', 'blank', { status: 'unsolvable' }],
    ['{"moves":[4,1]}', 'numbers', { moves: 'UR' }],
    ['{"moves":"urrdd","length":6,"expanded":5,"timeMs":0.5}', 'blank', { length: 6, expanded: 5, reportedMs: 0.5 }],
  ])('reads %j as %s', (output, notation, reply) => {
    expect(readLineReply(output, board, notation)).toMatchObject({ status: 'solved', ...reply });
  });

  test.each([
    '',
    '\n',
    'done',
    '-2',
    '5.5',
    '{"moves":',
    '{}',
    '{"length":"5"}',
    '{"moves":5}',
    '{"length":5,"expanded":-1}',
  ])('refuses %j', (output) => expect(() => readLineReply(output, board, 'blank')).toThrow(InputError));

  test.each([
    ['Up\r\nRight\r\nRight\r\nDown\r\nDown\r\n', /one move a line/],
    ['URRDD\nTime: 0.1 s\n', /only the last line is read, and "Time: 0.1 s"/],
  ])('says what to change in %j', (output, advice) => {
    expect(() => readLineReply(output, board, 'blank')).toThrow(advice);
  });

  test('a lone move is the answer if it solves the board, or if no move stands above it', () => {
    expect(readLineReply('U\nR\n', boardOf('1 2 3/4 5 6/7 0 8'), 'blank').moves).toBe('R');
    expect(readLineReply('searching\nD\n', board, 'blank').moves).toBe('D');
  });

  test('takes an empty line or silence for the solved board', () => {
    const solved = boardOf('1 2 3/4 5 6/7 8 0');
    expect(readLineReply('\r\n', solved, 'blank')).toEqual({ status: 'solved', moves: '' });
    for (const output of ['line', 'princeton', 'boards'])
      expect(readReply('', solved, { output })).toEqual({ status: 'solved', moves: '' });
  });

  test('tile numbers are those that the solver was sent, whatever the missing piece', () => {
    expect(readLineReply('4 1', { ...board, blank: 4 }, 'numbers').moves).toBe('UR');
  });
});

describe('the princeton form', () => {
  const path = ['1 2 3/4 5 6/0 7 8', '1 2 3/4 5 6/7 0 8', '1 2 3/4 5 6/7 8 0'];
  const read = (boards, heading = '3\r\n') => {
    const drawn = boards.map((text) => `${heading} ${text.replaceAll('/', ' \r\n ')}\r\n\r\n`).join('');
    return readPrincetonReply(`Minimum number of moves = 2\r\n${drawn}Took 12 ms\r\n`, boardOf(path[0]));
  };

  test('sends the size and the rows', () => {
    expect(inputFor({ input: 'princeton' }, board, {})).toBe('3\n4 1 2\n0 5 3\n7 8 6\n');
  });

  test.each(['3\n', '', '3 3\n'])('reads boards that follow %j', (heading) => {
    expect(read(path, heading)).toEqual({ status: 'solved', length: 2, moves: 'RR' });
  });

  test('needs neither the start nor any board', () => {
    expect(read(path.slice(1)).moves).toBe('RR');
    expect(read([])).toEqual({ status: 'solved', length: 2, moves: null });
  });

  test('replays boards before the count, unless they only repeat the question', () => {
    const before = (boards) =>
      readPrincetonReply(`${boards.join('\n').replaceAll('/', '\n')}\nMinimum number of moves = 2`, boardOf(path[0]))
        .moves;
    expect(before(path)).toBe('RR');
    expect(before([path[0], '1 2 3/0 5 6/4 7 8', path[2]])).toBe('U?');
    expect(before([path[0], path[2]])).toBeNull();
  });

  test('turns a jump into an illegal move', () => expect(read([path[0], path[2]]).moves).toBe('?'));

  test('reads "No solution possible"', () => {
    expect(readPrincetonReply('No solution possible\r\n', board)).toEqual({ status: 'unsolvable' });
  });

  test('says what is wrong with other output', () => {
    expect(() => read(path.toReversed())).toThrow(/reverse order/);
    expect(() => read(['1 2 3/4 5 6/7 8 8'])).toThrow(/not boards/);
    expect(() => readPrincetonReply('RR', board)).toThrow(/Minimum number of moves/);
  });
});

describe('any other form', () => {
  test('has its placeholders filled, and no other braces', () => {
    const command = "a {{board:}} '{{goal:,}}' {{rows}}x{{columns}} {board} {{other}}";
    expect(commandFor({ command, blank: '$&' }, board, {})).toBe(
      "a 412$&53786 '1,2,3,4,5,6,7,8,$&' 3x3 {board} {{other}}",
    );
  });

  test.each([
    ['UPRIGHTRIGHTDOWNDOWN', {}],
    ['^ > right v V', { letters: '^<>v' }],
    ['02233', { letters: '0123' }],
    ['DDRRU', { reversed: true }],
    ['m=L\r\nm=URRDD\r\nbye', { answer: '^m=(\\w+)$' }],
    ['URRDD\n', { answer: '^([ULRD]*)$' }],
    ['412_53786 _12453786 1_2453786 12_453786 12345_786 12345678_', { output: 'boards', blank: '_' }],
  ])('reads %j under %j', (output, solver) => expect(readReply(output, board, solver).moves).toBe('URRDD'));

  test('refuses a usual letter that is not among its own', () => {
    expect(() => readReply('U', board, { letters: 'CEDB' })).toThrow(InputError);
  });

  test('tells a board from a number before it that is also its last tile', () => {
    const output = '6\n1 2 0\n4 5 3\n7 8 6\n6\n1 2 3\n4 5 0\n7 8 6\n0\n1 2 3\n4 5 6\n7 8 0\n';
    expect(readReply(output, boardOf('1 2 0/4 5 3/7 8 6'), { output: 'boards' }).moves).toBe('DD');
  });

  test('keeps a detour through the start, and fails a path that skips a board', () => {
    const moves = (text) => readReply(text, boardOf('1 2 3/4 5 6/0 7 8'), { output: 'boards' }).moves;
    expect(moves('123456078 123056478 123456078 123456708 123456780')).toBe('UDRR');
    expect(moves('123456078 123456780')).toBe('?');
  });

  test.each([
    ['Minimum number of moves = 5\n3\n4 1 2\n0 5 3\n7 8 6\n', '--solver-output princeton'],
    ['No solution possible\n', '--solver-output princeton'],
    ["path: ['Up', 'Right']\ncost: 2\n", "--solver-answer 'path:(.*)'"],
    ['Up\nRight\n', '--solver-answer'],
    ['4 1 2 3 6', '--solver-moves numbers'],
    ['cddbb', '--solver-letters'],
    ['412053786\n012453786\n102453786', '--solver-output boards'],
  ])('that prints %j is pointed to %s', (output, option) => expect(formAdvice(output, board, {})).toContain(option));

  test.each([
    [{ answer: '(' }, /faulty "answer" pattern/],
    [{ unsolvable: 'x*' }, /matches empty output/],
    [{ letters: 'AAbc' }, /four different letters/],
    [{ blank: '8' }, /also a tile/],
    [{ keepAlive: true, command: 'a {{board}}' }, /cannot be kept alive/],
    [{ answerFile: '.' }, /not a plain file/],
  ])('is refused with %j', (keys, message) => {
    expect(() => checkCommand({ name: 'a', command: 'a', ...keys }, [puzzle])).toThrow(message);
  });
});
