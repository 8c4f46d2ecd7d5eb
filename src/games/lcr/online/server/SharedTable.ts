import type { Cancel, Clock } from '../../../../core/clock';
import { generateSecretSeed } from '../../../../rooms/codes';
import { ROOM_LIMITS } from '../../../../rooms/limits';
import { includesMemberName } from '../../../../rooms/names';
import { PhoneAccess } from '../../../../rooms/PhoneAccess';
import { AccessControl } from '../../../../rooms/server/AccessControl';
import type { GameServer, GameServerContext, MoveSender } from '../../../../rooms/server/GameServer';
import { Room } from '../../../../rooms/server/Room';
import type { Member } from '../../../../rooms/server/Roster';
import type { GameStore } from '../../../../storage/GameStore';
import { PLAYER_COUNT_RANGE } from '../../model/LcrSetup';
import type { TableController } from '../../table/TableController';
import type { LcrMove, LcrUpdate } from '../lcrRoomGame';
import { lcrServerDefinition } from './LcrServer';
import { checkMayPlay, isStale } from './moveChecks';
import { TablePublisher } from './TablePublisher';

/**
 * The name of the member who stands for the table's own screen, and leads the room without a seat.
 * Its comma keeps it apart from every player's name.
 */
export const TABLE_HOST_NAME = 'The host, at the table';

export interface SharedTableOptions {
  readonly clock: Clock;
  readonly store: GameStore;
  readonly code: string;
  readonly defaultPort: number;
  /** Called after the server has started or stopped listening. */
  readonly onAccessChange: () => void;
}

/**
 * A room for phones around a table that is played at this keyboard. The table stays in charge of the evening: the room
 * publishes whichever game it is given, and passes the phones' moves to that game's controller.
 */
export class SharedTable {
  readonly room: Room;
  readonly phones: PhoneAccess;
  private server: SharedGameServer | undefined;

  constructor({ clock, store, code, defaultPort, onAccessChange }: SharedTableOptions) {
    this.room = new Room({
      games: [lcrServerDefinition],
      clock,
      store,
      roomId: '',
      newSeed: generateSecretSeed,
      // There is no SSH server, so only the code means anything.
      invitation: { code, hosts: [''], port: 0, fingerprint: '', isLocal: true },
    });
    this.room.roster.add(TABLE_HOST_NAME, 'host').isWatching = true;
    this.phones = new PhoneAccess(this.room, {
      accessControl: new AccessControl(code, clock, ROOM_LIMITS),
      limits: ROOM_LIMITS,
      defaultPort,
      onChange: onAccessChange,
    });
  }

  /** Shows phones another game. A phone that has no seat in it watches, until it asks to play again. */
  follow(controller: TableController): void {
    const { roster } = this.room;
    const { players } = controller.game.table;
    for (const member of roster.members.filter(({ kind }) => kind === 'local')) {
      member.isWatching = !includesMemberName(players, member.name);
      if (member.isWatching && !member.phone) roster.remove(member);
    }
    this.publish(controller);
  }

  /** Returns `players` with those who have joined by phone, and without those who have asked to sit out. */
  getNextPlayers(players: readonly string[]): readonly string[] {
    const { roster } = this.room;
    const withPhone = roster.members.filter(({ phone }) => phone);
    const watchers = withPhone.filter(({ isWatching }) => isWatching).map(({ name }) => name);
    const newcomers = withPhone.map(({ name }) => name).filter((name) => !includesMemberName(players, name));
    const next = [...players, ...newcomers].filter((name) => !includesMemberName(watchers, name));
    return next.length < PLAYER_COUNT_RANGE.min ? players : next.slice(0, PLAYER_COUNT_RANGE.max);
  }

  /** Tells the phones why, and closes the room. Resolves once every connection has closed. */
  close(reason: string): Promise<void> {
    this.room.close(reason);
    return this.phones.close();
  }

  private publish(controller: TableController): void {
    const { room } = this;
    const getMember = (name: string): Member =>
      room.roster.findByName(name) ?? room.roster.add(name, 'local');
    this.server?.close();
    room.gameManager.startWith(
      controller.game.table.players.map(getMember),
      (context) => (this.server = new SharedGameServer(context, controller, () => this.publish(controller))),
    );
    room.invalidateLobby();
  }
}

/** Serves one game that the table's own screen starts, saves and ends. */
class SharedGameServer implements GameServer<LcrMove> {
  private readonly publisher: TablePublisher;
  private readonly stopListening: Cancel;

  /** `onSeatsChange` is called when a latecomer joins or that is undone, since a game's seats are published once. */
  constructor(
    context: GameServerContext<unknown, LcrUpdate>,
    private readonly controller: TableController,
    onSeatsChange: () => void,
  ) {
    const { session, game } = controller;
    const seatCount = game.table.players.length;
    this.publisher = new TablePublisher(context, session);
    this.stopListening = session.runner.addListener(() => {
      const { players } = game.table;
      if (players.length > seatCount) context.setWatching(players[seatCount], false);
      if (players.length !== seatCount) onSeatsChange();
    });
  }

  get isOver(): boolean {
    return this.controller.game.isOver;
  }

  onMove(sender: MoveSender, move: LcrMove): void {
    if ('end' in move || isStale(sender, move.seen, this.publisher)) return;
    checkMayPlay(sender, move.play, this.controller.session);
    this.controller.play(move.play);
  }

  /** Does nothing, because the table starts its own games. */
  start(): void {}

  /** Does nothing, because the table has its own way for a player to leave. */
  vacateSeat(): void {}

  close(): void {
    this.stopListening();
    this.publisher.close();
  }
}
