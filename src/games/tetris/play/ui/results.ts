import { formatMeasure, isBetterMeasure, type Rank } from '../../../../core/Rank';
import type { GameSession } from '../../../../storage/GameSession';
import { capitalize, formatInteger, formatStopwatch } from '../../../../text/format';
import { fitToWidth, shortenNames, toDrawable } from '../../../../text/text';
import type { AppContext, View } from '../../../../ui/View';
import type { GameEnding } from '../../engine/events';
import type { Game } from '../../engine/Game';
import type { Match } from '../../engine/match/Match';
import type { SeatTotals } from '../../engine/match/matchScore';
import type { MatchSetup } from '../../engine/match/matchSetup';
import { getMode } from '../../modes';
import {
  APM_FIGURE,
  ATTACK_FIGURE,
  EFFICIENCY_FIGURES,
  LEVEL_FIGURE,
  LINES_FIGURE,
  PACE_FIGURE,
  PIECES_FIGURE,
  SCORE_FIGURE,
  TIME_FIGURE,
  VS_FIGURE,
} from '../../modes/figures';
import { unranked } from '../../modes/rankings';
import { matchGameType, soloGameType } from '../../replays/gameTypes';
import type { Seeded, SoloSetup } from '../../replays/Race';
import { type FigureRow, formatSplits, getFigureRows } from '../../ui/figures';
import { MATCH_COLUMNS, MATCH_COLUMNS_HELP } from '../../ui/matchColumns';
import type { ResultsOptions, TetrisViews } from '../../ui/TetrisViews';
import { getMatchLockTimes } from '../pace';
import { ResultsView } from './ResultsView';
import { RoundsView } from './RoundsView';

const HEADLINES: Partial<Record<GameEnding, string>> = {
  goal: 'Finished',
  time: 'Time is up',
  quit: 'Game ended',
};
const SEEDED_NOTE = 'seeded: no best';
const RACE_NOTES = ['You lost the race', 'A dead heat', 'You won the race!'];

function getBestNote(
  rank: Rank | undefined,
  best: Rank | undefined,
  isPractice: boolean,
): string | undefined {
  if (isPractice) return 'practice';
  return rank && (!best || isBetterMeasure(rank, best)) ? 'New best!' : best && `best ${formatMeasure(best)}`;
}

/** Creates the results screen for a single-player game. */
export function createSoloResultsView(
  context: AppContext,
  views: TetrisViews,
  { model, setup, replay }: GameSession<SoloSetup, Game>,
  { best, bestSplits = [], race, playAgain }: ResultsOptions,
): View {
  const { outcome, rank } = soloGameType.assess(setup, soloGameType.getResult(model, setup));
  const figures = [
    SCORE_FIGURE,
    LEVEL_FIGURE,
    LINES_FIGURE,
    TIME_FIGURE,
    PIECES_FIGURE,
    ...(model.rules.hasFinesse ? [ATTACK_FIGURE, ...EFFICIENCY_FIGURES] : [PACE_FIGURE]),
    ...[APM_FIGURE, VS_FIGURE].filter((figure) => getMode(setup).figures.includes(figure)),
  ];
  return new ResultsView(context, views, {
    replay,
    playAgain,
    headline: `${(model.ending && HEADLINES[model.ending]) ?? 'Game over'}: ${outcome}`,
    bestNote:
      setup.seeded && getMode(setup).ranking !== unranked
        ? SEEDED_NOTE
        : getBestNote(rank, best, replay.practice),
    raceNote: race && RACE_NOTES[race.finalResult + 1],
    figures: getFigureRows(figures, model),
    splits: formatSplits(model, bestSplits, context.theme),
  });
}

/** Creates the results screen for a match. */
export function createMatchResultsView(
  context: AppContext,
  views: TetrisViews,
  { model, setup, replay }: GameSession<MatchSetup & Seeded, Match>,
  { best, playAgain, recentKeys }: ResultsOptions,
): View {
  const { outcome, rank } = matchGameType.assess(setup, matchGameType.getResult(model, setup));
  const bots = setup.seats.filter(({ bot }) => bot);
  const names = getShortNames(setup);
  const isDuel = setup.seats.length === 2 && bots.length === 1 && model.winner !== null;
  return new ResultsView(context, views, {
    replay,
    playAgain,
    recentKeys,
    headline: isDuel ? `You ${outcome} against ${bots[0].name}` : capitalize(outcome),
    bestNote: setup.seeded ? SEEDED_NOTE : rank && getBestNote(rank, best, replay.practice),
    figures: getMatchRows(model),
    splits: [],
    players: getMatchLockTimes(replay).map((lockTimes, seat) => ({ name: names[seat], lockTimes })),
    createRounds: () => new RoundsView(model),
    helpText: MATCH_COLUMNS_HELP,
  });
}

/** Returns a name for each seat that fits over a column of figures. */
function getShortNames({ seats }: MatchSetup): string[] {
  return shortenNames(
    seats.map(({ name, bot }) => (bot && seats.length === 2 ? 'Bot' : toDrawable(name))),
    6,
  );
}

/** Returns the table of a match's totals: a column for each of two seats, or a row for each seat if there are more. */
function getMatchRows({ setup, state: { totals, wins } }: Match): FigureRow[] {
  const { seats } = setup;
  const time: FigureRow = ['Time', formatStopwatch(Math.max(...totals.map((total) => total.time)))];
  if (seats.length > 2)
    return [
      ['', 'Won Attack'],
      ...seats.map(({ name }, seat): FigureRow => [
        fitToWidth(toDrawable(name), 12),
        `${wins[seat]}${formatInteger(totals[seat].attack).padStart(7)}`,
      ]),
      time,
    ];
  const formatColumns = (texts: readonly string[]): string => texts[0] + fitToWidth(texts[1], 7, 'right');
  const createRow = (label: string, format: (total: SeatTotals) => string): FigureRow => [
    label,
    formatColumns(totals.map(format)),
  ];
  return [
    ['', formatColumns(getShortNames(setup))],
    createRow('Pieces', ({ pieces }) => formatInteger(pieces)),
    createRow('Lines', ({ lines }) => formatInteger(lines)),
    createRow('Attack', ({ attack }) => formatInteger(attack)),
    ...MATCH_COLUMNS.map((column) => createRow(column.label, (total) => column.format(total))),
    time,
  ];
}
