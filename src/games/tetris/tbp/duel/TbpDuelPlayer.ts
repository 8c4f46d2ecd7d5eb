import type { Clock } from '../../../../core/clock';
import type { Plan } from '../../bot/types';
import type { GameState } from '../../movegen/GameState';
import type { NamedBot } from '../outsideBots';
import { OutsideBot } from '../TbpClient';
import type { Duellist } from './Duel';

/** A duellist that plays through the protocol. After a forfeit it is started afresh. */
export class HostedBot implements Duellist {
  readonly name: string;
  private readonly command: string;
  private bot: OutsideBot | undefined;
  private moves: number = 0;
  private time: number = 0;

  constructor(
    { name, command }: NamedBot,
    private readonly ms: number,
    private readonly clock: Clock,
  ) {
    this.name = name;
    this.command = command;
  }

  /** From the position to the answer, which shows a bot that goes on thinking after it is asked. */
  get msAMove(): number | undefined {
    return this.moves > 0 ? this.time / this.moves : undefined;
  }

  async move(sight: GameState): Promise<Plan> {
    const { clock } = this;
    try {
      this.bot ??= new OutsideBot(this.command, clock);
      await this.bot.ready;
      const from = clock.now();
      const plan = await this.bot.move(sight, this.ms);
      this.time += clock.now() - from;
      this.moves++;
      return plan;
    } catch (error) {
      this.close();
      throw error;
    }
  }

  close(): void {
    this.bot?.close();
    this.bot = undefined;
  }
}
