// The child's side of a plugin's process. Only entry points import it, before any plugin.
import { isUsersFault, messageOf } from '../support/input-error.js';
import type { Status } from './plugin-protocol.js';

const channel = process.send?.bind(process);
// What a plugin sends must not pass for a reply.
process.send = (): boolean => true;

/** Settles once the message has left, so that a later crash cannot take it along. */
export function send<Reply>(message: Reply): Promise<void> {
  return new Promise((resolve) => channel?.(message, undefined, undefined, () => resolve()));
}

/** Handles the parent's requests one at a time, until the parent goes. */
export function serve<Request>(handle: (request: Request) => Promise<void>): void {
  let queue = send<Status>({ kind: 'started' });
  process.on('message', (request: Request) => {
    queue = queue
      .then(() => handle(request))
      .catch((error) => send<Status>({ kind: isUsersFault(error) ? 'refused' : 'failed', message: messageOf(error) }));
  });
  process.on('uncaughtException', (error) => {
    process.stderr.write(`uncaught error: ${messageOf(error)}\n`);
    process.exit(1);
  });
  // On Windows, Ctrl-C reaches this process too. The parent decides what happens, or it would record a crash.
  process.on('SIGINT', () => {});
  process.on('disconnect', () => process.exit());
}
