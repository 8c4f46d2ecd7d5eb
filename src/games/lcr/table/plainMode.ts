import type { Services } from '../../../command/Command';
import type { Flags } from '../../../command/Flags';
import { printLines, printPrompt, printWarning } from '../../../command/output';
import { InputError } from '../../../core/errors';
import type { Replay } from '../../../core/GameType';
import type { Journal } from '../../../storage/Journal';
import { exitWithSignal, FATAL_SIGNALS } from '../../../terminal/ProcessGuard';
import type { Evening } from '../ledger/Evening';
import { describeDefaultPassDirection } from '../model/houseRules';
import type { LCRGame } from '../model/LCRGame';
import { DIGIT_MAPPING_SETTING } from '../settings';
import { CommandLineLCR, type Console } from './CommandLineLCR';
import { UndoneGames } from './UndoneGames';

const LONGEST_LINE = 10_000;

/** Plays LCR in plain mode on this process's input and output. */
export async function playPlain(
  { settings, store, clock, conflictCopies }: Services,
  flags: Flags,
  replay: Replay<Evening, LCRGame>,
  journal?: Journal,
): Promise<void> {
  [...conflictCopies, ...settings.problems].forEach(printWarning);
  if (replay.setup.realDice && !replay.setup.table.pass) printWarning(describeDefaultPassDirection());
  store.retryQueue.onWarning = printWarning;
  const terminal: Console = {
    lines: linesOf(process.stdin.setEncoding('utf8')),
    needsEcho: !process.stdin.isTTY,
    say: (line) => printLines([line], flags),
    prompt: printPrompt,
  };
  const booking = {
    evening: replay.setup,
    rulesVersion: replay.rulesVersion,
    clock,
    hasUndoneGames: new UndoneGames(store).hasAfter(replay),
    keep: (game: LCRGame) => store.startSession(replay, journal, game),
  };
  const finish = (): void => store.close().forEach(printWarning);
  for (const signal of FATAL_SIGNALS)
    process.on(signal, () => {
      finish();
      exitWithSignal(signal);
    });
  try {
    await new CommandLineLCR(terminal, booking, settings.get(DIGIT_MAPPING_SETTING)).runCommandLineLCR();
  } finally {
    finish();
    process.stdin.destroy();
  }
}

async function* linesOf(input: AsyncIterable<string>): AsyncGenerator<string> {
  let rest = '';
  for await (const chunk of input) {
    const lines = (rest + chunk.replaceAll('\ufeff', '')).split(/\r?\n|\r(?!$)/);
    rest = lines.pop() ?? '';
    yield* lines;
    if (rest.length > LONGEST_LINE)
      throw new InputError(
        `A line of input is over ${LONGEST_LINE} characters long. Send one command a line.`,
      );
  }
  if (rest) yield rest.replace(/\r$/, '');
}
