import type { Clock } from '../../../../core/clock';
import type { MovePlan } from '../../bot/Bot';
import type { GameState } from '../../movegen/GameState';
import type { OutsideBot } from '../outsideBots';
import { TbpClient } from '../TbpClient';
import type { DuelPlayer } from './Duel';

/** A player in a duel that is an outside bot. After a forfeit it is started again. */
export class TbpDuelPlayer implements DuelPlayer {
  readonly name: string;
  private readonly command: string;
  private client: TbpClient | undefined;
  private moves: number = 0;
  private totalMs: number = 0;

  constructor(
    { name, command }: OutsideBot,
    private readonly ms: number,
    private readonly clock: Clock,
  ) {
    this.name = name;
    this.command = command;
  }

  /** The mean time from a position to its answer, which shows a bot that goes on thinking after it is asked. */
  get msPerMove(): number | undefined {
    return this.moves > 0 ? this.totalMs / this.moves : undefined;
  }

  async move(state: GameState): Promise<MovePlan> {
    const { clock } = this;
    try {
      this.client ??= new TbpClient(this.command, clock);
      await this.client.ready;
      const startedAt = clock.now();
      const plan = await this.client.move(state, this.ms);
      this.totalMs += clock.now() - startedAt;
      this.moves++;
      return plan;
    } catch (error) {
      this.close();
      throw error;
    }
  }

  close(): void {
    this.client?.close();
    this.client = undefined;
  }
}
