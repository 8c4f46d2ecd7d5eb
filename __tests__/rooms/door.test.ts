// Who gets in, and to what.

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
import { close, CODE, host, visitFrom } from '../support/realRooms';
import { asked, logIn, SshGuest } from '../support/sshGuests';
import { waitUntil } from '../support/waitUntil';

describe('the code', () => {
  test('lets a guest in, in either case, and a wrong one is named', async () => {
    const { port } = await host();
    await expect(logIn(port, CODE.toUpperCase())).resolves.toBeDefined();
    await expect(visitFrom(createTempFolder(), port, { code: 'wrongcode' })).rejects.toThrow(
      'The code is wrong',
    );
  });

  test('is compared in constant time', async () => {
    const { port } = await host();
    const compare = jest.spyOn(jest.requireActual('node:crypto'), 'timingSafeEqual');
    await logIn(port, CODE);
    expect(compare).toHaveBeenCalledTimes(1);
  });

  test('has one try on a connection, which counts as one mistake', async () => {
    const { port } = await host();
    const submit = jest.spyOn(LoginBackoff.prototype, 'submit');
    await expect(logIn(port, 'wrongcode', 'wrongcode', CODE)).rejects.toThrow();
    expect(submit).toHaveBeenCalledTimes(1);
  });

  test('after three wrong ones from an address, even the right one has to wait', async () => {
    const { port, clock } = await host();
    for (let tries = 0; tries < 3; tries++)
      await expect(logIn(port, 'wrongcode')).rejects.toThrow('authentication');
    const after = jest.spyOn(clock, 'after');
    let isIn = false;
    void logIn(port, CODE).then(() => (isIn = true));
    await waitUntil(() => isIn || after.mock.calls.some(([ms]) => ms === 1000));
    expect(isIn).toBe(false);
    clock.advance(1000);
    await waitUntil(() => isIn);
  });
});

describe('wrong codes from an address', () => {
  /** Each attempt records its verdict and when it came. */
  function throttled() {
    const clock = new FakeClock();
    const throttle = new LoginBackoff(clock);
    const submit = (count: number, isRight: boolean, address = 'one') =>
      Array.from({ length: count }, () => {
        const attempt: { verdict?: string; at?: number; withdraw?: () => void } = {};
        attempt.withdraw = throttle.submit(address, isRight, (verdict) =>
          Object.assign(attempt, { verdict, at: clock.now() }),
        );
        return attempt;
      });
    return { clock, submit };
  }

  test('are answered no sooner for being sent together', () => {
    const { clock, submit } = throttled();
    const guesses = submit(50, false);
    clock.advance(ROOM_LIMITS.codeWaitMs);
    const times = guesses.filter(({ verdict }) => verdict === 'wrong').map(({ at }) => at! / 1000);
    expect(times.sort((a, b) => a - b)).toEqual([0, 0, 0, 1, 3, 7, 15, 23, 31, 39, 47, 55]);
    expect(guesses.filter(({ verdict }) => verdict === 'busy')).toHaveLength(38);
  });

  test.each([3, 10, 25, 49])('hide a right guess in place %i among them until its turn', (place) => {
    const timeOf = (isRight: boolean) => {
      const { clock, submit } = throttled();
      submit(place, false);
      const [guess] = submit(1, isRight);
      submit(49 - place, false);
      clock.advance(ROOM_LIMITS.codeWaitMs);
      return guess.at;
    };
    expect(timeOf(true)).toBe(timeOf(false));
  });

  test('do not slow another address', () => {
    const { submit } = throttled();
    submit(10, false);
    expect(submit(1, true, 'another')[0]).toMatchObject({ verdict: 'right', at: 0 });
  });

  test.each([
    [6, 0],
    [6, 7000],
    [20, 7000],
    [20, 15_000],
    [200, 15_000],
  ])('(%i of them, %i ms ago) hold up a crowd with the right code for two turns at most', (count, ago) => {
    const { clock, submit } = throttled();
    submit(count, false);
    clock.advance(ago);
    const guests = submit(40, true);
    clock.advance(16_000);
    expect(guests.map(({ verdict }) => verdict)).toEqual(Array(40).fill('right'));
  });

  test('do not shut out a guest who was waiting before them', () => {
    const { clock, submit } = throttled();
    submit(3, false);
    const [guest] = submit(1, true);
    submit(30, false);
    clock.advance(16_000);
    expect(guest.verdict).toBe('right');
  });

  test('delay nobody once their wait is over', () => {
    const { clock, submit } = throttled();
    submit(6, false);
    clock.advance(15_000);
    expect(submit(1, true)[0].verdict).toBe('right');
  });

  test('are not forgiven because of a right one', () => {
    const { clock, submit } = throttled();
    submit(6, false);
    clock.advance(15_000);
    submit(1, true);
    const [, second] = submit(2, false);
    clock.advance(8000);
    expect(second.at).toBe(23_000);
  });

  test('take no turn and leave no timer once they have hung up', () => {
    const { clock, submit } = throttled();
    for (const guess of submit(20, false)) guess.withdraw!();
    expect(clock.pendingTimers).toBe(0);
    const [guest] = submit(1, true);
    clock.advance(1000);
    expect(guest.verdict).toBe('right');
  });

  test('let five guests in together over SSH', async () => {
    const { port, clock } = await host();
    for (let tries = 0; tries < 6; tries++) {
      clock.advance(8000);
      await expect(logIn(port, 'wrongcode')).rejects.toThrow('authentication');
    }
    const submit = jest.spyOn(LoginBackoff.prototype, 'submit');
    const guests = Promise.all(Array.from({ length: 5 }, () => logIn(port, CODE)));
    await waitUntil(() => submit.mock.calls.length === 5);
    clock.advance(8000);
    await expect(guests).resolves.toHaveLength(5);
  });

  test('are named by join if its turn never comes', async () => {
    const { port } = await host();
    jest.spyOn(LoginBackoff.prototype, 'submit').mockImplementation((_address, _isRight, onVerdict) => {
      onVerdict('busy');
      return () => undefined;
    });
    await expect(visitFrom(createTempFolder(), port)).rejects.toThrow(
      'too many wrong codes from your network',
    );
  });
});

describe('the host key', () => {
  test('is made once, and only its owner can read it', () => {
    const folder = createTempFolder();
    expect(loadHostKey(folder)).toEqual(loadHostKey(folder));
    expect(statSync(join(folder, 'host-key')).mode & 0o777).toBe(0o600);
  });

  test('needs no change of mode, so it is never open to others and serves from a read-only disk', () => {
    const [folder, chmod] = [createTempFolder(), jest.spyOn(jest.requireActual('node:fs'), 'chmodSync')];
    loadHostKey(folder);
    loadHostKey(folder);
    expect(chmod).not.toHaveBeenCalled();
  });

  test('is shut again if others can read it', () => {
    const folder = createTempFolder();
    loadHostKey(folder);
    chmodSync(join(folder, 'host-key'), 0o644);
    loadHostKey(folder);
    expect(statSync(join(folder, 'host-key')).mode & 0o777).toBe(0o600);
  });

  test('must be the same when join calls again after a dropped line', async () => {
    const [first, clock] = [await host(), new FakeClock()];
    const { client } = await visitFrom(createTempFolder(), first.port, { clock });
    client.join('Bo');
    await waitUntil(() => client.seat);
    jest.spyOn(first.hosting.room, 'close').mockImplementation();
    await close(first.hosting);

    const second = await host({ port: first.port });
    await waitUntil(
      () => client.sessionEnd ?? second.hosting.room.lobby.members.at(0),
      () => clock.advance(50),
    );
    expect(client.sessionEnd?.reason).toContain(`has changed to ${second.fingerprint}`);
  });

  test('is made again if ssh2 cannot read its own', () => {
    jest.spyOn(utils, 'generateKeyPairSync').mockReturnValueOnce({ private: 'spoilt', public: '' });
    expect(generateHostKey().fingerprint).toMatch(/^SHA256:.{43}$/);
  });

  test('is named if it is damaged', () => {
    const folder = createTempFolder();
    writeFileSync(join(folder, 'host-key'), 'spoilt');
    expect(() => loadHostKey(folder)).toThrow('host-key is damaged');
  });

  test('is remembered by join, which refuses another until it is told to trust it', async () => {
    const [first, home] = [await host(), createTempFolder()];
    const { client } = await visitFrom(home, first.port);
    client.join('Bo');
    await waitUntil(() => client.seat);
    expect(statSync(join(findFolders(home).data, 'rooms.json')).mode & 0o777).toBe(0o600);
    await close(first.hosting);

    const { port, fingerprint } = await host({ port: first.port });
    await expect(visitFrom(home, port)).rejects.toThrow(`has changed to ${fingerprint}`);
    (await visitFrom(home, port, { trustsNewKey: true })).client.close();
  });
});

describe('a guest gets the room and nothing else', () => {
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
  ])('not %s', async (_, request) => {
    const { port } = await host();
    const client = await logIn(port, CODE);
    await expect(asked<void>((done) => request(client, port, done))).rejects.toThrow();
  });

  test('without a terminal, only a line that says so', async () => {
    const guest = await SshGuest.call(await host(), undefined, { term: 'dumb' });
    await guest.closed;
    expect(guest.raw).toBe('The room needs a full-screen terminal. Run ssh in one, without a pipe.\r\n');
    expect(guest.exitCode).toBe(2);
  });

  test('their language and NO_COLOR are heeded, and no other variable', async () => {
    const guest = await SshGuest.call(await host(), 'Bo', {}, { LANG: 'C', NO_COLOR: '1', FORCE_COLOR: '3' });
    await guest.waitFor('+ In the room');
    expect(guest.hasColour).toBe(false);
  });

  test('Ctrl-Z does not reach the host, and says so', async () => {
    const guest = await SshGuest.call(await host(), 'Bo');
    guest.press('ctrl-z');
    await guest.waitFor('cannot be suspended');
  });

  test("their settings are their own, and never reach the host's files", async () => {
    const room = await host();
    const [bo, cy] = [await SshGuest.call(room, 'Bo'), await SshGuest.call(room, 'Cy')];
    const before = readdirSync(room.home, { recursive: true });
    cy.press('up up up enter down right');
    await cy.waitFor(/ASCII only +< on >/);
    expect(cy.text).not.toContain(room.home);
    bo.press('b');
    await bo.waitFor('Bot 1');
    expect(bo.text).toContain('┌ In the room');
    expect(readdirSync(room.home, { recursive: true })).toEqual(before);
  });

  test.each<[string, () => jest.SpyInstance, 'key' | 'news' | 'time']>([
    ['at a key', () => jest.spyOn(LobbyPage.prototype, 'getBindings'), 'key'],
    ['at a message', () => jest.spyOn(BaseApp.prototype, 'redraw'), 'news'],
    ['in a frame', () => jest.spyOn(LobbyPage.prototype, 'draw'), 'news'],
    ['in a timer', () => jest.spyOn(CapabilityProbe.prototype, 'measureRoundTrip'), 'time'],
  ])("a fault in one guest's app, %s, ends that guest alone, and keeps their seat", async (_, spy, cause) => {
    const room = await host();
    const [bo, cy] = [await SshGuest.call(room, 'Bo'), await SshGuest.call(room, 'Cy')];
    const { client } = await visitFrom(createTempFolder(), room.port);
    await bo.waitFor('Cy');
    spy().mockImplementationOnce(() => {
      throw new Error('A fault.');
    });
    if (cause === 'key') bo.press('down');
    else if (cause === 'news') client.join('Di');
    else room.clock.advance(2000);
    await bo.closed;
    expect(bo.text.trim()).toBe('Your screen was stopped by a fault. The room goes on: come in again.');
    await cy.waitFor(/Bo +away/);
    client.close();
  });
});
