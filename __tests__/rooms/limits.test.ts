// Tests the limits of a room on a real socket, and what happens when a connection fails.

import { once } from 'node:events';
import { connect } from 'node:net';
import { type Duplex, PassThrough } from 'node:stream';
import { Client } from 'ssh2';
import { ROOM_LIMITS } from '../../src/rooms/limits';
import { ChannelTransport } from '../../src/rooms/transport/ChannelTransport';
import { RemoteTerminal } from '../../src/rooms/transport/RemoteTerminal';
import '../support/cleanUp';
import { createTempFolder } from '../support/folders';
import { hostRoom, joinFrom, openRoomChannel, ROOM_CODE } from '../support/realRooms';
import { logIn, SshGuest } from '../support/sshGuests';
import { waitUntil } from '../support/waitUntil';

describe('limits', () => {
  test('a connection beyond the limit is refused', async () => {
    const { port } = await hostRoom({ limits: { connections: 1 } });
    await logIn(port, ROOM_CODE);
    await expect(joinFrom(createTempFolder(), port)).rejects.toThrow('the room is full');
  });

  test('a connection that sends nothing is closed', async () => {
    const { port, clock } = await hostRoom();
    const socket = connect(port, '127.0.0.1');
    await once(socket, 'data');
    clock.advance(ROOM_LIMITS.handshakeMs);
    await once(socket.resume(), 'close');
  });

  test.each([
    [119_000, 'ready'],
    [120_000, 'close'],
  ])('a wait of %i ms at the question about the host key ends in %s', async (ms, outcome) => {
    const { port, clock } = await hostRoom();
    const client = new Client().on('error', () => undefined);
    const result = new Promise((resolve) => {
      client.on('ready', () => resolve('ready')).on('close', () => resolve('close'));
    });
    const hostVerifier = () => {
      clock.advance(ms);
      return true;
    };
    client.connect({ host: '127.0.0.1', port, username: ROOM_CODE, authHandler: ['none'], hostVerifier });
    expect(await result).toBe(outcome);
    client.destroy();
  });

  test('a connection that opens no session after the code is closed', async () => {
    const { port, clock } = await hostRoom();
    const client = await logIn(port, ROOM_CODE);
    clock.advance(ROOM_LIMITS.handshakeMs);
    await once(client, 'close');
  });

  test.each([
    ['size', 'x'.repeat(ROOM_LIMITS.guestMessageBytes + 1), 'too long'],
    ['rate', '{"type":"ping","sent":0}\n'.repeat(ROOM_LIMITS.messages.burst + 1), 'too fast'],
    ['shape', '{"type":"ping","sent":"now"}\n', 'could not understand'],
  ])('a message with a bad %s closes the connection, with a reason', async (_, bytes, reason) => {
    const { channel, lastMessage } = await openRoomChannel((await hostRoom()).port);
    channel.write(bytes);
    expect(await lastMessage).toContain(reason);
  });

  test('a client rejects a message from the room that is too long', async () => {
    const listen = jest.spyOn(ChannelTransport.prototype, 'listen');
    const { client } = await joinFrom(createTempFolder(), (await hostRoom()).port);
    const [onNotice, onChange] = [jest.fn(), jest.fn()];
    Object.assign(client, { onNotice, onChange });
    listen.mock.contexts[0].send('{"type":"notice","text":"Long."}'.padEnd(ROOM_LIMITS.roomMessageBytes + 1));
    await waitUntil(() => onNotice.mock.calls.length + onChange.mock.calls.length);
    client.close();
    expect(onNotice).not.toHaveBeenCalled();
  });

  test('a guest who leaves too much unread is disconnected', async () => {
    const listen = jest.spyOn(ChannelTransport.prototype, 'listen');
    const { channel } = await openRoomChannel((await hostRoom({ limits: { unreadBytes: 500 } })).port);
    // Simulates a channel that has used up its window.
    (listen.mock.contexts[0] as unknown as { channel: Duplex }).channel.cork();
    let [pings, isClosed] = [0, false];
    channel.on('close', () => (isClosed = true));
    await waitUntil(
      () => isClosed,
      () => ++pings < ROOM_LIMITS.messages.burst && channel.write('{"type":"ping","sent":0}\n'),
    );
  });

  test('a guest who asks for tiny packets is disconnected', async () => {
    const client = await logIn((await hostRoom()).port, ROOM_CODE);
    const { _protocol: protocol } = client as unknown as { _protocol: { session(...args: number[]): void } };
    const open = protocol.session.bind(protocol);
    protocol.session = (channel, window) => open(channel, window, 16);
    let isClosed = false;
    client.on('close', () => (isClosed = true)).shell(() => undefined);
    await waitUntil(() => isClosed);
  });

  test('a connection that sends too many bytes of any kind is closed', async () => {
    const { port } = await hostRoom({ limits: { connectionBytes: { rate: 0, burst: 10_000 } } });
    const { channel, lastMessage } = await openRoomChannel(port);
    channel.write('x'.repeat(12_000));
    expect(await lastMessage).toBe('');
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
  ])('after a paste of %s, the guest stays connected and none of it acts as a key', async (_, text) => {
    const room = await hostRoom();
    const terminalSpy = jest.spyOn(RemoteTerminal.prototype, 'on');
    const bo = await SshGuest.connect(room, 'Bo');
    await bo.waitFor('Esc leave');
    let received = '';
    terminalSpy.mock.contexts[0].output.on('data', (bytes: Buffer) => (received = bytes.toString()));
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

  test('a long paste into the name is cut, and the guest is told', async () => {
    const bo = await SshGuest.connect(await hostRoom());
    await bo.waitFor('Your name');
    bo.channel.write('Bo '.repeat(3000));
    await bo.waitFor('the rest was dropped');
    expect(bo.text).toMatch(/Your name +Bo Bo Bo/);
  });

  test('a terminal that sends too much input is read more slowly', async () => {
    const room = await hostRoom({ limits: { pasteBytes: { rate: 1000, burst: 1000 } } });
    const bo = await SshGuest.connect(room, 'Bo');
    await bo.waitFor('Esc leave');
    const after = jest.spyOn(room.clock, 'after');
    bo.channel.write('x'.repeat(6000));
    await bo.waitFor('the rest was dropped');
    expect(Math.max(...after.mock.calls.map(([ms]) => ms))).toBeGreaterThanOrEqual(5000);
    bo.press('b');
    await bo.waitFor('Bot 1', () => room.clock.advance(500));
  });

  test('keys that come too fast share one frame, and none is lost', async () => {
    const room = await hostRoom({ limits: { keyFrames: { rate: 10, burst: 20 } } });
    const terminalSpy = jest.spyOn(RemoteTerminal.prototype, 'on');
    const bo = await SshGuest.connect(room, 'Bo');
    await bo.waitFor('Esc leave');
    const [terminal, reads] = [terminalSpy.mock.contexts[0], jest.fn()];
    terminal.on('keys', reads);
    for (const key of `${'j'.repeat(200)}b`) terminal.output.emit('data', Buffer.from(key));
    room.clock.advance(1000);
    await bo.waitFor('Bot 1');
    expect(reads.mock.calls.length).toBeLessThanOrEqual(21);
  });

  test('a dragged window is drawn once, at its last size', async () => {
    const room = await hostRoom();
    const bo = await SshGuest.connect(room, 'Bo');
    const emit = jest.spyOn(RemoteTerminal.prototype as NodeJS.EventEmitter, 'emit');
    for (let cols = 79; cols >= 30; cols--) bo.channel.setWindow(8, cols, 0, 0);
    bo.press('b');
    await waitUntil(() => room.hostedRoom.room.lobby.members.length === 2);
    room.clock.advance(100);
    await bo.waitFor('Has 30x8');
    expect(emit.mock.calls.filter(([event]) => event === 'resize')).toHaveLength(1);
  });

  test('the size of a terminal is capped', async () => {
    const terminalSpy = jest.spyOn(RemoteTerminal.prototype, 'on');
    const guest = await SshGuest.connect(await hostRoom(), 'Bo', { cols: 60_000, rows: 60_000 });
    await guest.waitFor('Esc leave');
    expect(guest.lines.findIndex((line) => line.includes('Esc leave'))).toBe(ROOM_LIMITS.terminal.rows - 1);
    expect(terminalSpy.mock.contexts[0].columns).toBe(ROOM_LIMITS.terminal.columns);
  });
});

describe('failures', () => {
  test('an ssh guest whose connection goes silent is marked as away, and keeps their seat', async () => {
    const room = await hostRoom({ limits: { silenceMs: 600 } });
    const cy = await SshGuest.connect(room, 'Cy');
    (cy.client as unknown as { _sock: { pause(): void } })._sock.pause();
    await waitUntil(() => room.hostedRoom.room.lobby.members[0].isPresent === false);
  });

  test('an ssh guest who stops reading is sent nothing more, and then the newest frame', async () => {
    const room = await hostRoom();
    const bo = await SshGuest.connect(room, 'Bo');
    const terminalSpy = jest.spyOn(RemoteTerminal.prototype, 'on');
    const cy = await SshGuest.connect(room, 'Cy');
    await cy.waitFor('Esc leave');
    // Simulates a channel that has used up its window.
    const { output } = terminalSpy.mock.contexts[0];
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

  test("a channel's transport is backlogged when the guest stops reading", () => {
    const channel = new PassThrough();
    const transport = new ChannelTransport(channel, 100, () => undefined);
    expect(transport.isBacklogged).toBe(false);
    channel.cork();
    transport.send('A line.');
    expect(transport.isBacklogged).toBe(true);
  });

  test('when the room closes, an ssh guest gets one line and their terminal is restored', async () => {
    const room = await hostRoom();
    const bo = await SshGuest.connect(room, 'Bo');
    void room.hostedRoom.close();
    await bo.closed;
    expect(bo.text.trim()).toBe('The host has closed the room.');
    expect(bo.modesLeftOn).toEqual([]);
    expect(bo.exitCode).toBe(0);
  });

  test("an ssh guest's terminal has no mode that a dropped connection would leave on", async () => {
    const bo = await SshGuest.connect(await hostRoom(), 'Bo');
    await bo.waitFor('Esc leave');
    expect(bo.modesLeftOn).toEqual([]);
  });

  test('a port that is in use is reported', async () => {
    const { port } = await hostRoom();
    await expect(hostRoom({ port })).rejects.toThrow(`Port ${port} is taken by another program.`);
  });
});
