import type { CliCommand } from '../../../command/Command';
import type { Flags } from '../../../command/Flags';
import { printLines, warn } from '../../../command/output';
import { describeError, InputError } from '../../../core/errors';
import { getPackageJsonPath } from '../../../core/packageFile';
import { systemClock } from '../../../core/systemClock';
import { createWorkerBot } from '../bot/Thinker';
import { BOT_USAGE } from '../bot/usage';
import { modernRules } from '../engine/rules/modern';
import { FROM_HOST, type HostMessage, Lines, readMessage } from './messages';
import { Guest } from './TbpServer';

/** `lcr-tui bot --tbp`. */
export const tbpCommand: CliCommand = { run };

/** `bot --tbp`. It ends with `quit` or with its input. A bad message is reported and passed over. */
async function run(flags: Flags): Promise<void> {
  for (const other of Object.keys(BOT_USAGE.options)) if (other !== 'tbp') flags.oneOf('tbp', other);
  const send = (message: object): void => printLines([JSON.stringify(message)]);
  const thinker = createWorkerBot((error) => {
    warn(describeError(error));
    process.exit(1);
  });
  const guest = new Guest(modernRules, thinker, systemClock, send);
  const { name, version } = require(getPackageJsonPath()) as { name: string; version: string };
  send({ type: 'info', name, version, author: `The ${name} project`, features: ['randomizer', 'move_info'] });

  try {
    for await (const lines of linesOf(process.stdin)) {
      for (const line of lines) if ((await hear(guest, line))?.type === 'quit') return;
      guest.ponder();
    }
  } finally {
    thinker.close();
  }
}

async function hear(guest: Guest, line: string): Promise<HostMessage | undefined> {
  try {
    const message = readMessage<HostMessage>(line, FROM_HOST);
    if (message) await guest.hear(message);
    return message;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    warn(error.message);
    return undefined;
  }
}

async function* linesOf(input: NodeJS.ReadStream): AsyncGenerator<string[]> {
  const lines = new Lines();
  for await (const text of input.setEncoding('utf8')) yield lines.add(String(text));
  yield lines.add('\n');
}
