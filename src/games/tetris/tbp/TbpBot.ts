import type { Clock } from '../../../core/clock';
import type { AsyncBot, PlanCallback } from '../bot/AsyncBot';
import type { BotStrength } from '../bot/Bot';
import type { GameState } from '../movegen/GameState';
import { ForfeitError } from './messages';
import { TbpClient } from './TbpClient';

/** The longest that a bot may think, because some bots' memory grows for as long as they do. */
const MAX_THINK_MS = 300;

export interface TbpBotOptions {
  readonly command: string;
  readonly clock: Clock;
  /** Returns the time for each piece. The bot thinks for half of it, which leaves the rest for the keys. */
  readonly msPerPiece: () => number;
  readonly onForfeit: (forfeit: ForfeitError) => void;
}

/** An outside bot in a live game. After a forfeit, the next request starts it again. */
export class TbpBot implements AsyncBot {
  private client: TbpClient | undefined;

  constructor(private readonly options: TbpBotOptions) {}

  /** Starts the bot ahead of its first piece. */
  start(): TbpClient {
    return (this.client ??= new TbpClient(this.options.command, this.options.clock));
  }

  requestPlan(state: GameState, _strength: BotStrength, answer: PlanCallback): void {
    const { msPerPiece, onForfeit } = this.options;
    this.start()
      .move(state, Math.min(msPerPiece() / 2, MAX_THINK_MS))
      .then(answer, (error: unknown) => {
        if (!(error instanceof ForfeitError)) throw error;
        this.close();
        onForfeit(error);
      });
  }

  cancel(): void {
    this.client?.cancel();
  }

  close(): void {
    this.client?.close();
    this.client = undefined;
  }
}
