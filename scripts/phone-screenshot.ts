// Plays a few turns on a phone in Chromium, and saves its screen as the README's picture. It needs a build.
import { join } from 'node:path';
import { removeTempFolders } from '../__tests__/support/folders';
import { launchChromium, Phone, startPhoneHost } from '../__tests__/support/phones';
import { stopProcesses } from '../__tests__/support/processes';

const OTHERS = ['Grandpa', 'Bo', 'Cy', 'Dina', 'Eli'];

async function capturePhone(): Promise<void> {
  const browser = await launchChromium();
  try {
    const room = await startPhoneHost(
      'host --headless --phones --listen 127.0.0.1 --port 0 --seats 6 --stake $1 --seed 4',
    );
    const others = await (await Phone.open(browser, room)).join(OTHERS[0]);
    for (const name of OTHERS.slice(1)) {
      await others.tap('Add another player');
      await others.join(name);
    }
    const ann = await Phone.open(browser, room, {
      viewport: { width: 390, height: 700 },
      deviceScaleFactor: 1.5,
    });
    await ann.join('Ann');
    for (const name of OTHERS) {
      await others.see(`Your turn, ${name}`);
      await others.tap('Roll');
    }
    await ann.button('Roll').waitFor();
    await ann.see('The chances assume');
    await ann.page.screenshot({ path: join(__dirname, '../docs/images/phone.jpg'), quality: 85 });
  } finally {
    await browser.close();
  }
}

void capturePhone().finally(stopProcesses).finally(removeTempFolders);
