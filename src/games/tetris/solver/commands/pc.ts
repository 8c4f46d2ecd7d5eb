import type { CliCommand, Program } from '../../../../command/Command';
import type { Flags } from '../../../../command/Flags';
import { printJson, printLines, withProgress } from '../../../../command/output';
import { formatCount, formatInteger, formatList } from '../../../../text/format';
import { checkQueueCount, type ClearProblem, fitPatterns, getProblemSpace } from '../ClearProblem';
import { type ClearCount, countClears } from '../countClears';
import { QueuePatternList } from '../QueuePatternList';
import { formatQueueShare } from '../shares';
import { type ClearRequest, getSingleQueue, readClearRequest } from './clearRequest';
import { printClear } from './printClear';
import type { SolutionReport } from './SolutionReport';

const LIST_FLAGS = ['failing', 'solutions', 'minimal'];
const TEXT_WIDTH = 80;

/** The answer for a set of queues. `failing` is complete only if `--failing` was given. */
interface PatternAnswer extends ClearCount {
  readonly failing: readonly string[];
  readonly report?: SolutionReport;
}

/** The `lcr-tui pc` command, which counts, finds or studies the perfect clears of a board. */
export const pcCommand: CliCommand = { run };

async function run(flags: Flags, program: Program): Promise<void> {
  const request = readClearRequest(flags);
  if (!request.patterns && !LIST_FLAGS.some((name) => flags.has(name))) return printClear(request, flags);
  const given = request.patterns ?? QueuePatternList.parse(getSingleQueue(request));
  const patterns = fitPatterns(request.problem, given);
  const answer = await (flags.has('solutions') || flags.has('minimal') ? solve : count)(
    request.problem,
    patterns,
    flags,
  );
  const { solved, total, unknown, failing, report } = answer;
  if (flags.has('json'))
    return printJson({
      solved,
      total,
      unknown: unknown || undefined,
      failing: flags.has('failing') ? failing : undefined,
      ...report?.toJson(),
    });
  const truncation =
    patterns.length < given.length ? [`Only the first ${patterns.length} pieces of a queue count.`] : [];
  printLines([...request.start.notes, ...truncation, ...formatCounts(request, answer)], flags);
  if (flags.has('failing')) printLines(formatFailing(failing), flags);
  report?.print(program);
}

async function count(
  problem: ClearProblem,
  patterns: QueuePatternList,
  flags: Flags,
): Promise<PatternAnswer> {
  const failing: string[] = [];
  const onFailing = flags.has('failing') ? (queue: string): void => void failing.push(queue) : undefined;
  const { rules, saves } = problem;
  const queues = checkQueueCount(patterns).getQueues();
  const counts = await withProgress('Searching', flags, (onProgress) =>
    countClears(getProblemSpace(problem), queues, rules, { saves, onFailing, onProgress }),
  );
  return { ...counts, failing: failing.sort() };
}

async function solve(
  problem: ClearProblem,
  patterns: QueuePatternList,
  flags: Flags,
): Promise<PatternAnswer> {
  // Loaded here, so that a plain count does not wait for it.
  const { SolutionReport } = require('./SolutionReport') as typeof import('./SolutionReport');
  const report = await SolutionReport.create(problem, patterns, flags);
  const { queues, failing } = report.list;
  return { solved: queues.length - failing.length, total: queues.length, unknown: 0, failing, report };
}

function formatCounts(
  { problem: { saves } }: ClearRequest,
  { solved, total, unknown }: ClearCount,
): string[] {
  const goal = saves ? `clear the board and save ${formatList(saves)}` : 'clear the board';
  return [
    `${formatInteger(solved)} of ${formatCount(total, 'queue')} can ${goal}: ${formatQueueShare(solved, total)}.`,
    ...(unknown > 0 ? [`The search gave up on ${formatCount(unknown, 'other')}.`] : []),
  ];
}

function formatFailing(failing: readonly string[]): string[] {
  if (failing.length === 0) return ['', 'No queue fails.'];
  const perLine = Math.floor(TEXT_WIDTH / (failing[0].length + 1));
  const lines = Array.from({ length: Math.ceil(failing.length / perLine) }, (_, line) =>
    failing.slice(line * perLine, (line + 1) * perLine).join(' '),
  );
  return ['', `${formatCount(failing.length, 'failing queue')}:`, ...lines];
}
