// Phones in real Chromium. They reach the host under a made-up name, because 127.0.0.1 itself would be a secure
// context, and a phone's page is not. Every other name fails to resolve.

import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { startCli } from './processes';
import { readPhoneAddress } from './qrCodes';

export const SMALL_PHONE = { width: 320, height: 568 };
export const LARGE_PHONE = { width: 412, height: 915 };

function findChromium() {
  const onPath = process.env
    .PATH!.split(delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)));
  const path = process.env.CHROMIUM ?? onPath.find((candidate) => existsSync(candidate));
  if (!path) throw new Error('This needs Chromium. Install it, or set CHROMIUM to its path.');
  return path;
}

export function launchChromium() {
  return chromium.launch({
    executablePath: findChromium(),
    args: [
      '--host-resolver-rules=MAP table.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--no-proxy-server',
      // Each window would otherwise load pages for its address bar, which takes longer than the page under test.
      '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,PreloadTopChromeWebUI,SpareRendererForSitePerProcess',
      '--disable-gpu',
    ],
  });
}

/** Starts the built program with `command`, and returns it with the address that it shows for phones. */
export async function startPhoneHost(command: string, home?: string) {
  const host = startCli(command, home);
  return { host, ...(await readPhoneAddress(host)) };
}

/** One phone, with its own storage. */
export class Phone {
  /** The page's uncaught errors, and anything that its Content-Security-Policy blocked. */
  readonly errors: string[] = [];

  private constructor(readonly page: Page) {
    page.on('pageerror', ({ message }) => this.errors.push(message));
    page.on(
      'console',
      (line) => /Content.Security.Policy/.test(line.text()) && this.errors.push(line.text()),
    );
  }

  static async open(
    browser: Browser,
    { port, code, path = '/' }: { port: number; code: string; path?: string },
    options: BrowserContextOptions = {},
  ) {
    const context = await browser.newContext({
      viewport: SMALL_PHONE,
      isMobile: true,
      hasTouch: true,
      reducedMotion: 'reduce',
      ...options,
    });
    const phone = new Phone(await context.newPage());
    await phone.page.goto(`http://table.test:${port}${path}#${code}`);
    return phone;
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true });
  }

  async tap(...names: (string | RegExp)[]) {
    for (const name of names) await this.button(name).tap();
  }

  /** Waits until the page shows a text. */
  see(text: string | RegExp) {
    return this.page.getByText(text).filter({ visible: true }).first().waitFor();
  }

  async typeName(name: string) {
    await this.page.getByLabel('Your name').fill(name);
    await this.tap('Join');
  }

  /** Joins under a typed name, and waits for the seat. */
  async join(name: string) {
    await this.typeName(name);
    await this.button(`Remove ${name} from this phone`).waitFor();
    return this;
  }
}
