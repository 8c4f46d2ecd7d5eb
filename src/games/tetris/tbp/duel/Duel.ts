import { createInitialModel, createReplay, type Replay } from '../../../../core/GameType';
import { type LogEntry, playEntry } from '../../../../core/Model';
import { sum } from '../../../../core/numbers';
import { getNextSeed } from '../../../../core/Random';
import type { Plan } from '../../bot/types';
import type { Command } from '../../engine/commands';
import { COUNTDOWN_MS } from '../../engine/GameSetup';
import type { Match, MatchCommand } from '../../engine/match/Match';
import type { MatchSetup } from '../../engine/match/matchSetup';
import { BOT_MATCH_MODE } from '../../modes';
import { OPPONENTS } from '../../modes/opponents';
import { type GameState, getGameState } from '../../movegen/GameState';
import { matchGameType } from '../../replays/gameTypes';
import { Forfeit } from '../messages';

export interface Duellist {
  readonly name: string;
  /** May throw a `Forfeit`. */
  move(sight: GameState): Promise<Plan>;
}

export interface Round {
  /** As it ended. */
  readonly match: Match;
  readonly replay: Replay<MatchSetup, Match>;
  readonly forfeit?: { readonly seat: number; readonly line: string };
}

/** Game time for one seat's keys. Two turns are shorter than the lock delay, so no piece locks by itself. */
const TURN = 200;

/** The seats take turns, on a game clock that stands still while they think. It is drawn after `pieces` each. */
export async function playRound(
  seats: readonly Duellist[],
  seed: number,
  pieces: number,
  onPiece?: (placed: number) => void,
): Promise<Round> {
  const setup: MatchSetup = {
    mode: BOT_MATCH_MODE.name,
    seed,
    rounds: 1,
    pieces,
    seats: seats.map(({ name }) => ({ name, level: 1, bot: { skill: OPPONENTS.max, isOutside: true } })),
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

  let forfeit: Round['forfeit'];
  match.advanceTo(COUNTDOWN_MS);
  for (let turn = 0; !match.isOver; turn++) {
    const [seat, time] = [turn % seats.length, COUNTDOWN_MS + turn * TURN];
    const sight = getGameState(match.games[seat]);
    if (!sight) throw new Error('A board in play has no piece.');
    try {
      const { keys } = await seats[seat].move(sight);
      keys.forEach((key, index) => play(time + Math.ceil((TURN * (index + 1)) / keys.length), seat, key));
      onPiece?.(match.games[seat].tally.pieces);
    } catch (error) {
      if (!(error instanceof Forfeit)) throw error;
      forfeit = { seat, line: error.lineFor(seats[seat].name) };
      play(time, seat, 'end');
    }
  }
  const finish = { finishedAt: new Date().toISOString(), result: matchGameType.getResult(match, setup) };
  return { match, replay: { ...start, practice: true, log, finish }, forfeit };
}

export interface Score {
  wins: number;
  forfeits: number;
  pieces: number;
  attack: number;
}

/** For 95% confidence. */
const Z = 1.96;

/** Rounds between two bots, and their tally. Each seed is played twice, with each bot moving first once. */
export class Duel {
  readonly scores: readonly Score[];
  rounds: number = 0;

  constructor(
    readonly bots: readonly [Duellist, Duellist],
    private seed: number,
    private readonly pieces: number,
  ) {
    this.scores = bots.map(() => ({ wins: 0, forfeits: 0, pieces: 0, attack: 0 }));
  }

  get decided(): number {
    return sum(this.scores.map(({ wins }) => wins));
  }

  get draws(): number {
    return this.rounds - this.decided;
  }

  /** The first bot's share of the decided rounds, with Wilson's interval, which holds for few rounds too. */
  get share(): { readonly won: number; readonly low: number; readonly high: number } | undefined {
    const { decided } = this;
    if (decided === 0) return undefined;
    const won = this.scores[0].wins / decided;
    const middle = (won * decided + Z ** 2 / 2) / (decided + Z ** 2);
    const margin = (Z * Math.sqrt(decided * won * (1 - won) + Z ** 2 / 4)) / (decided + Z ** 2);
    return { won, low: Math.max(0, middle - margin), high: Math.min(1, middle + margin) };
  }

  /** `onPiece` hears how many pieces a board has placed. */
  async playRound(onPiece?: (placed: number) => void): Promise<Round> {
    const isSwapped = this.rounds % 2 === 1;
    const order = isSwapped ? [1, 0] : [0, 1];
    const seats = order.map((bot) => this.bots[bot]);
    const round = await playRound(seats, this.seed, this.pieces, onPiece);
    order.forEach((bot, seat) => {
      const [score, totals] = [this.scores[bot], round.match.state.totals[seat]];
      score.wins += Number(round.match.winner === seat);
      score.forfeits += Number(round.forfeit?.seat === seat);
      score.pieces += totals.pieces;
      score.attack += totals.attack;
    });
    this.rounds++;
    if (isSwapped) this.seed = getNextSeed(this.seed);
    return round;
  }
}
