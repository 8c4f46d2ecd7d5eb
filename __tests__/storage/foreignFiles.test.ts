import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import '../support/cleanUp';
import { createTempFolder, listFiles } from '../support/folders';
import { runCli } from '../support/processes';
import { launchApp } from '../support/TestApp';

const readSample = (name: string) =>
  readFileSync(join(__dirname, `../samples/1/${name}.jsonl`), 'utf8').replace(
    '"practice":true',
    '"practice":false',
  );

function createHome(folder: string, files: Record<string, string>) {
  const home = createTempFolder();
  mkdirSync(join(home, folder));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(home, folder, `${name}.jsonl`), text);
  return home;
}

const CONTROL_CHARS = /[^\P{Cc}\n]|\u202e/u;
/** JSON escapes for a window title sequence, a C1 control, a text direction override and a line break. */
const HOSTILE_TEXT = String.raw`\u001b]0;x\u0007\u009b2J\u202e\n`;

test.each(['', '--csv', '--json', '--ledger'])(
  'control characters from any file are removed or escaped by records %s',
  (flag) => {
    const ledger = `"accounts":[{"name":"${HOSTILE_TEXT}","games":1,"wins":0,"net":0,"inPot":0}]`;
    const home = createHome('records', {
      name: readSample('standard').replace('"players":["', `"players":["${HOSTILE_TEXT}`),
      winner: readSample('standard').replace(
        '"winner":"',
        `"${HOSTILE_TEXT}":["${HOSTILE_TEXT}"],"winner":"${HOSTILE_TEXT}`,
      ),
      [`\x1b[2J\u009b`]: readSample('standard').replace('"accounts":[]', ledger),
    });
    const { status, stdout, stderr } = runCli(`records ${flag}`, { home });
    expect(status).toBe(0);
    expect(stdout).toMatch(/\]0;x/);
    expect(stdout + stderr).not.toMatch(CONTROL_CHARS);
  },
);

test('control characters from a file are removed in plain mode and under Continue', async () => {
  const evening = readSample('unfinished/evening')
    .replace('"name":"', `"name":"${HOSTILE_TEXT}`)
    .replace('"title":"', `"title":"${HOSTILE_TEXT}`);
  const home = createHome('unfinished', { evening });
  const menu = await launchApp('', { home });
  await menu.press('up');
  expect(menu.raw).not.toContain('\x07');
  const { stdout } = runCli('resume', { home, input: '\n'.repeat(300) });
  expect(stdout).toMatch(/\]0;x.* pays /);
  expect(stdout).not.toMatch(CONTROL_CHARS);
});

test('a record that is nested too deeply is reported and skipped', () => {
  const deep = readSample('classic').replace(
    '"result":{',
    `"result":{"x":${'['.repeat(20_000)}${']'.repeat(20_000)},`,
  );
  const { status, stdout, stderr } = runCli('records --json', {
    home: createHome('records', { deep, fine: readSample('sprint') }),
  });
  expect(status).toBe(0);
  expect(stderr).toMatch(/deep\.jsonl is damaged.*nested too deeply/);
  expect(JSON.parse(stdout)).toMatchObject([{ mode: 'sprint' }]);
});

describe('a record from elsewhere counts only if it plays to its result', () => {
  const raiseScore = (text: string) => text.replace(/"score":\d+/, '"score":999999');

  test('as a best', () => {
    const home = createHome('records', {
      honest: readSample('marathon'),
      raised: raiseScore(readSample('marathon')),
    });
    const { stdout, stderr } = runCli('records --json', { home });
    expect(JSON.parse(stdout).filter(({ best }: { best: boolean }) => best)).toMatchObject([
      { file: expect.stringContaining('honest') },
    ]);
    expect(stderr).toMatch(/raised\.jsonl does not play to its recorded result/);
  });

  test('also if it was a best before it was changed', async () => {
    const { home } = await launchApp('tetris --mode marathon').then(
      async (app) => (await app.press('space*30 q'), app),
    );
    const [file] = listFiles(home, 'records');
    writeFileSync(file, raiseScore(readFileSync(file, 'utf8')));
    const app = await launchApp('', { home });
    await app.press('down');
    expect(app.text).not.toContain('best');
  });

  test('as a win at LCR', () => {
    const home = createHome('records', {
      forged: readSample('wild')
        .replace(/"turns":\d+/, '"turns":1')
        .replace('"fixedDice":true', '"fixedDice":false'),
    });
    expect(runCli('records', { home }).stdout).not.toContain('against the odds');
  });

  test('and Records shows progress while it verifies many files', async () => {
    const app = await launchApp('', {
      home: createHome('records', {
        a: readSample('classic'),
        b: readSample('sprint'),
        c: readSample('dig'),
      }),
    });
    const now = app.clock.now.bind(app.clock);
    jest.spyOn(app.clock, 'now').mockImplementation(() => (app.clock.freeze(20), now()));
    jest.spyOn(JSON, 'parse').mockImplementationOnce((text) => (app.clock.freeze(400), JSON.parse(text)));
    await app.press('up*5 enter');
    expect(app.text).toMatch(/Checking records[^]* 33%/);
    await app.waitFor('3 games', () => app.wait(1));
  });
});
