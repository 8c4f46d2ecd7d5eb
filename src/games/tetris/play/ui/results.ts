import { formatMeasure, isBetterMeasure, type Rank } from '../../../../core/Rank';
import type { GameSession } from '../../../../storage/GameSession';
import { capitalize, formatInteger, formatRatio, formatStopwatch } from '../../../../text/format';
import { fitToWidth, toDrawable } from '../../../../text/text';
import type { AppContext, View } from '../../../../ui/View';
import type { GameEnding } from '../../engine/events';
import type { Game } from '../../engine/Game';
import type { Match, SeatTotals } from '../../engine/match/Match';
import type { MatchSetup } from '../../engine/match/matchSetup';
import { getMode } from '../../modes';
import {
  ATTACK_FIGURE,
  EFFICIENCY_FIGURES,
  LEVEL_FIGURE,
  LINES_FIGURE,
  PACE_FIGURE,
  PIECES_FIGURE,
  SCORE_FIGURE,
  TIME_FIGURE,
} from '../../modes/figures';
import { unranked } from '../../modes/rankings';
import { matchGameType, soloGameType } from '../../replays/gameTypes';
import type { Seeded, SoloSetup } from '../../replays/Race';
import { type Reading, readingsOf, splitLines } from '../../ui/figures';
import type { Aftermath, Routes } from '../../ui/Routes';
import { ResultsView } from './ResultsView';

const HEADLINES: Partial<Record<GameEnding, string>> = {
  goal: 'Finished',
  time: 'Time is up',
  quit: 'Game ended',
};
const SEEDED = 'seeded: no best';
const RACE_VERDICTS = ['You lost the race', 'A dead heat', 'You won the race!'];

function verdictOf(rank: Rank | undefined, best: Rank | undefined, isPractice: boolean): string | undefined {
  if (isPractice) return 'practice';
  return rank && (!best || isBetterMeasure(rank, best)) ? 'New best!' : best && `best ${formatMeasure(best)}`;
}

export function soloResults(
  context: AppContext,
  routes: Routes,
  { model, setup, replay }: GameSession<SoloSetup, Game>,
  { best, bestSplits = [], race, again }: Aftermath,
): View {
  const { outcome, rank } = soloGameType.assess(setup, soloGameType.getResult(model, setup));
  const figures = [
    SCORE_FIGURE,
    LEVEL_FIGURE,
    LINES_FIGURE,
    TIME_FIGURE,
    PIECES_FIGURE,
    ...(model.rules.hasFinesse ? [ATTACK_FIGURE, ...EFFICIENCY_FIGURES] : [PACE_FIGURE]),
  ];
  return new ResultsView(context, routes, {
    replay,
    again,
    headline: `${(model.ending && HEADLINES[model.ending]) ?? 'Game over'}: ${outcome}`,
    verdict:
      setup.seeded && getMode(setup).ranking !== unranked ? SEEDED : verdictOf(rank, best, replay.practice),
    postscript: race && RACE_VERDICTS[race.finalResult + 1],
    figures: readingsOf(figures, model),
    splits: splitLines(model, bestSplits, context.theme),
  });
}

export function matchResults(
  context: AppContext,
  routes: Routes,
  { model, setup, replay }: GameSession<MatchSetup & Seeded, Match>,
  { best, again, mashed }: Aftermath,
): View {
  const { outcome, rank } = matchGameType.assess(setup, matchGameType.getResult(model, setup));
  const bots = setup.seats.filter(({ bot }) => bot);
  const isDuel = setup.seats.length === 2 && bots.length === 1 && model.winner !== null;
  return new ResultsView(context, routes, {
    replay,
    again,
    mashed,
    headline: isDuel ? `You ${outcome} against ${bots[0].name}` : capitalize(outcome),
    verdict: setup.seeded ? SEEDED : rank && verdictOf(rank, best, replay.practice),
    figures: matchReadings(model),
    splits: [],
  });
}

/** Two seats stand side by side. More get a line each. */
function matchReadings({ setup: { seats }, state: { totals, wins } }: Match): Reading[] {
  const time: Reading = ['Time', formatStopwatch(Math.max(...totals.map((one) => one.time)))];
  if (seats.length > 2)
    return [
      ['', 'Won Attack'],
      ...seats.map(({ name }, seat): Reading => [
        fitToWidth(toDrawable(name), 12),
        `${wins[seat]}${formatInteger(totals[seat].attack).padStart(7)}`,
      ]),
      time,
    ];
  const columns = (texts: readonly string[]): string => texts[0] + fitToWidth(texts[1], 7, 'right');
  const both = (label: string, show: (one: SeatTotals) => string): Reading => [
    label,
    columns(totals.map(show)),
  ];
  return [
    ['', columns(seats.map(({ name, bot }) => (bot ? 'Bot' : fitToWidth(toDrawable(name), 6, 'right'))))],
    both('Pieces', ({ pieces }) => formatInteger(pieces)),
    both('Lines', ({ lines }) => formatInteger(lines)),
    both('Attack', ({ attack }) => formatInteger(attack)),
    both('Attack/min', (one) => formatRatio(one.attack, one.time / 60_000, 1)),
    both('Pieces/s', (one) => formatRatio(one.pieces, one.time / 1000)),
    time,
  ];
}
