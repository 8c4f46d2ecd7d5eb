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

const open = new Set<TestRoom>();
afterEach(() => open.forEach((room) => room.close()));

/** Somebody at the far end of a line, with records of their own. */
export class Guest {
  readonly client: RoomClient;
  readonly store: GameStore;
  readonly notices: string[] = [];
  line!: FakeConnection;
  /** Until then, calling again fails. */
  isOffUntil = 0;
  failure = new NoAnswerError();

  constructor(
    private readonly room: TestRoom,
    private readonly delay: () => number,
    private readonly isHost: boolean,
  ) {
    const { clock } = room;
    this.store = new GameStore(createTempFolder(), findGameType, clock);
    this.client = new RoomClient({
      games: ROOM_GAMES,
      clock,
      transport: this.call(),
      reconnect: async () => {
        if (clock.now() < this.isOffUntil) throw this.failure;
        return this.call();
      },
      saveReplay: (replay) => this.store.addFinishedGame(replay),
    });
    this.client.onNotice = (text) => this.notices.push(text);
  }

  get table() {
    return this.client.subscription!.gameClient as LcrClient;
  }

  get copy() {
    return this.client.subscription!.gameClient as TetrisClient;
  }

  get names() {
    return this.client.lobby!.members.map(({ name }) => name);
  }

  member(name: string) {
    return this.client.lobby!.members.find((one) => one.name === name)!;
  }

  /** Sends a move as a changed client might. */
  forge(move: unknown) {
    this.line.guests.send(JSON.stringify({ type: 'move', game: this.client.subscription!.id, move }));
  }

  dropFor(ms: number) {
    this.isOffUntil = this.room.clock.now() + ms;
    this.line.cut();
  }

  private call() {
    this.line = new FakeConnection(this.room.clock, this.delay);
    this.room.room.addConnection(this.line.rooms, this.isHost);
    return this.line.guests;
  }
}

/** A room with no port and no screens, on a fake clock. */
export class TestRoom {
  readonly clock = new FakeClock();
  readonly store = new GameStore(createTempFolder(), findGameType, this.clock);
  readonly room: Room;
  private readonly guests: Guest[] = [];

  constructor({ seed = 1, startsAt }: { seed?: number; startsAt?: number } = {}) {
    const { clock, store } = this;
    const plan = {
      games: loadServerDefinitions(GAMES),
      clock,
      store,
      roomId: 'ticket',
      invitation: INVITATION,
      startsAt,
    };
    this.room = new Room({ ...plan, newSeed: () => seed++ });
    open.add(this);
  }

  async enter(
    name: string,
    { delay = (): number => 1, isHost = false, key = undefined as string | undefined } = {},
  ) {
    const guest = new Guest(this, delay, isHost);
    this.guests.push(guest);
    guest.client.join(name, key);
    await this.wait(20 + 2 * delay());
    return guest;
  }

  /** The first is the host. */
  async seat(...names: string[]) {
    const guests = [];
    for (const name of names) guests.push(await this.enter(name, { isHost: guests.length === 0 }));
    return guests;
  }

  async start(leader: Guest, game: string, options: Record<string, string | number | boolean> = {}) {
    const chosen = Object.entries(options).map(([key, value]) => ({ key, value }));
    leader.client.sendCommand({ do: 'choose', game, options: chosen });
    leader.client.sendCommand({ do: 'start' });
    await this.wait();
  }

  /** In short steps, between which promises settle. */
  async wait(ms = 20, step = ms > 2000 ? 50 : 5) {
    for (let left = ms; left > 0; left -= step) {
      this.clock.advance(Math.min(step, left));
      for (let turn = 0; turn < 3; turn++) await Promise.resolve();
    }
  }

  close() {
    open.delete(this);
    this.room.close('Closed.');
    for (const { client } of this.guests) client.close();
  }
}
