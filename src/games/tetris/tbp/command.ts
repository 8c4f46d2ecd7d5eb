import type { CliCommand } from '../../../command/Command';
import type { Flags } from '../../../command/Flags';
import { printLines, printWarning } from '../../../command/output';
import { describeError, InputError } from '../../../core/errors';
import { getPackageJsonPath } from '../../../core/packageFile';
import { systemClock } from '../../../core/systemClock';
import { createWorkerBot } from '../bot/AsyncBot';
import { BOT_USAGE } from '../bot/usage';
import { DEFAULT_RULES } from '../engine/rules';
import { readRulesFlag } from '../rulesFlag';
import { HOST_MESSAGE_SCHEMAS, LineSplitter, parseTbpMessage, type TbpHostMessage } from './messages';
import { TbpServer } from './TbpServer';

/** `lcr-tui bot --tbp`. */
export const tbpCommand: CliCommand = { run };

/** Serves the bot until `quit` or the end of the input. A bad message is reported and skipped. */
async function run(flags: Flags): Promise<void> {
  for (const other of Object.keys(BOT_USAGE.options))
    if (other !== 'tbp' && other !== 'rules') flags.getExclusiveSwitch('tbp', other);
  const rules = readRulesFlag(flags) ?? DEFAULT_RULES;
  const send = (message: object): void => printLines([JSON.stringify(message)]);
  const bot = createWorkerBot((error) => {
    printWarning(describeError(error));
    process.exit(1);
  });
  const server = new TbpServer(rules, bot, systemClock, send);
  const { name, version } = require(getPackageJsonPath()) as { name: string; version: string };
  send({ type: 'info', name, version, author: `The ${name} project`, features: ['randomizer', 'move_info'] });

  try {
    for await (const lines of readLines(process.stdin)) {
      for (const line of lines) if ((await handleLine(server, line))?.type === 'quit') return;
      server.startSearch();
    }
  } finally {
    bot.close();
  }
}

async function handleLine(server: TbpServer, line: string): Promise<TbpHostMessage | undefined> {
  try {
    const message = parseTbpMessage<TbpHostMessage>(line, HOST_MESSAGE_SCHEMAS);
    if (message) await server.onMessage(message);
    return message;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    printWarning(error.message);
    return undefined;
  }
}

async function* readLines(input: NodeJS.ReadStream): AsyncGenerator<string[]> {
  const lines = new LineSplitter();
  for await (const text of input.setEncoding('utf8')) yield lines.add(String(text));
  yield lines.add('\n');
}
