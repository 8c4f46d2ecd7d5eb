import { type LogEntry, playEntry } from '../../../../core/Model';
import type {
  ClientGameDefinition,
  GameClient,
  GameClientContext,
} from '../../../../rooms/client/GameClient';
import type { Game } from '../../engine/Game';
import type { MatchCommand, MatchEvent } from '../../engine/match/Match';
import type { MatchSetup } from '../../engine/match/matchSetup';
import { RemoteMatch } from '../../engine/match/RemoteMatch';
import { getMode } from '../../modes';
import {
  createRoomMatchReplay,
  type TetrisInitialState,
  type TetrisMove,
  tetrisRoomGame,
  type TetrisUpdate,
} from '../tetrisRoomGame';
import { LocalSeat } from './LocalSeat';

/** A client's copy of the room's Tetris match, with a local board if the member has a seat. */
export class TetrisClient implements GameClient<TetrisUpdate> {
  readonly match: RemoteMatch;
  readonly localSeat: LocalSeat | undefined;
  /** Called with the new events whenever the client is up to date after receiving updates. */
  onChange: (events: readonly MatchEvent[]) => void = () => undefined;
  private readonly log: LogEntry<MatchCommand>[] = [];
  private pendingEvents: MatchEvent[] = [];
  private hasSeenPlay: boolean = false;

  constructor(
    private readonly initialState: TetrisInitialState,
    private readonly context: GameClientContext<TetrisMove>,
  ) {
    const { setup, origin, hasPreciseHandling } = initialState;
    const { seat } = context;
    this.match = new RemoteMatch(setup, getMode(setup));
    const channel = { ...context, getMatchTime: () => context.getServerTime() - origin };
    this.localSeat =
      seat === undefined ? undefined : new LocalSeat(this.match, seat, channel, hasPreciseHandling);
  }

  get setup(): MatchSetup {
    return this.match.setup;
  }

  get state(): RemoteMatch['state'] {
    return this.match.state;
  }

  /** The boards as this client knows them. The member's own board is ahead of the server's copy. */
  get games(): readonly Game[] {
    const { match, localSeat } = this;
    return localSeat ? match.games.with(localSeat.seat, localSeat.getGame()) : match.games;
  }

  onUpdates(updates: readonly TetrisUpdate[], isLatest: boolean): void {
    for (const update of updates) {
      if ('finishedAt' in update) this.saveReplay(update.finishedAt);
      else this.applyEntry(update);
    }
    if (!isLatest) return;
    const events = this.pendingEvents.splice(0);
    this.hasSeenPlay ||= !this.match.isOver;
    this.localSeat?.onMatchChange(events);
    this.onChange(events);
  }

  close(): void {
    this.localSeat?.close();
  }

  private applyEntry(entry: LogEntry<MatchCommand>): void {
    if (entry[0] < (this.log.at(-1)?.[0] ?? 0)) throw new Error('The log goes back in time.');
    this.log.push(entry);
    this.pendingEvents.push(...playEntry(this.match, entry));
  }

  /**
   * Saves the finished match for a player who saw it in progress. A player who joins after the end has it already, or
   * never saw it.
   */
  private saveReplay(finishedAt: string): void {
    const { initialState, match, log } = this;
    if (!match.isOver) throw new Error('The match has not ended.');
    if (this.localSeat && this.hasSeenPlay)
      this.context.saveReplay?.(createRoomMatchReplay(initialState, match, log, finishedAt));
    this.hasSeenPlay = false;
  }
}

/** The client half of Tetris in a room. */
export const tetrisClientDefinition: ClientGameDefinition<
  TetrisInitialState,
  TetrisUpdate,
  TetrisMove,
  TetrisClient
> = {
  ...tetrisRoomGame,
  createClient: (initialState, context) => new TetrisClient(initialState, context),
};
