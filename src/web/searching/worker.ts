import { messageOf } from '../../support/input-error.js';
import { dealWithinReach } from '../game/deal.js';
import { Answerer } from './answer.js';
import type { Job, Reply } from './messages.js';

const reply = (message: Reply): void => postMessage(message);
const answerer = new Answerer((notice) => reply({ notice }));

addEventListener('message', async ({ data: job }: MessageEvent<Job>) => {
  try {
    if (job.kind === 'deal') reply({ result: await dealWithinReach(job.size, job.seed) });
    else reply({ result: await answerer.answer(job.board, job.strategy, job.timeLimit) });
  } catch (error) {
    reply({ error: messageOf(error) });
  }
});
