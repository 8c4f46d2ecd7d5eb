import { sum } from '../dist/core/numbers';
import type { Bot, BotStrength, MovePlan } from '../dist/games/tetris/bot/Bot';
import { createBot } from '../dist/games/tetris/bot/createBot';
import type { DuelPlayer } from '../dist/games/tetris/tbp/duel/Duel';
import { ForfeitError } from '../dist/games/tetris/tbp/messages';
import type { GameState } from '../src/games/tetris/movegen/GameState';

/** Returns the milliseconds of CPU time that this process has used. */
export const getCpuTime = (): number => sum(Object.values(process.cpuUsage())) / 1000;

/** A duel player that runs in this process. Unlike a bot behind the protocol, it sees the incoming garbage. */
export class InProcessBot implements DuelPlayer {
  private readonly times: number[] = [];

  constructor(
    readonly name: string,
    private readonly strength: BotStrength,
    private readonly player: Bot = createBot(),
  ) {}

  get msPerMove(): number {
    return sum(this.times) / this.times.length;
  }

  async move(state: GameState): Promise<MovePlan> {
    const before = getCpuTime();
    const plan = this.player(state, this.strength);
    this.times.push(getCpuTime() - before);
    if (!plan) throw new ForfeitError('found no move');
    return plan;
  }
}
