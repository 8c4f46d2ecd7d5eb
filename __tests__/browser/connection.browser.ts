// What a phone in real Chromium does when its connection fails, and what the host does when a page misbehaves.

import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type Phone, startPhoneHost } from '../support/phones';
import { hostTable, openPhone, readChips, Relay } from './support';

/** Seats Ann and Bo with real dice and nine chips, so that every C that was played shows in the chips. */
async function seatTwo() {
  const room = await hostTable('--headless --seats 2 --chips 9 --real-dice --pass right');
  const relay = await Relay.start(room.port);
  const ann = await (await openPhone({ ...room, port: relay.port })).join('Ann');
  const bo = await (await openPhone(room)).join('Bo');
  await ann.see('Your turn');
  return { room, relay, ann, bo };
}

/** Opens a socket from a page, sends `lines`, and returns the close code and the last message. */
function sendFromPage({ page }: Phone, port: number, lines: string[]) {
  return page.evaluate(
    ([url, toSend]) =>
      new Promise<{ code: number; last?: string }>((resolve) => {
        const socket = new WebSocket(url);
        let last: string | undefined;
        socket.onopen = () => toSend.forEach((line) => socket.send(line));
        socket.onmessage = ({ data }) => (last = data);
        socket.onclose = ({ code }) => resolve({ code, last });
      }),
    [`ws://table.test:${port}/socket`, lines] as const,
  );
}

test('no roll is lost or doubled by a reload, a cut connection or a restarted host', async () => {
  const { room, relay, ann, bo } = await seatTwo();
  const expectChips = async (...chips: number[]) => {
    await bo.tap('Dot', 'Dot', 'C');
    await ann.see('Bo rolled');
    expect(await readChips(ann)).toEqual(chips);
  };
  const rollC = async (beforeLastTap?: () => void) => {
    await ann.tap('C', 'Dot');
    beforeLastTap?.();
    await ann.tap('Dot');
    await bo.see('Ann rolled C, dot, dot');
    await ann.see('You rolled');
  };

  await rollC();
  await bo.page.reload();
  await expectChips(8, 8);

  await rollC(() => relay.cut('everything'));
  await expectChips(7, 7);

  await rollC(() => relay.cut('answers'));
  await expectChips(6, 6);

  let { host } = room;
  for (const [signal, message, chips] of [
    ['SIGKILL', 'Reconnecting…', 5],
    ['SIGINT', 'The host has closed the room.', 4],
  ] as const) {
    await rollC();
    host.pty.kill(signal);
    await Promise.all([bo.see(message), host.exited]);
    const resumed = await startPhoneHost('resume --headless --listen 127.0.0.1 --port 0', host.home);
    expect(resumed).toMatchObject({ port: room.port, code: room.code });
    await expectChips(chips, chips);
    ({ host } = resumed);
  }
});

test('a name that was refused is not asked for again, after a wake or after the host restarts', async () => {
  const room = await hostTable('--headless --seats 2');
  const ann = await (await openPhone(room)).join('Ann');
  const bo = await (await openPhone(room)).join('Bo');
  const stranger = await openPhone(room);
  await stranger.typeName('Bo');
  await stranger.see('"Bo" is taken');
  await bo.page.close();
  await stranger.page.evaluate(() => dispatchEvent(new Event('online')));
  await ann.tap('Roll');
  await ann.see("Bo's turn");
  await stranger.page.getByText('Reconnecting…').waitFor({ state: 'hidden' });
  expect(await ann.button('Let them in').count()).toBe(0);

  room.host.pty.kill('SIGINT');
  await Promise.all([stranger.see('The host has closed the room.'), room.host.exited]);
  await startPhoneHost('resume --headless --listen 127.0.0.1 --port 0', room.host.home);
  await stranger.page.locator('.offline').waitFor({ state: 'hidden' });
  await stranger.join('Cy');
  expect(await stranger.button('Remove Bo from this phone').count()).toBe(0);
});

test('a second tab takes the seat, and the first does not fight for it', async () => {
  const bo = await (await openPhone(await hostTable('--headless'))).join('Bo');
  const secondTab = await bo.page.context().newPage();
  await secondTab.goto(bo.page.url());
  await secondTab.getByText('Welcome, Bo').waitFor();
  await bo.see('open in another tab');
  expect(await bo.button('Try again').count()).toBe(1);
});

test('a wrong code, a wrong origin, an oversized message and a flood are refused, and the room goes on', async () => {
  const room = await hostTable('--headless');
  const bo = await (await openPhone(room)).join('Bo');
  const stranger = await openPhone({ ...room, code: 'wrongcode' });
  await stranger.see("The room's code is wrong");
  expect(await stranger.page.locator('body').innerText()).not.toMatch(/Bo|Your name/);

  const otherSite = createServer((_, response) => response.end('Another site')).unref();
  await once(otherSite.listen(0, '127.0.0.1'), 'listening');
  await stranger.page.goto(`http://table.test:${(otherSite.address() as AddressInfo).port}/`);
  expect(await sendFromPage(stranger, room.port, [room.code])).toEqual({ code: 1006 });
  otherSite.close().closeAllConnections();

  const oversized = await sendFromPage(bo, room.port, [room.code, 'x'.repeat(20_000)]);
  expect(oversized.code).toBe(1009);
  const flood = await sendFromPage(bo, room.port, [
    room.code,
    ...Array(2000).fill('{"type":"ping","sent":0}'),
  ]);
  expect(flood.last).toContain('too fast');

  await bo.tap('Add another player');
  await bo.join('Cy');
});
