import type { LCRGame } from '../../model/LCRGame';
import { Chances } from '../../odds/Chances';
import { LiveOdds } from '../../odds/LiveOdds';
import type { Position } from '../../odds/types';
import { nameOf, type TablePost } from '../messages';

/** An estimate is told again only once its margin is this many times smaller: each telling redraws every screen. */
const WORTH_TELLING = 4;

const rounded = (chance: number): number => Math.min(1, Math.max(0, Number(chance.toFixed(6))));

/** Works out a table's odds once, for everyone in the room. */
export class OddsCrier {
  private readonly live: LiveOdds;
  private readonly chances: Chances;
  private readonly toldMargins: WeakMap<Position, number> = new WeakMap();

  constructor(
    game: LCRGame,
    private readonly post: (post: TablePost) => void,
    onError: (error: unknown) => void,
  ) {
    this.live = new LiveOdds(() => this.cry(), onError);
    this.chances = new Chances(game, this.live);
  }

  /** Call after the game has changed. */
  follow(): void {
    this.chances.follow();
  }

  close(): void {
    this.chances.close();
  }

  private cry(): void {
    for (const position of this.chances.open) {
      const [odds, told = Infinity] = [this.live.oddsOf(position), this.toldMargins.get(position)];
      if (!odds || odds.margin * WORTH_TELLING >= told) continue;
      this.toldMargins.set(position, odds.margin);
      const chances = { win: odds.win.map(rounded), noWinner: rounded(odds.noWinner) };
      this.post({
        position: nameOf(position),
        odds: { ...odds, ...chances, margin: Math.min(1, odds.margin) },
      });
    }
  }
}
