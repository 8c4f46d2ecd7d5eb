import type { AppContext } from '../../../ui/View';
import { createWorkerBot } from '../bot/AsyncBot';
import { BotSeat } from '../controllers/BotSeat';
import type { Place } from '../controllers/Seat';
import type { OpponentLevel } from '../modes/opponents';
import { findOutsideBot } from '../tbp/outsideBots';
import { botTrouble } from '../ui/Routes';

/** Our bot, or the outside one of this name. Ours stands in for one that the user's settings and flags do not know. */
export function botSeatFor(
  context: AppContext,
  place: Place,
  level: OpponentLevel,
  outsideName?: string,
): BotSeat {
  const warn = (line: string): void => context.notify(line, 'warning');
  const outside = outsideName && findOutsideBot(context.settings, outsideName);
  if (outside) {
    const { OutsideSeat } =
      require('../controllers/OutsideSeat') as typeof import('../controllers/OutsideSeat');
    return new OutsideSeat(place, outside, context.clock, level.msPerPiece, warn);
  }
  if (outsideName) warn(`Your settings name no bot ${outsideName}, so ${level.name} stands in.`);
  return new BotSeat(place, createWorkerBot(botTrouble(context)), context.clock, level);
}
