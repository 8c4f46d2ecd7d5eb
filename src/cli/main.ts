import { causeOf, codeOf, InputError } from '../core/errors';
import { type CommandName, COMMANDS } from './commands';
import { Flags } from './Flags';
import { warn } from './output';

/** Exits 0 on success, 2 for wrong use or bad input, and 1 otherwise. */
export async function main(args: readonly string[]): Promise<void> {
  process.stdout.on('error', outputFailed);
  try {
    const chosen = bare(args) ?? (require('./usage') as typeof import('./usage')).parse(args);
    if (chosen) await COMMANDS[chosen.name]().run(chosen.flags);
  } catch (error) {
    warn(causeOf(error));
    process.exitCode = error instanceof InputError ? 2 : 1;
  }
}

/** With nothing to parse, loading yargs would only delay the first frame. */
function bare(args: readonly string[]): { name: CommandName; flags: Flags } | undefined {
  const name = (['lcr', 'tetris', 'resume'] as const).find((one) => one === args[0]);
  return args.length === (name ? 1 : 0) ? { name: name ?? 'menu', flags: new Flags() } : undefined;
}

/** A reader such as `head` that has had enough is no failure. A terminal that has gone is the full-screen app's affair. */
function outputFailed(error: unknown): void {
  if (process.stdout.isTTY) return;
  if (codeOf(error) !== 'EPIPE') warn(`Cannot write the output: ${causeOf(error)}.`);
  process.exit(codeOf(error) === 'EPIPE' ? 0 : 1);
}
