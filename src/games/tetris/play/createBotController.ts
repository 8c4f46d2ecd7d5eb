import type { AppContext } from '../../../ui/View';
import { createWorkerBot } from '../bot/AsyncBot';
import { BotController } from '../controllers/BotController';
import type { ControlledBoard } from '../controllers/Controller';
import type { OpponentLevel } from '../modes/opponents';
import { findOutsideBot } from '../tbp/outsideBots';
import { createBotErrorHandler } from '../ui/TetrisViews';

/**
 * Creates a controller for the built-in bot, or for the outside bot called `outsideName`.
 * If the user's settings and flags define no such bot, the built-in bot plays instead.
 */
export function createBotController(
  context: AppContext,
  board: ControlledBoard,
  level: OpponentLevel,
  outsideName?: string,
): BotController {
  const warn = (line: string): void => context.notify(line, 'warning');
  const outsideBot = outsideName && findOutsideBot(context.settings, outsideName);
  if (outsideBot) {
    const { OutsideBotController } =
      require('../controllers/OutsideBotController') as typeof import('../controllers/OutsideBotController');
    return new OutsideBotController(board, outsideBot, context.clock, level.msPerPiece, warn);
  }
  if (outsideName) warn(`Your settings name no bot ${outsideName}, so ${level.name} stands in.`);
  return new BotController(board, createWorkerBot(createBotErrorHandler(context)), context.clock, level);
}
