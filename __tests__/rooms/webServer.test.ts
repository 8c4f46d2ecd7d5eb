// The web server for phones, over real sockets of 127.0.0.1.

import { once } from 'node:events';
import { get, type IncomingMessage, type RequestOptions } from 'node:http';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { WebSocket } from 'ws';
import '../support/cleanUp';
import { parsePublicUrl } from '../../src/rooms/address';
import { ROOM_LIMITS, type RoomLimits } from '../../src/rooms/limits';
import { CODE_ACCEPTED, CODE_REFUSALS } from '../../src/rooms/webSocketProtocol';
import { hostRoom, ROOM_CODE } from '../support/realRooms';
import { logIn } from '../support/sshGuests';
import { waitUntil } from '../support/waitUntil';

const HOST = '127.0.0.1';

async function hostPhones({
  limits = {} as Partial<RoomLimits>,
  publicUrl = undefined as string | undefined,
} = {}) {
  const room = await hostRoom({ limits, phones: { listen: HOST, port: 0, publicUrl } });
  return { ...room, sshPort: room.port, port: room.hostedRoom.phones.options!.port };
}

async function request(port: number, path: string, options: RequestOptions = {}) {
  const [response] = (await once(get({ host: HOST, port, path, ...options }), 'response')) as [
    IncomingMessage,
  ];
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

/** Opens the page's socket. `closed` resolves with the close code. */
async function openSocket(port: number, { origin = `http://${HOST}:${port}`, path = '/socket' } = {}) {
  const socket = new WebSocket(`ws://${HOST}:${port}${path}`, { origin });
  const received: string[] = [];
  socket.on('message', (data) => received.push(String(data)));
  const closed = new Promise<number>((resolve) => socket.on('close', resolve));
  await once(socket, 'open');
  socket.on('error', () => undefined);
  return { socket, received, closed };
}

async function enter(port: number) {
  const phone = await openSocket(port);
  phone.socket.send(ROOM_CODE.toUpperCase());
  await waitUntil(() => phone.received.includes(CODE_ACCEPTED));
  return phone;
}

test('a room without phones has no web server', async () => {
  const { hostedRoom } = await hostRoom();
  expect(hostedRoom.phones.options).toBeUndefined();
  expect(hostedRoom.room.lobby.phones).toBeUndefined();
});

test('the page comes with a strict policy, and holds no code and no other address', async () => {
  const { port } = await hostPhones();
  const { status, headers, body } = await request(port, '/?from=camera');
  expect(status).toBe(200);
  expect(headers['content-security-policy']).toContain("default-src 'none'");
  expect(headers['content-security-policy']).not.toMatch(/unsafe|\*/);
  expect(body).toContain('src="page.js"');
  expect(body).not.toMatch(new RegExp(`${ROOM_CODE}|https?:`));
});

test('the script is compressed for a browser that accepts it', async () => {
  const { port } = await hostPhones();
  const plain = await request(port, '/page.js');
  const compressed = await request(port, '/page.js', { headers: { 'Accept-Encoding': 'gzip, deflate' } });
  expect(plain.headers['content-encoding']).toBeUndefined();
  expect(compressed.headers['content-encoding']).toBe('gzip');
});

test('nothing else is served', async () => {
  const { port } = await hostPhones();
  for (const path of ['/../package.json', '/%2e%2e/index.js', '/rooms.json', '/socket', '//', '/constructor'])
    expect((await request(port, path)).status).toBe(404);
  expect((await request(port, '/', { method: 'POST' })).status).toBe(405);
  await expect(openSocket(port, { path: '/other' })).rejects.toThrow('404');
});

test.each(['http://other.test', 'null', ''])('a socket from the origin %j is refused', async (origin) => {
  const { port } = await hostPhones();
  await expect(openSocket(port, { origin })).rejects.toThrow('403');
});

test('behind a proxy, the public origin is accepted, with or without its folder in the path', async () => {
  const { port, hostedRoom } = await hostPhones({ publicUrl: 'https://games.test/lcr/' });
  expect(hostedRoom.phones.invitation?.url).toBe(`https://games.test/lcr/#${ROOM_CODE}`);
  for (const folder of ['/', '/lcr/']) {
    expect((await request(port, `${folder}page.css`)).status).toBe(200);
    (await openSocket(port, { origin: 'https://games.test', path: `${folder}socket` })).socket.close();
  }
});

test('a wrong code closes the socket before anything is sent', async () => {
  const { socket, received, closed } = await openSocket((await hostPhones()).port);
  socket.send('wrongcode');
  expect(await closed).toBe(CODE_REFUSALS.wrong);
  expect(received).toEqual([]);
});

test('wrong codes from phones slow ssh down too', async () => {
  const { port, sshPort, clock } = await hostPhones();
  for (let guess = 0; guess < 3; guess++) {
    const { socket, closed } = await openSocket(port);
    socket.send('wrongcode');
    await closed;
  }
  const startedAt = clock.now();
  let isIn = false;
  void logIn(sshPort, ROOM_CODE).then(() => (isIn = true));
  await waitUntil(
    () => isIn,
    () => clock.advance(5),
  );
  expect(clock.now() - startedAt).toBeGreaterThanOrEqual(1000);
});

test('a connection that gives no code is closed in time, with or without a socket', async () => {
  const { port, clock } = await hostPhones();
  const idle = connect(port, HOST).resume();
  const { closed } = await openSocket(port);
  clock.advance(ROOM_LIMITS.handshakeMs);
  await Promise.all([once(idle, 'close'), closed]);
  expect(idle.bytesRead).toBe(0);
});

test('phones and ssh share the limit on connections', async () => {
  const { port, sshPort } = await hostPhones({ limits: { connections: 2 } });
  await logIn(sshPort, ROOM_CODE);
  await enter(port);
  await expect(openSocket(port)).rejects.toThrow();
});

test('an oversized message closes its socket', async () => {
  const { socket, closed } = await enter((await hostPhones()).port);
  socket.send('x'.repeat(ROOM_LIMITS.guestMessageBytes + 1));
  expect(await closed).toBe(1009);
});

test('a flood is told why it is dropped, and the room goes on', async () => {
  const { port } = await hostPhones();
  const { socket, received, closed } = await enter(port);
  for (let sent = 0; sent < 2 * ROOM_LIMITS.messages.burst; sent++) socket.send('{"type":"ping","sent":0}');
  await closed;
  expect(received.at(-1)).toContain('too fast');
  await enter(port);
});

test('turning phones off closes their sockets and the port', async () => {
  const { port, hostedRoom } = await hostPhones();
  const { closed } = await enter(port);
  await hostedRoom.phones.turnOff();
  await closed;
  await expect(request(port, '/')).rejects.toThrow('ECONNREFUSED');
});

test('a port for phones that is taken is named', async () => {
  const { port } = await hostPhones();
  await expect(hostRoom({ phones: { listen: HOST, port } })).rejects.toThrow(
    `Port ${port}, for phones, is taken. Choose another with --web-port.`,
  );
});

test.each([
  ['https://Games.test', 'https://games.test/'],
  ['https://games.test:8443/lcr', 'https://games.test:8443/lcr/'],
  ['HTTPS://games.test/lcr//', 'https://games.test/lcr/'],
])('the public address %s is read as %s', (typed, url) => {
  expect(parsePublicUrl(typed)).toBe(url);
});

test.each([
  'games.test',
  'ftp://games.test',
  'https://a:b@games.test',
  'https://games.test/#x',
  'https://games.test/?a',
])('the public address %s is refused', (typed) => {
  expect(() => parsePublicUrl(typed)).toThrow('--public-url takes an address');
});
