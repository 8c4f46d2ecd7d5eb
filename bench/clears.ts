import { spawnSync } from 'node:child_process';
import { modernRules } from '../dist/games/tetris/engine/rules/modern';
import { withoutActions } from '../dist/games/tetris/engine/rules/RuleSet';
import { Random } from '../src/core/Random';
import { findClear } from '../src/games/tetris/solver/findClear';
import { QueuePattern } from '../src/games/tetris/solver/QueuePattern';
import { formatInteger } from '../src/text/format';
import type { Measurement } from './Measurement';
import { BIN, createHome, quantile } from './pty';

const RUNS = 7;
const QUEUES = 1000;
const WITH_PEAK = `process.on('exit', () => console.error(process.resourceUsage().maxRSS)); require(process.argv[1]);`;

interface Job {
  readonly board: string;
  readonly pattern: string;
  readonly flags?: readonly string[];
  readonly solved: number;
  readonly seconds: number;
  readonly megabytes?: number;
}

/** The questions to time. The target of each count is a share of the time that solution-finder takes with one thread. */
const JOBS: readonly Job[] = [
  { board: '###.....##,###....###,###...####,###....###', pattern: 'I,*p4', solved: 711, seconds: 0.5 / 3 },
  { board: '####......,####......,####......,####......', pattern: '*p7', solved: 5040, seconds: 1.7 / 3 },
  { board: '###.......,###.......,#####.....,#####.....', pattern: '*p7', solved: 5038, seconds: 1.3 / 3 },
  {
    board: '##........,##........,##........,##........',
    pattern: '*p7,*p2',
    solved: 211_680,
    seconds: 66 / 10,
    megabytes: 500,
  },
  ...[[], ['--json']].map((json) => ({
    board: '####......,###.......,#####.....,####......',
    pattern: '[^ILSZ]!,*p4',
    flags: ['--solutions', '--minimal', ...json],
    solved: 5040,
    seconds: 1,
    megabytes: 200,
  })),
];

function runOnce({ board, pattern, flags = ['--json'], solved }: Job): {
  seconds: number;
  megabytes: number;
} {
  const args = ['-e', WITH_PEAK, BIN, 'pc', '--board', board, '--pattern', pattern, ...flags];
  const env = { LCR_TUI_HOME: createHome() };
  const start = performance.now();
  const { stdout, stderr } = spawnSync(process.execPath, args, { env, encoding: 'utf8' });
  const seconds = (performance.now() - start) / 1000;
  const answer = flags.includes('--json') ? `"solved": ${solved},` : `${formatInteger(solved)} of`;
  if (!stdout.includes(answer)) throw new Error(`${pattern} gave ${stdout}${stderr}`);
  return { seconds, megabytes: Number(stderr) / 1024 };
}

function measureCount(job: Job): Measurement {
  const runs = Array.from({ length: RUNS }, () => runOnce(job));
  const seconds = quantile(runs.map((run) => run.seconds));
  const megabytes = Math.max(...runs.map((run) => run.megabytes));
  return {
    work: `\`${job.pattern}\` on \`${job.board}\`${job.flags ? ` with \`${job.flags.join(' ')}\`` : ''}`,
    measured: `${seconds.toFixed(2)} s, ${megabytes.toFixed(0)} MB`,
    target: `${job.seconds.toFixed(2)} s${job.megabytes ? `, ${job.megabytes} MB` : ''}`,
    met: seconds <= job.seconds && megabytes <= (job.megabytes ?? Infinity),
  };
}

/**
 * Measures the CPU time to solve single queues. Each search starts afresh, and a search that gives up misses the
 * target.
 */
function measureQueues(name: string, pattern: string): Measurement {
  const random = Random.fromSeed(1, pattern);
  const verdicts = { found: 0, none: 0, unknown: 0 };
  const times = Array.from({ length: QUEUES }, () => {
    const queue = QueuePattern.parse(pattern).getRandomQueue(random);
    const start = process.cpuUsage();
    verdicts[findClear({ board: [], queue, lines: 4, rules: withoutActions(modernRules, 'half') }).status]++;
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1000;
  });
  const [median, p99] = [quantile(times), quantile(times, 0.99)];
  return {
    work: `one queue of 11 ${name}: median; p99`,
    measured: `${median.toFixed(1)} ms; ${p99.toFixed(0)} ms (${verdicts.none} have no clear)`,
    target: '100 ms; 2 s',
    met: median <= 100 && p99 <= 2000 && verdicts.unknown === 0,
  };
}

export function benchClears(): Measurement[] {
  return [
    ...JOBS.map(measureCount),
    measureQueues('from bags', '*!,*p4'),
    measureQueues('of any pieces', '*'.repeat(11)),
  ];
}
