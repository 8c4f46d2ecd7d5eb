import { printWarning } from '../command/output';
import { describeError, getErrorCode, InputError } from '../core/errors';
import { loadCommand } from './commands';
import { PROGRAM } from './program';
import { parseCommandLine } from './quickParse';

/** Runs a command line. The exit code is 0 on success, 2 for wrong use or bad input, and 1 for any other failure. */
export async function main(args: readonly string[]): Promise<void> {
  process.stdout.on('error', onOutputError);
  try {
    const command = parseCommandLine(args);
    command?.flags.warnings.forEach(printWarning);
    if (command) await loadCommand(command).run(command.flags, PROGRAM);
  } catch (error) {
    printWarning(describeError(error));
    process.exitCode = error instanceof InputError ? 2 : 1;
  }
}

/**
 * Ends the process when piped output fails. A reader such as `head` that closes the pipe early is not a failure. A
 * lost terminal is left to the full-screen app.
 */
function onOutputError(error: unknown): void {
  if (process.stdout.isTTY) return;
  if (getErrorCode(error) !== 'EPIPE') printWarning(`Cannot write the output: ${describeError(error)}.`);
  process.exit(getErrorCode(error) === 'EPIPE' ? 0 : 1);
}
