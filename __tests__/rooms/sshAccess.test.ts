// Tests who can connect over SSH, and what they can reach.

import { chmodSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { utils } from 'ssh2';
import { ROOM_LIMITS } from '../../src/rooms/limits';
import { LoginBackoff } from '../../src/rooms/server/LoginBackoff';
import { generateHostKey, loadHostKey } from '../../src/rooms/transport/hostKey';
import { LobbyPage } from '../../src/rooms/ui/LobbyPage';
import { findFolders } from '../../src/storage/folders';
import { CapabilityProbe } from '../../src/terminal/CapabilityProbe';
import { BaseApp } from '../../src/ui/BaseApp';
import '../support/cleanUp';
import { FakeClock } from '../support/FakeClock';
import { createTempFolder } from '../support/folders';
import { closeRoom, hostRoom, joinFrom, ROOM_CODE } from '../support/realRooms';
import { logIn, promisifyRequest, SshGuest } from '../support/sshGuests';
import { waitUntil } from '../support/waitUntil';

describe('the room code', () => {
  test('is accepted in either case, and a wrong code is reported', async () => {
    const { port } = await hostRoom();
    await expect(logIn(port, ROOM_CODE.toUpperCase())).resolves.toBeDefined();
    await expect(joinFrom(createTempFolder(), port, { code: 'wrongcode' })).rejects.toThrow(
      'The code is wrong',
    );
  });

  test('is compared in constant time', async () => {
    const { port } = await hostRoom();
    const compare = jest.spyOn(jest.requireActual('node:crypto'), 'timingSafeEqual');
    await logIn(port, ROOM_CODE);
    expect(compare).toHaveBeenCalledTimes(1);
  });

  test('can be tried only once on a connection, which counts as one failure', async () => {
    const { port } = await hostRoom();
    const submit = jest.spyOn(LoginBackoff.prototype, 'submit');
    await expect(logIn(port, 'wrongcode', 'wrongcode', ROOM_CODE)).rejects.toThrow();
    expect(submit).toHaveBeenCalledTimes(1);
  });

  test('is delayed even when correct, after three wrong codes from the address', async () => {
    const { port, clock } = await hostRoom();
    for (let tries = 0; tries < 3; tries++)
      await expect(logIn(port, 'wrongcode')).rejects.toThrow('authentication');
    const after = jest.spyOn(clock, 'after');
    let isLoggedIn = false;
    void logIn(port, ROOM_CODE).then(() => (isLoggedIn = true));
    await waitUntil(() => isLoggedIn || after.mock.calls.some(([ms]) => ms === 1000));
    expect(isLoggedIn).toBe(false);
    clock.advance(1000);
    await waitUntil(() => isLoggedIn);
  });
});

describe('wrong codes from an address', () => {
  /** Returns a function that submits attempts. Each attempt records its result and when the result came. */
  function createBackoff() {
    const clock = new FakeClock();
    const backoff = new LoginBackoff(clock);
    const submit = (count: number, isCorrect: boolean, address = 'one') =>
      Array.from({ length: count }, () => {
        const attempt: { result?: string; at?: number; cancel?: () => void } = {};
        attempt.cancel = backoff.submit(address, isCorrect, (result) =>
          Object.assign(attempt, { result, at: clock.now() }),
        );
        return attempt;
      });
    return { clock, submit };
  }

  test('are answered no sooner when they are sent together', () => {
    const { clock, submit } = createBackoff();
    const guesses = submit(50, false);
    clock.advance(ROOM_LIMITS.codeWaitMs);
    const times = guesses.filter(({ result }) => result === 'wrong').map(({ at }) => at! / 1000);
    expect(times.sort((a, b) => a - b)).toEqual([0, 0, 0, 1, 3, 7, 15, 23, 31, 39, 47, 55]);
    expect(guesses.filter(({ result }) => result === 'busy')).toHaveLength(38);
  });

  test.each([3, 10, 25, 49])(
    'delay a correct guess at position %i among them as long as a wrong guess',
    (position) => {
      const getAnswerTime = (isCorrect: boolean) => {
        const { clock, submit } = createBackoff();
        submit(position, false);
        const [guess] = submit(1, isCorrect);
        submit(49 - position, false);
        clock.advance(ROOM_LIMITS.codeWaitMs);
        return guess.at;
      };
      expect(getAnswerTime(true)).toBe(getAnswerTime(false));
    },
  );

  test('do not slow another address', () => {
    const { submit } = createBackoff();
    submit(10, false);
    expect(submit(1, true, 'another')[0]).toMatchObject({ result: 'right', at: 0 });
  });

  test.each([
    [6, 0],
    [6, 7000],
    [20, 7000],
    [20, 15_000],
    [200, 15_000],
  ])(
    '(%i of them, %i ms ago) delay many guests with the correct code by at most two checks',
    (count, elapsedMs) => {
      const { clock, submit } = createBackoff();
      submit(count, false);
      clock.advance(elapsedMs);
      const guests = submit(40, true);
      clock.advance(16_000);
      expect(guests.map(({ result }) => result)).toEqual(Array(40).fill('right'));
    },
  );

  test('do not shut out a guest who was waiting before them', () => {
    const { clock, submit } = createBackoff();
    submit(3, false);
    const [guest] = submit(1, true);
    submit(30, false);
    clock.advance(16_000);
    expect(guest.result).toBe('right');
  });

  test('delay nobody once the backoff has passed', () => {
    const { clock, submit } = createBackoff();
    submit(6, false);
    clock.advance(15_000);
    expect(submit(1, true)[0].result).toBe('right');
  });

  test('are not reset by a correct code', () => {
    const { clock, submit } = createBackoff();
    submit(6, false);
    clock.advance(15_000);
    submit(1, true);
    const [, second] = submit(2, false);
    clock.advance(8000);
    expect(second.at).toBe(23_000);
  });

  test('are not checked and leave no timer once their connections have closed', () => {
    const { clock, submit } = createBackoff();
    for (const guess of submit(20, false)) guess.cancel!();
    expect(clock.pendingTimers).toBe(0);
    const [guest] = submit(1, true);
    clock.advance(1000);
    expect(guest.result).toBe('right');
  });

  test('do not stop five guests from logging in together over SSH', async () => {
    const { port, clock } = await hostRoom();
    for (let tries = 0; tries < 6; tries++) {
      clock.advance(8000);
      await expect(logIn(port, 'wrongcode')).rejects.toThrow('authentication');
    }
    const submit = jest.spyOn(LoginBackoff.prototype, 'submit');
    const guests = Promise.all(Array.from({ length: 5 }, () => logIn(port, ROOM_CODE)));
    await waitUntil(() => submit.mock.calls.length === 5);
    clock.advance(8000);
    await expect(guests).resolves.toHaveLength(5);
  });

  test('are reported by join if its code is never checked', async () => {
    const { port } = await hostRoom();
    jest.spyOn(LoginBackoff.prototype, 'submit').mockImplementation((_address, _isCorrect, onResult) => {
      onResult('busy');
      return () => undefined;
    });
    await expect(joinFrom(createTempFolder(), port)).rejects.toThrow(
      'too many wrong codes from your network',
    );
  });
});

describe('the host key', () => {
  test('is created once, and only its owner can read it', () => {
    const folder = createTempFolder();
    expect(loadHostKey(folder)).toEqual(loadHostKey(folder));
    expect(statSync(join(folder, 'host-key')).mode & 0o777).toBe(0o600);
  });

  test('is created with the right mode, so it is never exposed and works from a read-only disk', () => {
    const [folder, chmod] = [createTempFolder(), jest.spyOn(jest.requireActual('node:fs'), 'chmodSync')];
    loadHostKey(folder);
    loadHostKey(folder);
    expect(chmod).not.toHaveBeenCalled();
  });

  test('is made private again if others can read it', () => {
    const folder = createTempFolder();
    loadHostKey(folder);
    chmodSync(join(folder, 'host-key'), 0o644);
    loadHostKey(folder);
    expect(statSync(join(folder, 'host-key')).mode & 0o777).toBe(0o600);
  });

  test('must be unchanged when join reconnects', async () => {
    const [first, clock] = [await hostRoom(), new FakeClock()];
    const { client } = await joinFrom(createTempFolder(), first.port, { clock });
    client.join('Bo');
    await waitUntil(() => client.seat);
    jest.spyOn(first.hostedRoom.room, 'close').mockImplementation();
    await closeRoom(first.hostedRoom);

    const second = await hostRoom({ port: first.port });
    await waitUntil(
      () => client.sessionEnd ?? second.hostedRoom.room.lobby.members.at(0),
      () => clock.advance(50),
    );
    expect(client.sessionEnd?.reason).toContain(`has changed to ${second.fingerprint}`);
  });

  test('is generated again if ssh2 cannot parse it', () => {
    jest.spyOn(utils, 'generateKeyPairSync').mockReturnValueOnce({ private: 'spoilt', public: '' });
    expect(generateHostKey().fingerprint).toMatch(/^SHA256:.{43}$/);
  });

  test('is reported if it is damaged', () => {
    const folder = createTempFolder();
    writeFileSync(join(folder, 'host-key'), 'spoilt');
    expect(() => loadHostKey(folder)).toThrow('host-key is damaged');
  });

  test('is saved by join, which refuses a different key until told to trust it', async () => {
    const [first, home] = [await hostRoom(), createTempFolder()];
    const { client } = await joinFrom(home, first.port);
    client.join('Bo');
    await waitUntil(() => client.seat);
    expect(statSync(join(findFolders(home).data, 'rooms.json')).mode & 0o777).toBe(0o600);
    await closeRoom(first.hostedRoom);

    const { port, fingerprint } = await hostRoom({ port: first.port });
    await expect(joinFrom(home, port)).rejects.toThrow(`has changed to ${fingerprint}`);
    (await joinFrom(home, port, { trustsNewKey: true })).client.close();
  });
});

describe('over SSH', () => {
  type Client = Awaited<ReturnType<typeof logIn>>;
  test.each<[string, (client: Client, port: number, done: (error?: Error) => void) => unknown]>([
    ['a command', (client, _, done) => client.exec('echo', done)],
    ['file transfer', (client, _, done) => client.sftp(done)],
    [
      'a forwarded connection',
      (client, port, done) => client.forwardOut('127.0.0.1', 1, '127.0.0.1', port, done),
    ],
    ['another subsystem', (client, _, done) => client.subsys('other', done)],
    ['a forwarded port', (client, _, done) => client.forwardIn('127.0.0.1', 0, done)],
    ['a second session', (client, _, done) => client.shell(() => client.shell(done))],
  ])('a request for %s is refused', async (_, request) => {
    const { port } = await hostRoom();
    const client = await logIn(port, ROOM_CODE);
    await expect(promisifyRequest<void>((done) => request(client, port, done))).rejects.toThrow();
  });

  test('a guest without a terminal gets only a line that explains why', async () => {
    const guest = await SshGuest.connect(await hostRoom(), undefined, { term: 'dumb' });
    await guest.closed;
    expect(guest.raw).toBe('The room needs a full-screen terminal. Run ssh in one, without a pipe.\r\n');
    expect(guest.exitCode).toBe(2);
  });

  test("a guest's locale and NO_COLOR are respected, and other variables are ignored", async () => {
    const guest = await SshGuest.connect(
      await hostRoom(),
      'Bo',
      {},
      { LANG: 'C', NO_COLOR: '1', FORCE_COLOR: '3' },
    );
    await guest.waitFor('+ In the room');
    expect(guest.hasColour).toBe(false);
  });

  test('Ctrl-Z does not suspend the host, and the guest is told so', async () => {
    const guest = await SshGuest.connect(await hostRoom(), 'Bo');
    guest.press('ctrl-z');
    await guest.waitFor('cannot be suspended');
  });

  test("a guest's settings affect only that guest, and never reach the host's files", async () => {
    const room = await hostRoom();
    const [bo, cy] = [await SshGuest.connect(room, 'Bo'), await SshGuest.connect(room, 'Cy')];
    const before = readdirSync(room.home, { recursive: true });
    cy.press('up up up enter down right');
    await cy.waitFor(/ASCII only +< on >/);
    expect(cy.text).not.toContain(room.home);
    bo.press('b');
    await bo.waitFor('Bot 1');
    expect(bo.text).toContain('┌ In the room');
    expect(readdirSync(room.home, { recursive: true })).toEqual(before);
  });

  test.each<[string, () => jest.SpyInstance, 'key' | 'message' | 'time']>([
    ['at a key', () => jest.spyOn(LobbyPage.prototype, 'getBindings'), 'key'],
    ['at a message', () => jest.spyOn(BaseApp.prototype, 'redraw'), 'message'],
    ['in a frame', () => jest.spyOn(LobbyPage.prototype, 'draw'), 'message'],
    ['in a timer', () => jest.spyOn(CapabilityProbe.prototype, 'measureRoundTrip'), 'time'],
  ])(
    "an exception in one guest's app, %s, disconnects only that guest and keeps their seat",
    async (_, spy, cause) => {
      const room = await hostRoom();
      const [bo, cy] = [await SshGuest.connect(room, 'Bo'), await SshGuest.connect(room, 'Cy')];
      const { client } = await joinFrom(createTempFolder(), room.port);
      await bo.waitFor('Cy');
      spy().mockImplementationOnce(() => {
        throw new Error('A fault.');
      });
      if (cause === 'key') bo.press('down');
      else if (cause === 'message') client.join('Di');
      else room.clock.advance(2000);
      await bo.closed;
      expect(bo.text.trim()).toBe('Your screen was stopped by a fault. The room goes on: come in again.');
      await cy.waitFor(/Bo +away/);
      client.close();
    },
  );
});
