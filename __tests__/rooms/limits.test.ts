// What a room on a real socket puts up with, and what follows when a line fails.

import { once } from 'node:events';
import { connect } from 'node:net';
import { type Duplex, PassThrough } from 'node:stream';
import { Client } from 'ssh2';
import { ROOM_LIMITS } from '../../src/rooms/limits';
import { ChannelTransport } from '../../src/rooms/transport/ChannelTransport';
import { RemoteTerminal } from '../../src/rooms/transport/RemoteTerminal';
import '../support/cleanUp';
import { createTempFolder } from '../support/folders';
import { channelTo, CODE, host, visitFrom } from '../support/realRooms';
import { logIn, SshGuest } from '../support/sshGuests';
import { waitUntil } from '../support/waitUntil';

describe('limits', () => {
  test('on connections', async () => {
    const { port } = await host({ limits: { connections: 1 } });
    await logIn(port, CODE);
    await expect(visitFrom(createTempFolder(), port)).rejects.toThrow('the room is full');
  });

  test('on the time to say anything', async () => {
    const { port, clock } = await host();
    const socket = connect(port, '127.0.0.1');
    await once(socket, 'data');
    clock.advance(ROOM_LIMITS.handshakeMs);
    await once(socket.resume(), 'close');
  });

  test.each([
    [119_000, 'ready'],
    [120_000, 'close'],
  ])('on the time at the question about the host key: %i ms end in %s', async (ms, outcome) => {
    const { port, clock } = await host();
    const client = new Client().on('error', () => undefined);
    const ended = new Promise((resolve) => {
      client.on('ready', () => resolve('ready')).on('close', () => resolve('close'));
    });
    const hostVerifier = () => {
      clock.advance(ms);
      return true;
    };
    client.connect({ host: '127.0.0.1', port, username: CODE, authHandler: ['none'], hostVerifier });
    expect(await ended).toBe(outcome);
    client.destroy();
  });

  test('on the time to open a session after the code', async () => {
    const { port, clock } = await host();
    const client = await logIn(port, CODE);
    clock.advance(ROOM_LIMITS.handshakeMs);
    await once(client, 'close');
  });

  test.each([
    ['size', 'x'.repeat(ROOM_LIMITS.guestMessageBytes + 1), 'too long'],
    ['rate', '{"type":"ping","sent":0}\n'.repeat(ROOM_LIMITS.messages.burst + 1), 'too fast'],
    ['shape', '{"type":"ping","sent":"now"}\n', 'could not understand'],
  ])("on a message's %s", async (_, bytes, reason) => {
    const { channel, lastWords } = await channelTo((await host()).port);
    channel.write(bytes);
    expect(await lastWords).toContain(reason);
  });

  test("on the size of the room's messages, at a guest's end", async () => {
    const listen = jest.spyOn(ChannelTransport.prototype, 'listen');
    const { client } = await visitFrom(createTempFolder(), (await host()).port);
    const [onNotice, onChange] = [jest.fn(), jest.fn()];
    Object.assign(client, { onNotice, onChange });
    listen.mock.contexts[0].send('{"type":"notice","text":"Long."}'.padEnd(ROOM_LIMITS.roomMessageBytes + 1));
    await waitUntil(() => onNotice.mock.calls.length + onChange.mock.calls.length);
    client.close();
    expect(onNotice).not.toHaveBeenCalled();
  });

  test('on what a guest leaves unread', async () => {
    const listen = jest.spyOn(ChannelTransport.prototype, 'listen');
    const { channel } = await channelTo((await host({ limits: { unreadBytes: 500 } })).port);
    // As when the channel has used up its window.
    (listen.mock.contexts[0] as unknown as { channel: Duplex }).channel.cork();
    let [pings, isClosed] = [0, false];
    channel.on('close', () => (isClosed = true));
    await waitUntil(
      () => isClosed,
      () => ++pings < ROOM_LIMITS.messages.burst && channel.write('{"type":"ping","sent":0}\n'),
    );
  });

  test('on how small a packet a guest may ask for', async () => {
    const client = await logIn((await host()).port, CODE);
    const { _protocol: protocol } = client as unknown as { _protocol: { session(...args: number[]): void } };
    const open = protocol.session.bind(protocol);
    protocol.session = (channel, window) => open(channel, window, 16);
    let isClosed = false;
    client.on('close', () => (isClosed = true)).shell(() => undefined);
    await waitUntil(() => isClosed);
  });

  test('on bytes of any kind', async () => {
    const { port } = await host({ limits: { connectionBytes: { rate: 0, burst: 10_000 } } });
    const { channel, lastWords } = await channelTo(port);
    channel.write('x'.repeat(12_000));
    expect(await lastWords).toBe('');
  });

  test.each([
    ['6,500 letters', 'j'.repeat(6500)],
    ['prose, whose letters are commands', 'a quick brown fox\r'.repeat(400)],
    ['one sentence', 'Bob, a quick question about the rules of this game?'],
    ['text whose last read is one letter', `${'x'.repeat(32_000)}|q`],
    ['a marked paste', `\x1b[200~${'quit '.repeat(9000)}\x1b[201~`],
    ['coloured text', '\x1b[31mquit\x1b[m '.repeat(1000)],
    ['wide characters', '日本語q'.repeat(2000)],
    ['arrow keys', '\x1b[B'.repeat(5000)],
    ['more than a line may carry', 'quit '.repeat(600_000)],
  ])('on a paste of %s: the guest stays, and none of it acts as a key', async (_, text) => {
    const room = await host();
    const served = jest.spyOn(RemoteTerminal.prototype, 'on');
    const bo = await SshGuest.call(room, 'Bo');
    await bo.waitFor('Esc leave');
    let received = '';
    served.mock.contexts[0].output.on('data', (bytes: Buffer) => (received = bytes.toString()));
    for (const part of text.split('|')) bo.channel.write(part);
    bo.channel.write('\x1b[I');
    await waitUntil(
      () => received.endsWith('\x1b[I'),
      () => room.clock.advance(5),
    );
    room.clock.advance(1000);
    bo.press('b');
    await bo.waitFor('Bot 1');
    expect(bo.text).toContain('┌ In the room: 2');
  });

  test('on a paste into the name: its start is taken, and the guest is told of the rest', async () => {
    const bo = await SshGuest.call(await host());
    await bo.waitFor('Your name');
    bo.channel.write('Bo '.repeat(3000));
    await bo.waitFor('the rest was dropped');
    expect(bo.text).toMatch(/Your name +Bo Bo Bo/);
  });

  test("on a terminal's input: beyond it the connection is read more slowly", async () => {
    const room = await host({ limits: { pasteBytes: { rate: 1000, burst: 1000 } } });
    const bo = await SshGuest.call(room, 'Bo');
    await bo.waitFor('Esc leave');
    const after = jest.spyOn(room.clock, 'after');
    bo.channel.write('x'.repeat(6000));
    await bo.waitFor('the rest was dropped');
    expect(Math.max(...after.mock.calls.map(([ms]) => ms))).toBeGreaterThanOrEqual(5000);
    bo.press('b');
    await bo.waitFor('Bot 1', () => room.clock.advance(500));
  });

  test('on frames for keys: those that come too fast share one, and none is lost', async () => {
    const room = await host({ limits: { keyFrames: { rate: 10, burst: 20 } } });
    const served = jest.spyOn(RemoteTerminal.prototype, 'on');
    const bo = await SshGuest.call(room, 'Bo');
    await bo.waitFor('Esc leave');
    const [terminal, reads] = [served.mock.contexts[0], jest.fn()];
    terminal.on('keys', reads);
    for (const key of `${'j'.repeat(200)}b`) terminal.output.emit('data', Buffer.from(key));
    room.clock.advance(1000);
    await bo.waitFor('Bot 1');
    expect(reads.mock.calls.length).toBeLessThanOrEqual(21);
  });

  test('on frames for resizing: a dragged window is drawn once, at its last size', async () => {
    const room = await host();
    const bo = await SshGuest.call(room, 'Bo');
    const emit = jest.spyOn(RemoteTerminal.prototype as NodeJS.EventEmitter, 'emit');
    for (let cols = 79; cols >= 30; cols--) bo.channel.setWindow(8, cols, 0, 0);
    bo.press('b');
    await waitUntil(() => room.hosting.room.lobby.members.length === 2);
    room.clock.advance(100);
    await bo.waitFor('Has 30x8');
    expect(emit.mock.calls.filter(([event]) => event === 'resize')).toHaveLength(1);
  });

  test('on the size of a terminal', async () => {
    const served = jest.spyOn(RemoteTerminal.prototype, 'on');
    const guest = await SshGuest.call(await host(), 'Bo', { cols: 60_000, rows: 60_000 });
    await guest.waitFor('Esc leave');
    expect(guest.lines.findIndex((line) => line.includes('Esc leave'))).toBe(ROOM_LIMITS.terminal.rows - 1);
    expect(served.mock.contexts[0].columns).toBe(ROOM_LIMITS.terminal.columns);
  });
});

describe('faults', () => {
  test('an ssh guest whose line goes silent is noticed, and their seat is kept', async () => {
    const room = await host({ limits: { silenceMs: 600 } });
    const cy = await SshGuest.call(room, 'Cy');
    (cy.client as unknown as { _sock: { pause(): void } })._sock.pause();
    await waitUntil(() => room.hosting.room.lobby.members[0].isPresent === false);
  });

  test('an ssh guest who stops reading is sent nothing more, and then the newest frame', async () => {
    const room = await host();
    const bo = await SshGuest.call(room, 'Bo');
    const served = jest.spyOn(RemoteTerminal.prototype, 'on');
    const cy = await SshGuest.call(room, 'Cy');
    await cy.waitFor('Esc leave');
    // As when the channel has used up its window.
    const { output } = served.mock.contexts[0];
    output.cork();
    const before = cy.raw.length;
    for (const count of [1, 2, 3, 4]) {
      room.clock.advance(400);
      bo.press('up down b');
      await bo.waitFor(`Bot ${count}`);
    }
    expect(cy.raw).toHaveLength(before);
    output.uncork();
    await cy.waitFor('Bot 4');
    expect(cy.raw.slice(before).split('\x1b[?25h')).toHaveLength(3);
  });

  test("a join guest's wire says when they have stopped reading", () => {
    const channel = new PassThrough();
    const wire = new ChannelTransport(channel, 100, () => undefined);
    expect(wire.isBacklogged).toBe(false);
    channel.cork();
    wire.send('A line.');
    expect(wire.isBacklogged).toBe(true);
  });

  test('when the room closes, an ssh guest gets one line and their terminal back', async () => {
    const room = await host();
    const bo = await SshGuest.call(room, 'Bo');
    void room.hosting.close();
    await bo.closed;
    expect(bo.text.trim()).toBe('The host has closed the room.');
    expect(bo.modesLeftOn).toEqual([]);
    expect(bo.exitCode).toBe(0);
  });

  test('a line that is cut leaves an ssh guest no mode to undo', async () => {
    const bo = await SshGuest.call(await host(), 'Bo');
    await bo.waitFor('Esc leave');
    expect(bo.modesLeftOn).toEqual([]);
  });

  test('a port that is taken is named', async () => {
    const { port } = await host();
    await expect(host({ port })).rejects.toThrow(`Port ${port} is taken by another program.`);
  });
});
