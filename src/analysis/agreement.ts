import { isWrong } from '../judging/judge.js';
import { formatTiles } from '../puzzle/board.js';
import { formatCount, plural } from '../support/numbers.js';
import { type BoardResult, isSolved, type JudgedAnswer, missOf, optimalLengths } from './results.js';

export interface Agreement {
  /** `unchecked`: nothing was wrong, but no length was compared with anything. */
  state: 'agree' | 'unchecked' | 'failed';
  sentence: string;
  /** The first boards that failed, each as a heading and its lines of detail. */
  faults: { heading: string; details: string[] }[];
  /** How many more failed. */
  untold: number;
}

const MOST_FAULTS = 10;
const LONGEST_REASON = 300;

const wrongAnswers = ({ answers }: BoardResult): JudgedAnswer[] =>
  answers.filter((answer): answer is JudgedAnswer => answer !== undefined && isWrong(answer.verdict));

export const hasFailed = (result: BoardResult): boolean => result.disputed || wrongAnswers(result).length > 0;

const disagrees = (result: BoardResult): boolean =>
  result.disputed || wrongAnswers(result).some(({ record }) => record.status !== 'error');

/** `sources` names what gave the answers, for "checked between ...". */
export function agreementOf(results: readonly BoardResult[], sources = 'solvers'): Agreement {
  const failed = results.filter(hasFailed);
  if (failed.length === 0) return { ...cleanVerdict(results, sources), faults: [], untold: 0 };
  const disagreeing = failed.filter(disagrees);
  const told = [...disagreeing, ...failed.filter((result) => !disagrees(result))].slice(0, MOST_FAULTS);
  const crashes = failed.flatMap(wrongAnswers).filter(({ record }) => record.status === 'error').length;
  const sentences = [
    disagreeing.length > 0 &&
      `Lengths DISAGREE: an answer is wrong on ${formatCount(disagreeing.length)} of ${plural(results.length, 'board')}.`,
    crashes > 0 && `${plural(crashes, 'solve')} FAILED with an error.`,
    disagreeing.length === 0 && `Of the rest: ${cleanVerdict(results, sources).sentence}`,
  ];
  return {
    state: 'failed',
    sentence: sentences.filter(Boolean).join(' '),
    faults: told.map(describeFault),
    untold: failed.length - told.length,
  };
}

function describeFault(result: BoardResult): Agreement['faults'][number] {
  const { board, answers, disputed } = result;
  const details = wrongAnswers(result).map(({ record, verdict, reason = verdict }) => {
    const short = reason.length > LONGEST_REASON ? `${reason.slice(0, LONGEST_REASON)}...` : reason;
    return `${record.strategy}: ${short}`;
  });
  if (disputed) details.push('solvers that promise the shortest length differ, and nothing shows which is right');
  const given = answers.flatMap((answer) => {
    if (answer === undefined) return [];
    return `${answer.record.strategy} ${answer.actual === -1 ? 'unsolvable' : (answer.actual ?? missOf(answer))}`;
  });
  if (given.length > 1 && disagrees(result)) details.push(`answers: ${given.join(', ')}`);
  return { heading: `Board ${board.id} (${formatTiles(board.tiles, board.puzzle.columns)})`, details };
}

/** Counts a board as checked only where a length that claims to be shortest met a second source. */
function cleanVerdict(results: readonly BoardResult[], sources: string): Pick<Agreement, 'state' | 'sentence'> {
  const solved = results.filter(({ answers }) => answers.some(isSolved));
  if (solved.length === 0) {
    const answered = results.some(({ answers }) => answers.some((answer) => answer?.verdict === 'pass'));
    const why = answered ? 'every answer is "unsolvable", which parity confirms' : 'no board was solved';
    return { state: 'unchecked', sentence: `No lengths to compare: ${why}.` };
  }
  const claims = solved.map(({ known, answers }) => ({ known, count: optimalLengths(answers).length }));
  const againstKnown = claims.filter(({ known, count }) => known !== null && count > 0).length;
  const againstOthers = claims.filter(({ known, count }) => known === null && count > 1).length;
  const checked = againstKnown + againstOthers;
  if (checked === 0) {
    const replayed = solved.every(({ answers }) =>
      answers.filter(isSolved).every(({ record }) => record.moves !== null),
    );
    const why = claims.some(({ count }) => count > 0)
      ? 'no known optimum, and no second optimal solver'
      : 'no solver that promises the shortest gave one';
    return {
      state: 'unchecked',
      sentence: `Lengths were not cross-checked: ${why}.${replayed ? ' Every solution is legal.' : ''}`,
    };
  }
  const others = solved.some(({ answers }) => answers.some((answer) => isSolved(answer) && !answer.promises.optimal));
  const how =
    againstKnown > 0 && againstOthers > 0
      ? `${formatCount(againstKnown)} checked against the known optimum, ${formatCount(againstOthers)} between ${sources}`
      : `checked ${againstKnown > 0 ? 'against the known optimum' : `between ${sources}`}`;
  const solvable = results.filter(({ known }) => known !== -1).length;
  const noun = solvable < results.length ? 'solvable board' : 'board';
  const share = checked < solvable ? `${formatCount(checked)} of ` : solvable > 1 ? 'all ' : 'the ';
  const rest = checked < solvable ? ' The rest had nothing to compare.' : '';
  return {
    state: 'agree',
    sentence: `Lengths ${others ? 'of the optimal solvers ' : ''}agree on ${share}${plural(solvable, noun)} (${how}).${rest}`,
  };
}
