import { sum } from '../../../../core/numbers';
import { getNextSeed } from '../../../../core/Random';
import { type Duellist, playRound, type Round } from './playRound';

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
