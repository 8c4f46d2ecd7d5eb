import { createInitialModel, createReplay, type Replay } from '../../../../core/GameType';
import { type LogEntry, playEntry } from '../../../../core/Model';
import { sum } from '../../../../core/numbers';
import { getNextSeed } from '../../../../core/Random';
import type { MovePlan } from '../../bot/Bot';
import type { Command } from '../../engine/commands';
import { COUNTDOWN_MS } from '../../engine/GameSetup';
import type { Match, MatchCommand } from '../../engine/match/Match';
import type { MatchSetup } from '../../engine/match/matchSetup';
import { DEFAULT_RULES } from '../../engine/rules';
import type { RuleSet } from '../../engine/rules/RuleSet';
import { BOT_MATCH_MODE, createMatchSetup } from '../../modes';
import { OPPONENT_RANGE } from '../../modes/opponents';
import { type GameState, getGameState } from '../../movegen/GameState';
import { matchGameType } from '../../replays/gameTypes';
import { ForfeitError } from '../messages';

export interface DuelPlayer {
  readonly name: string;
  /** Returns the player's move, or rejects with a `ForfeitError`. */
  move(state: GameState): Promise<MovePlan>;
}

export interface DuelRound {
  /** The match as it ended. */
  readonly match: Match;
  readonly replay: Replay<MatchSetup, Match>;
  readonly forfeit?: { readonly seat: number; readonly line: string };
}

/** The game time for one seat's keys. Two turns are shorter than the lock delay, so no piece locks by itself. */
const TURN_MS = 200;

/**
 * Plays one round. The seats take turns, and the game clock stands still while they think. The round is drawn after
 * `pieces` each.
 */
async function playDuelRound(
  seats: readonly DuelPlayer[],
  seed: number,
  pieces: number,
  rules: RuleSet,
  onPiece?: (placed: number) => void,
): Promise<DuelRound> {
  const setup: MatchSetup = {
    ...createMatchSetup(BOT_MATCH_MODE, seed, { rules: rules.id, rounds: 1 }),
    pieces,
    seats: seats.map(({ name }) => ({ name, level: 1, bot: { skill: OPPONENT_RANGE.max, isOutside: true } })),
  };
  const start = createReplay(matchGameType, setup, new Date());
  const match = createInitialModel(start);
  const log: LogEntry<MatchCommand>[] = [];
  const play = (time: number, seat: number, command: Command): void => {
    if (match.isOver) return;
    const entry = [time, { seat, command }] as const;
    log.push(entry);
    playEntry(match, entry);
    if (match.nextDelivery) play(time, match.nextDelivery.seat, match.nextDelivery.command);
  };

  let forfeit: DuelRound['forfeit'];
  match.advanceTo(COUNTDOWN_MS);
  for (let turn = 0; !match.isOver; turn++) {
    const [seat, time] = [turn % seats.length, COUNTDOWN_MS + turn * TURN_MS];
    const state = getGameState(match.games[seat]);
    if (!state) throw new Error('A board in play has no piece.');
    try {
      const { keys } = await seats[seat].move(state);
      keys.forEach((key, index) => play(time + Math.ceil((TURN_MS * (index + 1)) / keys.length), seat, key));
      onPiece?.(match.games[seat].tally.pieces);
    } catch (error) {
      if (!(error instanceof ForfeitError)) throw error;
      forfeit = { seat, line: error.describe(seats[seat].name) };
      play(time, seat, 'end');
    }
  }
  const finish = { finishedAt: new Date().toISOString(), result: matchGameType.getResult(match, setup) };
  return { match, replay: { ...start, practice: true, log, finish }, forfeit };
}

export interface DuelScore {
  wins: number;
  forfeits: number;
  pieces: number;
  attack: number;
  /** The game time in milliseconds, which leaves out thinking. */
  time: number;
}

/** The z-score for 95% confidence. */
const Z = 1.96;

/**
 * Plays rounds between two bots, and keeps their scores. Each seed is played twice, so that each bot moves first
 * once.
 */
export class Duel {
  readonly scores: readonly DuelScore[];
  rounds: number = 0;

  constructor(
    readonly bots: readonly [DuelPlayer, DuelPlayer],
    private seed: number,
    private readonly pieces: number,
    private readonly rules: RuleSet = DEFAULT_RULES,
  ) {
    this.scores = bots.map(() => ({ wins: 0, forfeits: 0, pieces: 0, attack: 0, time: 0 }));
  }

  get decidedRounds(): number {
    return sum(this.scores.map(({ wins }) => wins));
  }

  get draws(): number {
    return this.rounds - this.decidedRounds;
  }

  /** The first bot's share of the decided rounds, with Wilson's interval, which holds for few rounds too. */
  get winShare(): { readonly won: number; readonly low: number; readonly high: number } | undefined {
    const { decidedRounds } = this;
    if (decidedRounds === 0) return undefined;
    const won = this.scores[0].wins / decidedRounds;
    const middle = (won * decidedRounds + Z ** 2 / 2) / (decidedRounds + Z ** 2);
    const margin = (Z * Math.sqrt(decidedRounds * won * (1 - won) + Z ** 2 / 4)) / (decidedRounds + Z ** 2);
    return { won, low: Math.max(0, middle - margin), high: Math.min(1, middle + margin) };
  }

  /** Plays the next round. `onPiece` is called with the number of pieces that a board has placed. */
  async playNextRound(onPiece?: (placed: number) => void): Promise<DuelRound> {
    const isSwapped = this.rounds % 2 === 1;
    const order = isSwapped ? [1, 0] : [0, 1];
    const seats = order.map((bot) => this.bots[bot]);
    const round = await playDuelRound(seats, this.seed, this.pieces, this.rules, onPiece);
    order.forEach((bot, seat) => {
      const [score, totals] = [this.scores[bot], round.match.state.totals[seat]];
      score.wins += Number(round.match.winner === seat);
      score.forfeits += Number(round.forfeit?.seat === seat);
      score.pieces += totals.pieces;
      score.attack += totals.attack;
      score.time += totals.time;
    });
    this.rounds++;
    if (isSwapped) this.seed = getNextSeed(this.seed);
    return round;
  }
}
