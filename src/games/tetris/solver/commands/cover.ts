import type { CliCommand } from '../../../../command/Command';
import type { Flags } from '../../../../command/Flags';
import { printJson, printLines, withProgress } from '../../../../command/output';
import { InputError } from '../../../../core/errors';
import { formatCount, formatInteger } from '../../../../text/format';
import { readPageFlag } from '../../boards/boardFlags';
import type { DrawnPage } from '../../boards/fumen';
import { readDrawings } from '../../boards/readBoard';
import { checkQueueCount, MAX_QUEUES } from '../ClearProblem';
import { countCover } from '../cover/countCover';
import { mirrorSetUp, readSetUps, type SetUp } from '../cover/SetUp';
import type { QueuePatternList } from '../QueuePatternList';
import { formatQueueShare } from '../shares';
import { LockChecker } from '../solutions/LockChecker';
import { readPatternFlag, readSolverRules } from './queueFlags';

/** The limit on set-ups times queues, which bounds the time. */
const MAX_PAIRS = 2_000_000_000;

const UNBUILT_HINT = 'Check that the pattern has its pieces, and that none floats or is out of reach.';

/** The `lcr-tui cover` command, which counts the queues that can build a set-up. */
export const coverCommand: CliCommand = { run };

async function run(flags: Flags): Promise<void> {
  const [source, page] = [flags.getText('board'), readPageFlag(flags)];
  if (source === undefined)
    throw new InputError("Give the set-up with --board: a fumen, or a picture in the pieces' letters.");
  const drawings = readDrawings(source);
  const given = drawings.flatMap((pages) => readSetUps(pages, page));
  const setUps = flags.has('mirror') ? [...given, ...given.map(mirrorSetUp)] : given;
  const queues = readPatterns(flags, setUps).getQueues();
  const checker = new LockChecker(readSolverRules(flags), flags.has('hard-drop'));
  const built = await withProgress('Counting', flags, (report) =>
    countCover(setUps, queues, checker, report),
  );
  const total = Number(queues.size);
  if (flags.has('json')) return printJson({ built, total });
  const target = `${describeSetUps(given)}${flags.has('mirror') ? ' or its mirror image' : ''}`;
  const share = formatQueueShare(built, total);
  const answer = `${formatInteger(built)} of ${formatCount(total, 'queue')} can build ${target}: ${share}.`;
  printLines([...getNotes(drawings, page), answer, ...(built === 0 ? [UNBUILT_HINT] : [])], flags);
}

function readPatterns(flags: Flags, setUps: readonly SetUp[]): QueuePatternList {
  const patterns = readPatternFlag(flags);
  if (!patterns) throw new InputError("Give the queues with --pattern, as in '*p7'.");
  const pieces = setUps.reduce((most, { tiles }) => Math.max(most, tiles.length), 0);
  if (patterns.length < pieces)
    throw new InputError(
      `The set-up has ${formatCount(pieces, 'piece')}, and the pattern has ${patterns.length}.`,
    );
  return checkQueueCount(patterns, Math.min(MAX_QUEUES, Math.floor(MAX_PAIRS / setUps.length)));
}

function describeSetUps(setUps: readonly SetUp[]): string {
  if (setUps.length > 1) return `one of the ${formatInteger(setUps.length)} set-ups`;
  return `the set-up of ${formatCount(setUps[0].tiles.length, 'piece')}`;
}

/** Returns a note if coloured cells are taken as part of the board, because a reader may take them for pieces. */
function getNotes(drawings: readonly (readonly DrawnPage[])[], page: number = 1): string[] {
  const hasColouredBoard = drawings
    .map((pages) => pages.slice(page - 1))
    .some((pages) => pages.some(({ piece }) => piece) && /[A-Z]/.test(String(pages[0].rows)));
  return hasColouredBoard
    ? ['Only the pieces that are played count. The first stack is taken as built.']
    : [];
}
