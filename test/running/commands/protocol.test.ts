import { describe, expect, test } from 'vitest';
import { namedPuzzle } from '../../../src/puzzle/puzzle.js';
import { princetonInput, readPrincetonReply } from '../../../src/running/commands/princeton.js';
import { boardLine, readLineReply } from '../../../src/running/commands/protocol.js';
import { InputError } from '../../../src/support/input-error.js';
import { tilesOf } from '../../support/published-data.js';

const puzzle = namedPuzzle({ rows: 3, columns: 3 });
const boardOf = (text) => ({ id: '1', tiles: tilesOf(text), puzzle });
const board = boardOf('4 1 2/0 5 3/7 8 6');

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
    ['Minimum number of moves = 5\n3\n4 1 2\n0 5 3\n7 8 6\n', /--solver-output princeton/],
    ['No solution possible\n', /--solver-output princeton/],
  ])('says what to change in %j', (output, advice) => {
    expect(() => readLineReply(output, board, 'blank')).toThrow(advice);
  });

  test('a lone move is the answer if it solves the board, or if no move stands above it', () => {
    expect(readLineReply('U\nR\n', boardOf('1 2 3/4 5 6/7 0 8'), 'blank').moves).toBe('R');
    expect(readLineReply('searching\nD\n', board, 'blank').moves).toBe('D');
  });

  test('takes an empty line, but not silence, for the solved board', () => {
    const solved = boardOf('1 2 3/4 5 6/7 8 0');
    expect(readLineReply('\r\n', solved, 'blank')).toEqual({ status: 'solved', moves: '' });
    expect(() => readLineReply('', solved, 'blank')).toThrow(/no answer/);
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
    expect(princetonInput(board.tiles, puzzle)).toBe('3\n4 1 2\n0 5 3\n7 8 6\n');
  });

  test.each(['3\n', '', '3 3\n'])('reads boards that follow %j', (heading) => {
    expect(read(path, heading)).toEqual({ status: 'solved', length: 2, moves: 'RR' });
  });

  test('needs neither the start nor any board', () => {
    expect(read(path.slice(1)).moves).toBe('RR');
    expect(read([])).toEqual({ status: 'solved', length: 2, moves: null });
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
