import { findGameType } from '../../src/cli/program';
import { GAMES } from '../../src/games';
import type { LcrClient } from '../../src/games/lcr/online/client/LcrClient';
import type { TetrisClient } from '../../src/games/tetris/online/client/TetrisClient';
import { NoAnswerError } from '../../src/rooms/client/Reconnector';
import { RoomClient } from '../../src/rooms/client/RoomClient';
import { Room } from '../../src/rooms/server/Room';
import { loadClientDefinitions, loadServerDefinitions } from '../../src/rooms/ui/RoomCapableGame';
import { GameStore } from '../../src/storage/GameStore';
import { FakeClock } from './FakeClock';
import { FakeConnection } from './FakeConnection';
import { createTempFolder } from './folders';

export const ROOM_GAMES = loadClientDefinitions(GAMES);
const INVITATION = {
  code: 'testcode',
  hosts: ['127.0.0.1'],
  port: 1,
  fingerprint: 'SHA256:x',
  isLocal: true,
};

const openRooms = new Set<TestRoom>();
afterEach(() => openRooms.forEach((room) => room.close()));

/** A client at the far end of a fake connection, with its own store. */
export class TestGuest {
  readonly client: RoomClient;
  readonly store: GameStore;
  readonly notices: string[] = [];
  connection!: FakeConnection;
  /** Reconnecting fails with `reconnectError` until this time. */
  offlineUntil = 0;
  reconnectError = new NoAnswerError();

  constructor(
    private readonly room: TestRoom,
    private readonly delay: () => number,
    private readonly isHost: boolean,
    /** Whether the guest names no features, as a client of an earlier release does. */
    isEarlierRelease: boolean,
    private readonly isPhone: boolean,
  ) {
    const { clock } = room;
    this.store = new GameStore(createTempFolder(), findGameType, clock);
    const games = ROOM_GAMES.filter(({ allowsLocalPlayers }) => allowsLocalPlayers || !isPhone);
    this.client = new RoomClient({
      games: isEarlierRelease ? games.map((game) => ({ ...game, features: [] })) : games,
      unplayableGames: ROOM_GAMES,
      clock,
      transport: this.connect(),
      reconnect: async () => {
        if (clock.now() < this.offlineUntil) throw this.reconnectError;
        return this.connect();
      },
      saveReplay: (replay) => this.store.addFinishedGame(replay),
    });
    this.client.onNotice = (text) => this.notices.push(text);
  }

  get lcr() {
    return this.client.subscription!.gameClient as LcrClient;
  }

  get tetris() {
    return this.client.subscription!.gameClient as TetrisClient;
  }

  get names() {
    return this.client.lobby!.members.map(({ name }) => name);
  }

  getMember(name: string) {
    return this.client.lobby!.members.find((member) => member.name === name)!;
  }

  /** Sends a move directly, as a modified client might. */
  sendRawMove(move: unknown) {
    this.connection.clientEnd.send(
      JSON.stringify({ type: 'move', game: this.client.subscription!.id, move }),
    );
  }

  disconnectFor(ms: number) {
    this.offlineUntil = this.room.clock.now() + ms;
    this.connection.disconnect();
  }

  private connect() {
    this.connection = new FakeConnection(this.room.clock, this.delay);
    if (this.isPhone) this.room.room.addPhone(this.connection.serverEnd);
    else this.room.room.addConnection(this.connection.serverEnd, this.isHost);
    return this.connection.clientEnd;
  }
}

/** A room with no port and no screens, on a fake clock. */
export class TestRoom {
  readonly clock = new FakeClock();
  readonly store = new GameStore(createTempFolder(), findGameType, this.clock);
  readonly room: Room;
  private readonly guests: TestGuest[] = [];

  constructor({ seed = 1, startsAt }: { seed?: number; startsAt?: number } = {}) {
    const { clock, store } = this;
    const options = {
      games: loadServerDefinitions(GAMES),
      clock,
      store,
      roomId: 'test-room-id',
      invitation: INVITATION,
      startsAt,
    };
    this.room = new Room({ ...options, newSeed: () => seed++ });
    openRooms.add(this);
  }

  async join(
    name: string,
    {
      delay = (): number => 1,
      isHost = false,
      isEarlierRelease = false,
      isPhone = false,
      key = undefined as string | undefined,
    } = {},
  ) {
    const guest = new TestGuest(this, delay, isHost, isEarlierRelease, isPhone);
    this.guests.push(guest);
    guest.client.join(name, key);
    await this.wait(20 + 2 * delay());
    return guest;
  }

  /** Connects a phone that has not given a name yet. */
  async connectPhone() {
    const phone = new TestGuest(this, () => 1, false, false, true);
    this.guests.push(phone);
    await this.wait();
    return phone;
  }

  /** Joins a guest under each name. The first is the host. */
  async joinAll(...names: string[]) {
    const guests = [];
    for (const name of names) guests.push(await this.join(name, { isHost: guests.length === 0 }));
    return guests;
  }

  async startGame(leader: TestGuest, game: string, options: Record<string, string | number | boolean> = {}) {
    const gameOptions = Object.entries(options).map(([key, value]) => ({ key, value }));
    leader.client.sendCommand({ do: 'choose', game, options: gameOptions });
    leader.client.sendCommand({ do: 'start' });
    await this.wait();
  }

  /** Advances the clock in short steps, and lets promises settle between them. */
  async wait(ms = 20, stepMs = ms > 2000 ? 50 : 5) {
    for (let remainingMs = ms; remainingMs > 0; remainingMs -= stepMs) {
      this.clock.advance(Math.min(stepMs, remainingMs));
      for (let turn = 0; turn < 3; turn++) await Promise.resolve();
    }
  }

  close() {
    openRooms.delete(this);
    this.room.close('Closed.');
    for (const { client } of this.guests) client.close();
  }
}
