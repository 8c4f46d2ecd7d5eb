import type { CliCommand } from '../../../../command/Command';
import type { Flags } from '../../../../command/Flags';
import { printCsv, printJson, printLines, withProgress } from '../../../../command/output';
import { InputError } from '../../../../core/errors';
import { sum } from '../../../../core/numbers';
import { createRandomSeed } from '../../../../core/Random';
import type { CsvValue } from '../../../../text/csv';
import { formatBar, formatCount, formatInteger, formatPercent, formatSigned } from '../../../../text/format';
import { formatColumns } from '../../../../text/text';
import { computeOdds } from '../computeOdds';
import { simulate, SIMULATED_GAMES_RANGE, type Simulation } from '../simulate';
import { NEVER_ENDS_MESSAGE } from '../simulation/Playout';
import { type GameLength, getPercentile } from '../simulation/statistics';
import { createChartSaver } from './charts/chartFile';
import { drawBarChart, drawColumnChart } from './charts/plots';
import { arrangeDrawings, drawTextLine, formatSvgDocument } from './charts/svg';
import type { TableOdds } from './oddsReport';
import { formatOddsMethod, formatRulesAndTurn, readPosition } from './position';

/** The `lcr-tui simulate` command. */
export const simulateCommand: CliCommand = { run: runSimulate };

async function runSimulate(flags: Flags): Promise<void> {
  const format = flags.getExclusiveSwitch('json', 'csv');
  const { names, position } = readPosition(flags);
  const games = flags.getInteger('games', SIMULATED_GAMES_RANGE);
  const seed = flags.seed ?? createRandomSeed();
  const cores = flags.getInteger('cores', { min: 1, max: 1024 });
  const saveChart = createChartSaver(flags);
  const odds = await withProgress('Computing the odds', flags, (onProgress) =>
    computeOdds(position, { onProgress }),
  );
  if (odds.neverEnds) throw new InputError(NEVER_ENDS_MESSAGE);
  const simulation = await withProgress('Playing', flags, (onProgress) =>
    simulate(position, { games, seed, cores, onProgress }),
  );

  const report = { names, position, odds, seed, simulation };
  saveChart?.(formatSvg(report));
  if (format === 'json') printJson(toJson(report));
  else if (format === 'csv') printCsv(toCsvRows(report));
  else printLines(formatReport(report), flags);
}

const MAX_BINS = 16;

/** A table's computed odds, together with the games simulated at it. */
interface SimulationReport extends TableOdds {
  readonly seed: number;
  readonly simulation: Simulation;
}

/** How often a seat won, or nobody did. The keys are those of the JSON and CSV output. */
interface OutcomeRow {
  readonly name: string;
  readonly chips?: number;
  readonly wins: number;
  readonly share: number;
  /** The computed chance to win. */
  readonly win: number;
  /** The 95% margin of `share`. In the output, `margin` is that of the computed odds. */
  readonly shareMargin: number;
}

function toJson(report: SimulationReport): object {
  const { seed, odds, simulation } = report;
  const { games, noWinner, margins, turns, rolls, lengths, rollLengths } = simulation;
  return {
    games,
    seed,
    method: odds.method,
    margin: odds.margin,
    seats: getSeatRows(report),
    noWinner: {
      games: noWinner,
      share: noWinner / games,
      chance: odds.noWinner,
      shareMargin: margins.noWinner,
    },
    expectedTurns: odds.expectedTurns,
    ...getLengthFields(turns, rolls),
    lengths,
    rollLengths,
  };
}

function toCsvRows(report: SimulationReport): CsvValue[][] {
  const length = getLengthFields(report.simulation.turns, report.simulation.rolls);
  const columns = ['name', 'chips', 'wins', 'share', 'win', 'shareMargin'] as const;
  return [
    ['seat', ...columns, ...Object.keys(length)],
    ...getSeatRows(report).map((row, seat) => [
      seat + 1,
      ...columns.map((name) => row[name]),
      ...Object.values(length),
    ]),
  ];
}

function formatReport(report: SimulationReport): string[] {
  const { odds, simulation } = report;
  const rows = getOutcomeRows(report).map(({ name, wins, share, win, shareMargin }) => [
    name,
    formatInteger(wins),
    formatPercent(share, 3),
    formatPercent(win, 3),
    formatSigned(100 * (share - win), 3),
    `±${(100 * shareMargin).toFixed(3)}`,
  ]);
  const formatLength = ({ mean, median, p90 }: GameLength): string[] => [
    mean.toFixed(2),
    formatInteger(median),
    formatInteger(p90),
  ];
  const lengths = [
    ['Length', 'Mean', 'Median', '90th percentile'],
    ['Turns', ...formatLength(simulation.turns)],
    ['Rolls', ...formatLength(simulation.rolls)],
  ];
  const bins = toHistogram(simulation.lengths);
  const tallest = Math.max(...bins.map(({ value }) => value));
  const bars = bins.map(({ label, value }) => [
    label,
    formatPercent(value),
    formatBar(value / tallest, 50)[0],
  ]);
  return [
    formatHeading(report),
    '',
    ...formatColumns(
      [['Player', 'Wins', 'Simulated', 'Computed', 'Difference', '95% margin'], ...rows],
      [1, 2, 3, 4, 5],
    ),
    '',
    `The computed odds are ${formatOddsMethod(odds)}.`,
    `A game took ${simulation.turns.mean.toFixed(2)} turns on average, against ${odds.expectedTurns.toFixed(2)} computed.`,
    '',
    ...formatColumns(lengths, [1, 2, 3]),
    'A roll is a turn with dice.',
    '',
    ...formatColumns([['Turns', 'Games', ''], ...bars], [0, 1]),
  ];
}

function formatSvg(report: SimulationReport): string {
  const { turns, rolls, lengths } = report.simulation;
  const bars = getOutcomeRows(report).map(({ name, share, win, shareMargin }) => ({
    label: name,
    value: share,
    margin: shareMargin,
    mark: win,
    caption: `${formatPercent(share, 2)} ±${(100 * shareMargin).toFixed(2)}, computed ${formatPercent(win, 2)}`,
  }));
  const bins = toHistogram(lengths);
  const highest = Math.ceil(100 * Math.max(...bins.map(({ value }) => value))) / 100;
  const formatPercentile = (mark: 'median' | 'p90'): string =>
    `${formatCount(turns[mark], 'turn')} (${formatCount(rolls[mark], 'roll')})`;
  const shares = [
    drawTextLine('Share of the games', { isBold: true }),
    drawTextLine('The black line is the 95% margin, and the upright tick the computed chance.'),
    drawBarChart(bars),
  ];
  const length = [
    drawTextLine('Games by their length in turns', { isBold: true }),
    drawTextLine(
      `Half end within ${formatPercentile('median')}, and nine in ten within ${formatPercentile('p90')}.`,
    ),
    drawColumnChart(bins, {
      width: 720,
      height: 180,
      lowest: 0,
      highest,
      formatValue: (share) => formatPercent(share, 0),
    }),
  ];
  return formatSvgDocument(
    'LCR: simulated games',
    [formatHeading(report)],
    arrangeDrawings([arrangeDrawings(shares), arrangeDrawings(length)], 1, 20),
  );
}

function formatHeading({ names, position, seed, simulation }: SimulationReport): string {
  return `${formatRulesAndTurn(names, position)} ${formatCount(simulation.games, 'game')}, seed ${seed}.`;
}

function getSeatRows({
  names,
  position,
  odds,
  simulation: { games, wins, margins },
}: SimulationReport): OutcomeRow[] {
  return names.map((name, seat) => ({
    name,
    chips: position.chips[seat],
    wins: wins[seat],
    share: wins[seat] / games,
    win: odds.win[seat],
    shareMargin: margins.wins[seat],
  }));
}

/** Returns a row for each seat, and a row for no winner if the rules allow that. */
function getOutcomeRows(report: SimulationReport): OutcomeRow[] {
  const { games, noWinner: wins, margins } = report.simulation;
  const win = report.odds.noWinner;
  const noWinnerRow = { name: 'No winner', wins, share: wins / games, win, shareMargin: margins.noWinner };
  return [...getSeatRows(report), ...(win > 0 ? [noWinnerRow] : [])];
}

function getLengthFields(turns: GameLength, rolls: GameLength): Record<string, number> {
  return {
    meanTurns: turns.mean,
    medianTurns: turns.median,
    p90Turns: turns.p90,
    meanRolls: rolls.mean,
    medianRolls: rolls.median,
    p90Rolls: rolls.p90,
  };
}

/** Groups game lengths into bins, and returns each bin's share of the games. The last bin collects the long tail. */
function toHistogram(lengths: readonly number[]): { label: string; value: number }[] {
  const games = sum(lengths);
  const shortest = lengths.findIndex((count) => count > 0);
  const tailStart = getPercentile(lengths, 99.5);
  const binWidth = Math.ceil((tailStart - shortest + 1) / MAX_BINS);
  const bins = [];
  for (let from = shortest; from < lengths.length; from += binWidth) {
    const isTail = from > tailStart;
    bins.push({
      label: isTail ? `${from}+` : binWidth > 1 ? `${from}-${from + binWidth - 1}` : String(from),
      value: sum(lengths.slice(from, isTail ? undefined : from + binWidth)) / games,
    });
    if (isTail) break;
  }
  return bins;
}
