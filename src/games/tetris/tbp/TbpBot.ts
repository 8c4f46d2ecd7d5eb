import type { Clock } from '../../../core/clock';
import type { Answer, Mind } from '../bot/Thinker';
import type { Strength } from '../bot/types';
import type { GameState } from '../movegen/GameState';
import { Forfeit } from './messages';
import { OutsideBot } from './TbpClient';

/** Some bots' memory grows for as long as they think. */
const LONGEST_THOUGHT = 300;

export interface OutsideOptions {
  readonly command: string;
  readonly clock: Clock;
  /** The bot thinks for half of it, which leaves the rest for the keys. */
  readonly msPerPiece: () => number;
  readonly onForfeit: (forfeit: Forfeit) => void;
}

/** An outside bot in a live game. After a forfeit, the next question starts it afresh. */
export class OutsideMind implements Mind {
  private bot: OutsideBot | undefined;

  constructor(private readonly options: OutsideOptions) {}

  /** Starts the bot ahead of its first piece. */
  wake(): OutsideBot {
    return (this.bot ??= new OutsideBot(this.options.command, this.options.clock));
  }

  think(sight: GameState, _strength: Strength, answer: Answer): void {
    const { msPerPiece, onForfeit } = this.options;
    this.wake()
      .move(sight, Math.min(msPerPiece() / 2, LONGEST_THOUGHT))
      .then(answer, (error: unknown) => {
        if (!(error instanceof Forfeit)) throw error;
        this.close();
        onForfeit(error);
      });
  }

  cancel(): void {
    this.bot?.rest();
  }

  close(): void {
    this.bot?.close();
    this.bot = undefined;
  }
}
