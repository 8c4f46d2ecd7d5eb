import type { Shell } from '../../../../ui/View';
import type { OpponentLevel } from '../../bot/levels';
import { createWorkerBot } from '../../bot/Thinker';
import { findBot } from '../../outsideBots';
import { BotSeat } from '../../seats/BotSeat';
import type { Place } from '../../seats/Seat';
import { botTrouble } from '../Routes';

/** Our bot, or the outside one of this name. Ours stands in for one that the user's settings and flags do not know. */
export function botSeatFor(shell: Shell, place: Place, level: OpponentLevel, outsideName?: string): BotSeat {
  const warn = (line: string): void => shell.notify(line, 'warning');
  const outside = outsideName && findBot(shell.settings, outsideName);
  if (outside) {
    const { OutsideSeat } = require('../../seats/OutsideSeat') as typeof import('../../seats/OutsideSeat');
    return new OutsideSeat(place, outside, shell.clock, level.msPerPiece, warn);
  }
  if (outsideName) warn(`Your settings name no bot ${outsideName}, so ${level.name} stands in.`);
  return new BotSeat(place, createWorkerBot(botTrouble(shell)), shell.clock, level);
}
