import type { Assessment, GameType } from '../../../core/GameType';
import { sum } from '../../../core/numbers';
import { formatCount } from '../../../text/format';
import type { GameEvent } from '../engine/events';
import { Game } from '../engine/Game';
import { Match, type MatchEvent } from '../engine/match/Match';
import type { MatchSetup } from '../engine/match/matchSetup';
import { RemoteMatch } from '../engine/match/RemoteMatch';
import { type GameResult, getGameResult } from '../engine/result';
import { TETRIS_RULES_VERSION } from '../engine/RulesVersion';
import { matchTitle, modeOf, soloTitle } from '../modes';
import type { Seeded, SoloSetup } from './Race';
import * as schemas from './schemas';

export const RACE_SUFFIX = ' race';
/** A game with fewer pieces is a false start. */
export const FEWEST_PIECES = 10;

function isMilestone({ type }: GameEvent | MatchEvent): boolean {
  return type === 'locked' || type === 'undone' || type === 'redone' || type === 'edited';
}

export const soloGameType: GameType<SoloSetup, Game, GameResult> = {
  game: 'tetris',
  version: TETRIS_RULES_VERSION,
  schemas: { setup: schemas.setupSchema, command: schemas.commandSchema, result: schemas.resultSchema },
  create: (setup, rulesVersion) => new Game(setup, modeOf(setup), rulesVersion),
  getMode: ({ mode }) => mode,
  getTitle: (setup) => soloTitle(setup) + (setup.rival ? RACE_SUFFIX : ''),
  isMilestone,
  isBlank: ({ tally, canUndo, canRedo }) => tally.pieces === 0 && !canUndo && !canRedo,
  // An edited board, or pieces that were taken back, may be more work than the count shows.
  isShort: ({ tally, wasHelped }) => tally.pieces < FEWEST_PIECES && !wasHelped,
  describeProgress: ({ tally }) =>
    `${formatCount(tally.pieces, 'piece')}, ${formatCount(tally.lines, 'line')}`,
  getResult: getGameResult,
  assess(setup, result) {
    const { outcome, measure } = modeOf(setup).ranking(result);
    const isSet = setup.queue.length > 0 || setup.board.length > 0 || setup.held !== null;
    const counts = measure && !result.helped && !isSet && !setup.drill && !setup.seeded;
    return counts ? { outcome, rank: { category: soloTitle(setup), ...measure } } : { outcome };
  },
};

/** A match's figures are those of seat 0. */
export const matchGameType: GameType<MatchSetup & Seeded, Match, schemas.MatchResult> = {
  game: 'tetris',
  version: TETRIS_RULES_VERSION,
  schemas: {
    setup: schemas.matchSetupSchema,
    command: schemas.matchCommandSchema,
    result: schemas.matchResultSchema,
  },
  create: (setup, rulesVersion) =>
    new (setup.remote ? RemoteMatch : Match)(setup, modeOf(setup), rulesVersion),
  getMode: ({ mode }) => mode,
  getTitle: matchTitle,
  isWatchOnly: ({ remote }) => remote === true,
  isMilestone,
  isBlank: (match) => mostPiecesByAPerson(match) === 0,
  isShort: (match) => mostPiecesByAPerson(match) < FEWEST_PIECES,
  describeProgress: ({ state, games }) =>
    `${state.wins.join('-')}, ${formatCount(games[0].tally.pieces, 'piece')}`,
  getResult({ state: { totals, wins, draws }, winner }) {
    const { time, ...figures } = totals[0];
    const rounds = {
      roundsWon: wins[0],
      roundsLost: sum(wins) - wins[0],
      roundsDrawn: draws,
      wins: [...wins],
    };
    return { ...figures, toppedOut: Boolean(winner), timeMs: time, ...rounds };
  },
  assess: assessMatch,
};

function mostPiecesByAPerson({ setup, state, games }: Match): number {
  return Math.max(
    ...setup.seats.map(({ bot }, seat) => (bot ? 0 : state.totals[seat].pieces + games[seat].tally.pieces)),
  );
}

/** Its best is a person's win with the shortest rounds. */
function assessMatch(
  setup: MatchSetup & Seeded,
  { roundsWon, roundsLost, roundsDrawn = 0, timeMs, wins = [roundsWon, roundsLost] }: schemas.MatchResult,
): Assessment {
  const { seats } = setup;
  const ranked = wins.toSorted((a, b) => b - a);
  if (ranked[0] === ranked[1]) return { outcome: `drawn ${ranked.join('-')}` };
  const winner = seats.at(wins.indexOf(ranked[0]));
  if (setup.remote) return { outcome: `${winner?.name} won ${ranked.join('-')}` };
  const isAlone = seats.filter(({ bot }) => !bot).length === 1;
  if (isAlone && winner?.bot) return { outcome: `lost ${wins.join('-')}` };
  const outcome = `${isAlone ? '' : `${winner?.name} `}won ${ranked.join('-')}`;
  const value = Math.round(timeMs / (sum(wins) + roundsDrawn));
  // A name does not say which program played, or how hard it tried.
  const counts = !winner?.bot && !setup.seeded && !seats.some(({ bot }) => bot?.isOutside);
  return counts ? { outcome, rank: { category: matchTitle(setup), value, unit: 'ms' } } : { outcome };
}
