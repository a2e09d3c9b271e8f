// Whether times compare algorithms and not engines.
import { sum } from 'simple-statistics';
import { formatDuration } from '../../dist/support/numbers.js';
import { wholeCommand } from './support/whole-command.js';

const BOARDS = 20;
const YARDSTICK = 'idastar:manhattan';
const STRONGER = ['idastar:linear-conflict', 'idastar:walking-distance'];

/** `bench` takes turns among the strategies, so a slow spell of the machine falls on all of them. */
async function kernelRows() {
  const boards = ['--size', '4x4', '--count', String(BOARDS), '--seed', '1'];
  const once = ['--time-limit', '120', '--strategies', [YARDSTICK, ...STRONGER].join()];
  const { records } = await wholeCommand(['bench', ...boards, ...once]);
  const totalMs = (spec) => {
    const solved = records.filter(({ strategy, status }) => strategy === spec && status === 'solved');
    if (solved.length !== BOARDS) throw new Error(`${spec} solved ${solved.length} of ${BOARDS} boards`);
    return sum(solved.map(({ timeMs }) => timeMs));
  };
  return STRONGER.map((spec) => {
    const [own, yardstick] = [totalMs(spec), totalMs(YARDSTICK)];
    return {
      work: `${spec} on ${BOARDS} uniform 4x4 boards`,
      measured: `${(yardstick / own).toFixed(2)} times as fast as ${YARDSTICK}: ${formatDuration(own)} against ${formatDuration(yardstick)}`,
      target: '2 times',
      met: yardstick >= 2 * own,
    };
  });
}

export default async function () {
  return await kernelRows();
}
