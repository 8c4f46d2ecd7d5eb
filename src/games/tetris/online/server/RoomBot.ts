import { createWorkerBot } from '../../bot/AsyncBot';
import { BotSeat } from '../../controllers/BotSeat';
import type { MatchEvent } from '../../engine/match/Match';
import type { RemoteMatch } from '../../engine/match/RemoteMatch';
import { OPPONENT_LEVELS } from '../../modes/opponents';
import { Contender } from '../client/Contender';
import type { Outlet } from '../client/OwnBoard';

/** A bot in a room's match. It runs a board of its own and reports it, as a guest does. */
export class RoomBot {
  private readonly contender: Contender;
  private readonly player: BotSeat;

  constructor(match: RemoteMatch, seat: number, outlet: Outlet, onError: (error: unknown) => void) {
    const level = OPPONENT_LEVELS[(match.setup.seats[seat].bot?.skill ?? 1) - 1];
    this.contender = new Contender(match, seat, outlet);
    this.player = new BotSeat(this.contender, createWorkerBot(onError), outlet.clock, level);
    this.contender.onBoard = this.contender.onEvents = () => this.player.hear();
  }

  follow(events: readonly MatchEvent[]): void {
    this.contender.follow(events);
  }

  close(): void {
    this.contender.close();
    this.player.close();
  }
}
