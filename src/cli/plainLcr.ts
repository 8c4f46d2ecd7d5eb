import { InputError } from '../core/errors';
import { CommandLineLCR } from '../games/lcr/CommandLineLCR';
import type { Evening } from '../games/lcr/model/Evening';
import type { LCRGame } from '../games/lcr/model/LCRGame';
import { DIGITS } from '../games/lcr/settings';
import type { Session } from '../storage/Session';
import type { Flags } from './Flags';
import { forTerminal, warn } from './output';
import type { Basics } from './services';

const LONGEST_LINE = 10_000;

/** Plays LCR in plain mode on this process's input and output. */
export async function playPlain(
  { settings, store }: Basics,
  flags: Flags,
  start: () => Session<Evening, LCRGame>,
): Promise<void> {
  settings.problems.forEach(warn);
  store.onWarning = warn;
  const lines = linesOf(process.stdin.setEncoding('utf8'));
  const write = (text: string): void => void process.stdout.write(forTerminal(text, flags));
  try {
    await new CommandLineLCR(
      { lines, needsEcho: !process.stdin.isTTY, write },
      start,
      settings.get(DIGITS),
    ).runCommandLineLCR();
  } finally {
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
