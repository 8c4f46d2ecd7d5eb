import type { Assessment, GameType } from '../../../core/GameType';
import { sum } from '../../../core/numbers';
import { formatCount } from '../../../text/format';
import type { GameEvent } from '../engine/events';
import { Game } from '../engine/Game';
import { Match, type MatchEvent } from '../engine/match/Match';
import type { SeatTotals } from '../engine/match/matchScore';
import type { MatchSetup, SeatSetup } from '../engine/match/matchSetup';
import { RemoteMatch } from '../engine/match/RemoteMatch';
import { type GameResult, getGameResult } from '../engine/result';
import { TETRIS_RULES_VERSION } from '../engine/RulesVersion';
import { getMatchTitle, getMode, getSoloTitle } from '../modes';
import type { Seeded, SoloSetup } from './Race';
import * as schemas from './schemas';

export const RACE_TITLE_SUFFIX = ' race';
/** A game with fewer pieces than this is a false start. */
export const MIN_PIECES_TO_KEEP = 10;

function isMilestone({ type }: GameEvent | MatchEvent): boolean {
  return type === 'locked' || type === 'undone' || type === 'redone' || type === 'edited';
}

/** How a game on one board is stored, replayed and ranked. */
export const soloGameType: GameType<SoloSetup, Game, GameResult> = {
  game: 'tetris',
  version: TETRIS_RULES_VERSION,
  schemas: {
    setup: schemas.soloSetupSchema,
    command: schemas.tetrisCommandSchema,
    result: schemas.soloResultSchema,
  },
  create: (setup, rulesVersion) => new Game(setup, getMode(setup), rulesVersion),
  getMode: ({ mode }) => mode,
  getTitle: (setup) => getSoloTitle(setup) + (setup.rival ? RACE_TITLE_SUFFIX : ''),
  isMilestone,
  isBlank: ({ tally, canUndo, canRedo }) => tally.pieces === 0 && !canUndo && !canRedo,
  // An edited board, or pieces that were undone, may be more work than the count shows.
  isShort: ({ tally, wasHelped }) => tally.pieces < MIN_PIECES_TO_KEEP && !wasHelped,
  describeProgress: ({ tally }) =>
    `${formatCount(tally.pieces, 'piece')}, ${formatCount(tally.lines, 'line')}`,
  getResult: getGameResult,
  assess(setup, result) {
    const { outcome, measure } = getMode(setup).ranking(result);
    const hasPresetStart = setup.queue.length > 0 || setup.board.length > 0 || setup.held !== null;
    const isRanked = measure && !result.helped && !hasPresetStart && !setup.drill && !setup.seeded;
    return isRanked ? { outcome, rank: { category: getSoloTitle(setup), ...measure } } : { outcome };
  },
};

/** How a match is stored, replayed and ranked. Outside `seats`, its result has the figures of seat 0. */
export const matchGameType: GameType<MatchSetup & Seeded, Match, schemas.MatchResult> = {
  game: 'tetris',
  version: TETRIS_RULES_VERSION,
  schemas: {
    setup: schemas.matchSetupSchema,
    command: schemas.matchCommandSchema,
    result: schemas.matchResultSchema,
  },
  create: (setup, rulesVersion) =>
    new (setup.remote ? RemoteMatch : Match)(setup, getMode(setup), rulesVersion),
  getMode: ({ mode }) => mode,
  getTitle: getMatchTitle,
  isWatchOnly: ({ remote }) => remote === true,
  isMilestone,
  isBlank: (match) => getMostHumanPieces(match) === 0,
  isShort: (match) => getMostHumanPieces(match) < MIN_PIECES_TO_KEEP,
  describeProgress: ({ state, games }) =>
    `${state.wins.join('-')}, ${formatCount(games[0].tally.pieces, 'piece')}`,
  addedFigures: ['sent', 'garbageCleared', 'seats'],
  getResult({ setup, state: { totals, wins, draws }, winner }) {
    const { time, sent, garbageCleared, ...figures } = totals[0];
    const rounds = {
      roundsWon: wins[0],
      roundsLost: sum(wins) - wins[0],
      roundsDrawn: draws,
      wins: [...wins],
    };
    const seats = setup.seats.map((seat, index) => getSeatResult(seat, totals[index]));
    return { ...figures, toppedOut: Boolean(winner), timeMs: time, ...rounds, sent, garbageCleared, seats };
  },
  assess: assessMatch,
};

function getSeatResult(
  { name, bot }: SeatSetup,
  { pieces, attack, sent, garbageCleared, time }: SeatTotals,
): schemas.SeatResult {
  return { name, isBot: bot !== undefined, pieces, attack, sent, garbageCleared, timeMs: time };
}

function getMostHumanPieces({ setup, state, games }: Match): number {
  return Math.max(
    ...setup.seats.map(({ bot }, seat) => (bot ? 0 : state.totals[seat].pieces + games[seat].tally.pieces)),
  );
}

/** Describes a match's result. Only a person's win can be a best, and shorter rounds rank higher. */
function assessMatch(
  setup: MatchSetup & Seeded,
  { roundsWon, roundsLost, roundsDrawn = 0, timeMs, wins = [roundsWon, roundsLost] }: schemas.MatchResult,
): Assessment {
  const { seats } = setup;
  const ranked = wins.toSorted((a, b) => b - a);
  if (ranked[0] === ranked[1]) return { outcome: `drawn ${ranked.join('-')}` };
  const winner = seats.at(wins.indexOf(ranked[0]));
  if (setup.remote) return { outcome: `${winner?.name} won ${ranked.join('-')}` };
  const hasOnePerson = seats.filter(({ bot }) => !bot).length === 1;
  if (hasOnePerson && winner?.bot) return { outcome: `lost ${wins.join('-')}` };
  const outcome = `${hasOnePerson ? '' : `${winner?.name} `}won ${ranked.join('-')}`;
  const value = Math.round(timeMs / (sum(wins) + roundsDrawn));
  // An outside bot's name does not say which program played, or at what strength.
  const isRanked = !winner?.bot && !setup.seeded && !seats.some(({ bot }) => bot?.isOutside);
  return isRanked ? { outcome, rank: { category: getMatchTitle(setup), value, unit: 'ms' } } : { outcome };
}
