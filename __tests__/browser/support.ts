import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import type { Browser, BrowserContextOptions } from 'playwright-core';
import '../support/cleanUp';
import { launchChromium, Phone, startPhoneHost } from '../support/phones';

let browser: Browser;
const phones: Phone[] = [];
const relays: Relay[] = [];

beforeAll(async () => void (browser = await launchChromium()));
afterAll(() => browser.close());
afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  for (const relay of relays.splice(0)) relay.close();
  expect(phones.splice(0).flatMap(({ errors }) => errors)).toEqual([]);
});

/** Starts `lcr-tui host --phones` on 127.0.0.1, with these other flags. */
export function hostTable(flags: string) {
  return startPhoneHost(`host --phones --listen 127.0.0.1 --port 0 --web-port 0 ${flags}`);
}

export async function openPhone(room: Parameters<typeof Phone.open>[1], options?: BrowserContextOptions) {
  const phone = await Phone.open(browser, room, options);
  phones.push(phone);
  return phone;
}

/** Returns each player's chips, as a phone lists them. */
export async function readChips({ page }: Phone) {
  const rows = page.getByRole('table').first().locator('tbody tr');
  return (await rows.locator('td:first-of-type').allTextContents()).map(Number);
}

/** Passes a phone's connections on to the host, and can lose their data without closing them, as a network does. */
export class Relay {
  port = 0;
  private readonly links: { sockets: Socket[]; losesUp: boolean; losesDown: boolean }[] = [];
  private readonly server = createServer((phone) => this.link(phone));

  private constructor(private readonly hostPort: number) {}

  static async start(hostPort: number) {
    const relay = new Relay(hostPort);
    await once(relay.server.listen(0, '127.0.0.1'), 'listening');
    relay.port = (relay.server.address() as AddressInfo).port;
    relays.push(relay);
    return relay;
  }

  /** Silences the open connections, in both directions or only towards the phone. New connections work. */
  cut(what: 'everything' | 'answers') {
    for (const link of this.links) Object.assign(link, { losesUp: what === 'everything', losesDown: true });
  }

  close() {
    this.server.close();
    for (const socket of this.links.flatMap(({ sockets }) => sockets)) socket.destroy();
  }

  private link(phone: Socket) {
    const host = connect(this.hostPort, '127.0.0.1');
    const link = { sockets: [phone, host], losesUp: false, losesDown: false };
    this.links.push(link);
    phone
      .on('data', (bytes) => link.losesUp || host.write(bytes))
      .on('close', () => link.losesUp || host.end());
    host
      .on('data', (bytes) => link.losesDown || phone.write(bytes))
      .on('close', () => link.losesDown || phone.end());
    for (const socket of link.sockets) socket.on('error', () => undefined);
  }
}
