// Simulated games beside the computed odds, in each format.

import { sum } from '../../../../core/numbers';
import type { CsvValue } from '../../../../text/csv';
import { formatBar, formatCount, formatInteger, formatPercent, formatSigned } from '../../../../text/format';
import { formatColumns } from '../../../../text/text';
import type { Simulation } from '../simulate';
import { type GameLength, percentile } from '../simulation/statistics';
import { barChart, columnChart } from './charts/plots';
import { arranged, lineOfText, svgDocument } from './charts/svg';
import type { TableOdds } from './oddsReport';
import { describeMethod, describePosition } from './position';

const MOST_BARS = 16;

export interface Trial extends TableOdds {
  readonly seed: number;
  readonly played: Simulation;
}

interface Outcome {
  readonly name: string;
  readonly chips?: number;
  readonly wins: number;
  readonly share: number;
  /** The computed chance. */
  readonly win: number;
  /** Not `margin`, which is that of the computed odds. */
  readonly shareMargin: number;
}

export function trialJson(trial: Trial): object {
  const { seed, odds, played } = trial;
  const { games, noWinner, margins, turns, rolls, lengths, rollLengths } = played;
  return {
    games,
    seed,
    method: odds.method,
    margin: odds.margin,
    seats: seatsOf(trial),
    noWinner: {
      games: noWinner,
      share: noWinner / games,
      chance: odds.noWinner,
      shareMargin: margins.noWinner,
    },
    expectedTurns: odds.expectedTurns,
    ...lengthFields(turns, rolls),
    lengths,
    rollLengths,
  };
}

export function trialCsv(trial: Trial): CsvValue[][] {
  const length = lengthFields(trial.played.turns, trial.played.rolls);
  const columns = ['name', 'chips', 'wins', 'share', 'win', 'shareMargin'] as const;
  return [
    ['seat', ...columns, ...Object.keys(length)],
    ...seatsOf(trial).map((one, seat) => [
      seat + 1,
      ...columns.map((name) => one[name]),
      ...Object.values(length),
    ]),
  ];
}

export function trialLines(trial: Trial): string[] {
  const { odds, played } = trial;
  const rows = outcomesOf(trial).map(({ name, wins, share, win, shareMargin }) => [
    name,
    formatInteger(wins),
    formatPercent(share, 3),
    formatPercent(win, 3),
    formatSigned(100 * (share - win), 3),
    `±${(100 * shareMargin).toFixed(3)}`,
  ]);
  const figures = ({ mean, median, p90 }: GameLength): string[] => [
    mean.toFixed(2),
    formatInteger(median),
    formatInteger(p90),
  ];
  const lengths = [
    ['Length', 'Mean', 'Median', '90th percentile'],
    ['Turns', ...figures(played.turns)],
    ['Rolls', ...figures(played.rolls)],
  ];
  const bins = binned(played.lengths);
  const tallest = Math.max(...bins.map(({ value }) => value));
  const bars = bins.map(({ label, value }) => [
    label,
    formatPercent(value),
    formatBar(value / tallest, 50)[0],
  ]);
  return [
    headingOf(trial),
    '',
    ...formatColumns(
      [['Player', 'Wins', 'Simulated', 'Computed', 'Difference', '95% margin'], ...rows],
      [1, 2, 3, 4, 5],
    ),
    '',
    `The computed odds are ${describeMethod(odds)}.`,
    `A game took ${played.turns.mean.toFixed(2)} turns on average, against ${odds.expectedTurns.toFixed(2)} computed.`,
    '',
    ...formatColumns(lengths, [1, 2, 3]),
    'A roll is a turn with dice.',
    '',
    ...formatColumns([['Turns', 'Games', ''], ...bars], [0, 1]),
  ];
}

export function trialChart(trial: Trial): string {
  const { turns, rolls, lengths } = trial.played;
  const bars = outcomesOf(trial).map(({ name, share, win, shareMargin }) => ({
    label: name,
    value: share,
    margin: shareMargin,
    mark: win,
    caption: `${formatPercent(share, 2)} ±${(100 * shareMargin).toFixed(2)}, computed ${formatPercent(win, 2)}`,
  }));
  const bins = binned(lengths);
  const highest = Math.ceil(100 * Math.max(...bins.map(({ value }) => value))) / 100;
  const within = (mark: 'median' | 'p90'): string =>
    `${formatCount(turns[mark], 'turn')} (${formatCount(rolls[mark], 'roll')})`;
  const shares = [
    lineOfText('Share of the games', { isBold: true }),
    lineOfText('The black line is the 95% margin, and the upright tick the computed chance.'),
    barChart(bars),
  ];
  const length = [
    lineOfText('Games by their length in turns', { isBold: true }),
    lineOfText(`Half end within ${within('median')}, and nine in ten within ${within('p90')}.`),
    columnChart(bins, {
      width: 720,
      height: 180,
      lowest: 0,
      highest,
      show: (share) => formatPercent(share, 0),
    }),
  ];
  return svgDocument(
    'LCR: simulated games',
    [headingOf(trial)],
    arranged([arranged(shares), arranged(length)], 1, 20),
  );
}

function headingOf({ names, position, seed, played }: Trial): string {
  return `${describePosition(names, position)} ${formatCount(played.games, 'game')}, seed ${seed}.`;
}

function seatsOf({ names, position, odds, played: { games, wins, margins } }: Trial): Outcome[] {
  return names.map((name, seat) => ({
    name,
    chips: position.chips[seat],
    wins: wins[seat],
    share: wins[seat] / games,
    win: odds.win[seat],
    shareMargin: margins.wins[seat],
  }));
}

/** The seats, and nobody where that can happen. */
function outcomesOf(trial: Trial): Outcome[] {
  const { games, noWinner: wins, margins } = trial.played;
  const win = trial.odds.noWinner;
  const nobody = { name: 'No winner', wins, share: wins / games, win, shareMargin: margins.noWinner };
  return [...seatsOf(trial), ...(win > 0 ? [nobody] : [])];
}

function lengthFields(turns: GameLength, rolls: GameLength): Record<string, number> {
  return {
    meanTurns: turns.mean,
    medianTurns: turns.median,
    p90Turns: turns.p90,
    meanRolls: rolls.mean,
    medianRolls: rolls.median,
    p90Rolls: rolls.p90,
  };
}

/** Each bin's share of the games. The last one gathers the long tail. */
function binned(lengths: readonly number[]): { label: string; value: number }[] {
  const games = sum(lengths);
  const shortest = lengths.findIndex((count) => count > 0);
  const usual = percentile(lengths, 99.5);
  const span = Math.ceil((usual - shortest + 1) / MOST_BARS);
  const bins = [];
  for (let from = shortest; from < lengths.length; from += span) {
    const isTail = from > usual;
    bins.push({
      label: isTail ? `${from}+` : span > 1 ? `${from}-${from + span - 1}` : String(from),
      value: sum(lengths.slice(from, isTail ? undefined : from + span)) / games,
    });
    if (isTail) break;
  }
  return bins;
}
