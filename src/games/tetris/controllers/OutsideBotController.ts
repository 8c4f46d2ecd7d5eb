import type { Clock } from '../../../core/clock';
import type { OutsideBot } from '../tbp/outsideBots';
import { TbpBot } from '../tbp/TbpBot';
import { BotController } from './BotController';
import type { ControlledBoard } from './Controller';

/**
 * Lets another program play a board over the Tetris Bot Protocol. If the program fails, it forfeits and `warn`
 * receives the reason.
 */
export class OutsideBotController extends BotController {
  private readonly tbpBot: TbpBot;

  constructor(
    board: ControlledBoard,
    { name, command }: OutsideBot,
    clock: Clock,
    msPerPiece: number,
    warn: (line: string) => void,
  ) {
    const bot = new TbpBot({
      command,
      clock,
      msPerPiece: () => 1000 / this.pace,
      onForfeit(forfeit) {
        board.send('end');
        warn(forfeit.describe(name));
      },
    });
    super(board, bot, clock, { effort: 0, msPerPiece });
    this.tbpBot = bot;
  }

  override start(): void {
    this.tbpBot.start();
    super.start();
  }
}
