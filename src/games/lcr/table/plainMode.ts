import type { Services } from '../../../command/Command';
import type { Flags } from '../../../command/Flags';
import { printLines, printPrompt, printWarning } from '../../../command/output';
import { InputError } from '../../../core/errors';
import type { Replay } from '../../../core/GameType';
import type { Journal } from '../../../storage/Journal';
import { exitWithSignal, FATAL_SIGNALS } from '../../../terminal/ProcessGuard';
import type { Evening } from '../ledger/Evening';
import { describeDefaultPassDirection } from '../model/houseRules';
import type { LcrModel } from '../model/LcrModel';
import { DIGIT_MAPPING_SETTING, FIRST_ROLLER_SETTING } from '../settings';
import { CommandLineLCR } from './CommandLineLCR';
import { EveningNavigator } from './EveningNavigator';
import type { LineConsole } from './lineConsole';
import { PlainWinnersEvening } from './PlainWinnersEvening';
import { UndoneGames } from './UndoneGames';

const MAX_INPUT_LINE_LENGTH = 10_000;

/** Plays LCR in plain mode on this process's input and output. */
export async function runPlainMode(
  { settings, store, clock, conflictCopies }: Services,
  flags: Flags,
  replay: Replay<Evening, LcrModel>,
  journal?: Journal,
): Promise<void> {
  [...conflictCopies, ...settings.problems].forEach(printWarning);
  const { realDice, table } = replay.setup;
  if (realDice && !table.pass && !table.winnersOnly) printWarning(describeDefaultPassDirection());
  store.retryQueue.onWarning = printWarning;
  const lineConsole: LineConsole = {
    lines: readLines(process.stdin.setEncoding('utf8')),
    needsEcho: !process.stdin.isTTY,
    printLine: (line) => printLines([line], flags),
    prompt: printPrompt,
  };
  const options = {
    evening: replay.setup,
    rulesVersion: replay.rulesVersion,
    clock,
    hasUndoneGames: new UndoneGames(store).hasAfter(replay),
    openSession: (game: LcrModel) => store.startSession(replay, journal, game),
  };
  const closeStore = (): void => store.close().forEach(printWarning);
  for (const signal of FATAL_SIGNALS)
    process.on(signal, () => {
      closeStore();
      exitWithSignal(signal);
    });
  try {
    if (table.winnersOnly) {
      const navigator = new EveningNavigator(store, store.startSession(replay, journal));
      await new PlainWinnersEvening(lineConsole, navigator, clock, settings.get(FIRST_ROLLER_SETTING)).run();
    } else
      await new CommandLineLCR(lineConsole, options, settings.get(DIGIT_MAPPING_SETTING)).runCommandLineLCR();
  } finally {
    closeStore();
    process.stdin.destroy();
  }
}

async function* readLines(input: AsyncIterable<string>): AsyncGenerator<string> {
  let partialLine = '';
  for await (const chunk of input) {
    const lines = (partialLine + chunk.replaceAll('\ufeff', '')).split(/\r?\n|\r(?!$)/);
    partialLine = lines.pop() ?? '';
    yield* lines;
    if (partialLine.length > MAX_INPUT_LINE_LENGTH)
      throw new InputError(
        `A line of input is over ${MAX_INPUT_LINE_LENGTH} characters long. Send one command a line.`,
      );
  }
  if (partialLine) yield partialLine.replace(/\r$/, '');
}
