import type { Shell } from '../../../ui/View';
import { createWorkerBot } from '../bot/Thinker';
import { BotSeat } from '../controllers/BotSeat';
import type { Place } from '../controllers/Seat';
import type { OpponentLevel } from '../modes/opponentLevels';
import { findBot } from '../tbp/outsideBots';
import { botTrouble } from '../ui/Routes';

/** Our bot, or the outside one of this name. Ours stands in for one that the user's settings and flags do not know. */
export function botSeatFor(shell: Shell, place: Place, level: OpponentLevel, outsideName?: string): BotSeat {
  const warn = (line: string): void => shell.notify(line, 'warning');
  const outside = outsideName && findBot(shell.settings, outsideName);
  if (outside) {
    const { OutsideSeat } =
      require('../controllers/OutsideSeat') as typeof import('../controllers/OutsideSeat');
    return new OutsideSeat(place, outside, shell.clock, level.msPerPiece, warn);
  }
  if (outsideName) warn(`Your settings name no bot ${outsideName}, so ${level.name} stands in.`);
  return new BotSeat(place, createWorkerBot(botTrouble(shell)), shell.clock, level);
}
