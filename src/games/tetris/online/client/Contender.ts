import type { Place } from '../../controllers/Seat';
import type { Command } from '../../engine/commands';
import type { GameEvent } from '../../engine/events';
import type { Game } from '../../engine/Game';
import type { MatchEvent } from '../../engine/match/Match';
import type { RemoteMatch } from '../../engine/match/RemoteMatch';
import { type Outlet, OwnBoard } from './OwnBoard';

/** One seat of a remote match, at its player's end: it gives them a board of their own for each round. */
export class Contender implements Place {
  /** Hears when a round has begun for this seat, or has ended. */
  onBoard: () => void = () => undefined;
  onEvents: (events: readonly GameEvent[]) => void = () => undefined;
  /** Set while the room has it in play. */
  private board: OwnBoard | undefined;

  constructor(
    private readonly match: RemoteMatch,
    readonly seat: number,
    private readonly outlet: Outlet,
  ) {}

  game(): Game {
    return this.board?.game ?? this.match.games[this.seat];
  }

  isInPlay(): boolean {
    return this.board?.game.isOver === false;
  }

  catchUp(): void {
    this.board?.catchUp();
  }

  send(command: Command): void {
    this.board?.apply(command);
  }

  /** Call after the match has changed, with its events. */
  follow(events: readonly MatchEvent[]): void {
    const { match, seat, outlet } = this;
    if (this.board?.isWanted) return this.board.follow(events);
    this.close();
    if (match.state.roundResult || match.games[seat].isOver) return;
    this.board = new OwnBoard(match, seat, outlet, (own) => this.onEvents(own));
    this.onBoard();
    this.board.follow([]);
  }

  close(): void {
    const { board } = this;
    if (!board) return;
    this.board = undefined;
    board.stop();
    this.onBoard();
  }
}
