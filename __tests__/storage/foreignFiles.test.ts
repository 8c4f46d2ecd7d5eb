import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import '../support/cleanUp';
import { filesIn, tempFolder } from '../support/folders';
import { run } from '../support/processes';
import { launch } from '../support/TestApp';

const sample = (name: string) =>
  readFileSync(join(__dirname, `../samples/1/${name}.jsonl`), 'utf8').replace(
    '"practice":true',
    '"practice":false',
  );

function homeWith(folder: string, files: Record<string, string>) {
  const home = tempFolder();
  mkdirSync(join(home, folder));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(home, folder, `${name}.jsonl`), text);
  return home;
}

const ACTIVE = /[^\P{Cc}\n]|\u202e/u;
/** As JSON has it: a title, a C1 control, a turn of direction and a new line. */
const NASTY = String.raw`\u001b]0;x\u0007\u009b2J\u202e\n`;

test.each(['', '--csv', '--json', '--ledger'])('text from any file is inert in records %s', (flag) => {
  const ledger = `"accounts":[{"name":"${NASTY}","games":1,"wins":0,"net":0,"inPot":0}]`;
  const home = homeWith('records', {
    name: sample('standard').replace('"players":["', `"players":["${NASTY}`),
    winner: sample('standard').replace('"winner":"', `"${NASTY}":["${NASTY}"],"winner":"${NASTY}`),
    [`\x1b[2J\u009b`]: sample('standard').replace('"accounts":[]', ledger),
  });
  const { status, stdout, stderr } = run(`records ${flag}`, { home });
  expect(status).toBe(0);
  expect(stdout).toMatch(/\]0;x/);
  expect(stdout + stderr).not.toMatch(ACTIVE);
});

test('and in plain mode, and under Continue', async () => {
  const evening = sample('unfinished/evening')
    .replace('"name":"', `"name":"${NASTY}`)
    .replace('"title":"', `"title":"${NASTY}`);
  const home = homeWith('unfinished', { evening });
  const menu = await launch('', { home });
  await menu.press('up');
  expect(menu.raw).not.toContain('\x07');
  const { stdout } = run('resume', { home, input: '\n'.repeat(300) });
  expect(stdout).toMatch(/\]0;x.* pays /);
  expect(stdout).not.toMatch(ACTIVE);
});

test('a record that is nested too deeply is named and skipped', () => {
  const deep = sample('classic').replace(
    '"result":{',
    `"result":{"x":${'['.repeat(20_000)}${']'.repeat(20_000)},`,
  );
  const { status, stdout, stderr } = run('records --json', {
    home: homeWith('records', { deep, fine: sample('sprint') }),
  });
  expect(status).toBe(0);
  expect(stderr).toMatch(/deep\.jsonl is damaged.*nested too deeply/);
  expect(JSON.parse(stdout)).toMatchObject([{ mode: 'sprint' }]);
});

describe('a record from elsewhere counts only once it verifies', () => {
  const raised = (text: string) => text.replace(/"score":\d+/, '"score":999999');

  test('as a best', () => {
    const home = homeWith('records', { honest: sample('marathon'), raised: raised(sample('marathon')) });
    const { stdout, stderr } = run('records --json', { home });
    expect(JSON.parse(stdout).filter(({ best }: { best: boolean }) => best)).toMatchObject([
      { file: expect.stringContaining('honest') },
    ]);
    expect(stderr).toMatch(/raised\.jsonl does not play to its recorded result/);
  });

  test('also if it was a best before it was changed', async () => {
    const { home } = await launch('tetris --mode marathon').then(
      async (app) => (await app.press('space*30 q'), app),
    );
    const [file] = filesIn(home, 'records');
    writeFileSync(file, raised(readFileSync(file, 'utf8')));
    const app = await launch('', { home });
    await app.press('down');
    expect(app.text).not.toContain('best');
  });

  test('as a win at LCR', () => {
    const home = homeWith('records', {
      forged: sample('wild')
        .replace(/"turns":\d+/, '"turns":1')
        .replace('"fixedDice":true', '"fixedDice":false'),
    });
    expect(run('records', { home }).stdout).not.toContain('against the odds');
  });

  test('and Records shows its progress while it checks many', async () => {
    const app = await launch('', {
      home: homeWith('records', { a: sample('classic'), b: sample('sprint'), c: sample('dig') }),
    });
    const now = app.clock.now.bind(app.clock);
    jest.spyOn(app.clock, 'now').mockImplementation(() => (app.clock.freeze(20), now()));
    jest.spyOn(JSON, 'parse').mockImplementationOnce((text) => (app.clock.freeze(400), JSON.parse(text)));
    await app.press('up*5 enter');
    expect(app.text).toMatch(/Checking records[^]* 33%/);
    await app.until('3 games', () => app.wait(1));
  });
});
