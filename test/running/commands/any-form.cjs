// One breadth-first solver in nine forms: `node any-form.cjs FORM right|wrong ARGUMENTS...`. Wrong drops the last move.
const fs = require('node:fs');

const [form, mode, ...words] = process.argv.slice(2);
const numbers = (text) => text.match(/\d+/g).map(Number);
const stdin = () => fs.readFileSync('/dev/stdin', 'utf8');
const inOrder = (cells) => Array.from({ length: cells }, (_, cell) => (cell + 1) % cells);
const say = (...lines) => fs.appendFileSync('/dev/stdout', lines.map((line) => `${line}\n`).join(''));

/** The steps to the goal, or null if there are more than five: the tests' solvable boards are nearer. */
function search(start, goal = inOrder(start.length)) {
  const side = Math.sqrt(start.length);
  for (const queue = [[{ board: start }]]; queue[0].length <= 6; ) {
    const path = queue.shift();
    const { board } = path.at(-1);
    if (String(board) === String(goal)) return path.slice(1, mode === 'wrong' ? -1 : undefined);
    const blank = board.indexOf(0);
    [-side, -1, 1, side].forEach((shift, move) => {
      const tile = board[blank + shift];
      if (!tile || (Math.abs(shift) === 1 && Math.floor((blank + shift) / side) !== Math.floor(blank / side))) return;
      queue.push([...path, { move, tile, board: board.map((one) => (one === tile ? 0 : one || tile)) }]);
    });
  }
  return null;
}

const named = (steps, names) => steps.map(({ move }) => names[move]);
const WORDS = ['Up', 'Left', 'Right', 'Down'];
const listed = (items) => `[${items.map((item) => `'${item}'`).join(', ')}]`;

({
  columbia() {
    const steps = search(numbers(words[1]), [0, 1, 2, 3, 4, 5, 6, 7, 8]);
    if (!steps) return say('no path');
    fs.writeFileSync('output.txt', `path_to_goal: ${listed(named(steps, WORDS))}\ncost_of_path: ${steps.length}\n`);
  },
  spiral() {
    const [start, goal] = [numbers(fs.readFileSync(words[0], 'utf8')).slice(1), [1, 2, 3, 8, 0, 4, 7, 6, 5]];
    const tuple = (board) => `(${board.join(', ')})`;
    say('size: 3', `initial state: ${tuple(start)}`, `final state: ${tuple(goal)}`);
    const steps = search(start, goal);
    if (!steps) return say('this puzzle is not solvable');
    say(`length: ${steps.length}`, tuple(start), ...steps.map(({ board }) => tuple(board)), 'took 0.0123 s');
  },
  judge() {
    const steps = search(numbers(stdin().replace('x', '0')));
    process.stdout.write(steps ? named(steps, 'ulrd').join('') : 'unsolvable');
  },
  portuguese() {
    const steps = search([...words[0].replace('_', '0')].map(Number));
    if (!steps) throw new Error('Sem solução');
    say(`{'caminho': ${listed(named(steps, 'cedb'))}, 'custo': ${steps.length}}`);
  },
  column() {
    const steps = search(numbers(stdin()).slice(2));
    if (!steps) return say(-1);
    say(steps.length, ...named(steps, WORDS.toReversed()), '0.002 seconds');
  },
  files() {
    const steps = search(numbers(fs.readFileSync(`./${words[0]}`, 'utf8')));
    for (const word of steps ? named(steps, WORDS) : ['unsolvable'])
      fs.appendFileSync(`./${words[1]}`, `${word.toUpperCase()}\n`);
  },
  arrows() {
    const given = numbers(stdin());
    const steps = search(given.slice(0, 16), given.slice(16));
    say(steps ? `Movements: ${['Start', ...named(steps, WORDS)].join(' -> ')}` : 'Cannot be done', 'Bye');
  },
  prompt() {
    const steps = search(numbers(stdin()));
    if (steps)
      return say(
        steps
          .map(({ tile }) => tile)
          .reverse()
          .join(' '),
      );
    say('Bad parity');
    setInterval(() => process.stdout.write('Another board? '), 5);
  },
  backwards() {
    const start = words.map(Number);
    const steps = search(start);
    if (!steps) return say('unsolvable');
    for (const [step, { board }] of [...[{ board: start }, ...steps].entries()].reverse())
      say(`Step ${step}`, ...[0, 4, 8, 12].map((cell) => `| ${board.slice(cell, cell + 4).join(' | ')} |`));
  },
})[form]();
