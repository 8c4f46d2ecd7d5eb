import { warn } from '../command/output';
import { describeError, getErrorCode, InputError } from '../core/errors';
import { loadCommand } from './commands';
import { PROGRAM } from './program';
import { choose } from './quickParse';

/** Exits 0 on success, 2 for wrong use or bad input, and 1 otherwise. */
export async function main(args: readonly string[]): Promise<void> {
  process.stdout.on('error', outputFailed);
  try {
    const chosen = choose(args);
    chosen?.flags.warnings.forEach(warn);
    if (chosen) await loadCommand(chosen).run(chosen.flags, PROGRAM);
  } catch (error) {
    warn(describeError(error));
    process.exitCode = error instanceof InputError ? 2 : 1;
  }
}

/** A reader such as `head` that has had enough is no failure. A terminal that has gone is the full-screen app's affair. */
function outputFailed(error: unknown): void {
  if (process.stdout.isTTY) return;
  if (getErrorCode(error) !== 'EPIPE') warn(`Cannot write the output: ${describeError(error)}.`);
  process.exit(getErrorCode(error) === 'EPIPE' ? 0 : 1);
}
