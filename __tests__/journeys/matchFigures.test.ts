import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { RecordSummary } from '../../src/storage/RecordIndex';
import { PLAIN } from '../../src/terminal/style';
import { LineChart } from '../../src/ui/widgets/LineChart';
import '../support/cleanUp';
import { createTempFolder } from '../support/folders';
import { runCli } from '../support/processes';
import { launchApp } from '../support/TestApp';

const getSamplePath = (name: string) => join(__dirname, '../samples', name);

/** Plays a Duo in which the left player tops out in every round. */
async function loseDuo(rounds: number) {
  const app = await launchApp(`tetris --mode duo --rounds ${rounds} --seed 1`);
  for (let round = 0; round < rounds; round++) {
    await app.wait(5000);
    await app.press('enter space*15');
  }
  await app.wait(3000);
  return app;
}

/** Creates a data folder with a match of format 1, indexed as its release did it: with only the stored result. */
function createHomeWithOldMatch() {
  const home = createTempFolder();
  const [sample, index] = [getSamplePath('1/versus.jsonl'), join(home, 'index', 'all.jsonl')];
  mkdirSync(join(home, 'records'));
  copyFileSync(sample, join(home, 'records', 'versus.jsonl'));
  runCli('records', { home });
  const { result } = JSON.parse(readFileSync(sample, 'utf8').trim().split('\n').at(-1)!) as RecordSummary;
  writeFileSync(index, JSON.stringify({ ...JSON.parse(readFileSync(index, 'utf8')), result }));
  return home;
}

test('APM, PPS and VS are beside both boards during play', async () => {
  const app = await launchApp('tetris --mode duo');
  for (const label of ['APM', 'PPS', 'VS']) expect(app.text).toMatch(new RegExp(` ${label} .* ${label} `));
});

test('the results give every figure and the pace of both players', async () => {
  const app = await loseDuo(2);
  for (const label of ['APM', 'PPS', 'VS', 'APP', 'Sent', 'Cleared'])
    expect(app.text).toMatch(new RegExp(` ${label} +[\\d.]+ +[\\d.]+ `));
  const chart = app.text.slice(app.text.indexOf('Pace, in pieces a second'));
  expect(chart).toContain('Left');
  expect(chart).toContain('Right');
});

test('the rounds of a long match scroll under their headings', async () => {
  const app = await loseDuo(9);
  await app.click('Rounds');
  await app.resize(80, 20);
  expect(app.text).toMatch(/All +Left +0 .*\n.* Right +9 /);
  expect(app.text).not.toMatch(/ 9 +Left /);
  await app.press('pagedown');
  expect(app.text).toMatch(/Round +Player +Won +Time +APM +PPS +VS +APP +Sent +Cleared/);
  expect(app.text).toMatch(/ 9 +Left .*\n.* Right +won /);
});

test("a room's replay shows the figures of every player", async () => {
  const app = await launchApp(['replay', getSamplePath('rooms/match.jsonl')]);
  await app.press('f');
  expect(app.text).toMatch(/Ann +won +0:13.8 +60.8 +1.81 +101.3 +0.56 +14 +0/);
  expect(app.text).toMatch(/Cy +0:02.9 +0.0 +2.68/);
});

test('the frozen match of format 3 plays to the figures that it stored', () => {
  const { stdout, status } = runCli(['replay', getSamplePath('3/versus.jsonl'), '--json']);
  expect(status).toBe(0);
  expect(stdout).toContain('"sent": 35');
});

test('each side of Duo has its own trend', async () => {
  const played = await loseDuo(1);
  played.close();
  const { stdout } = runCli('records', { home: played.home });
  expect(stdout).toMatch(/Duo, left +1 .* 0\n/);
  expect(stdout).toMatch(/Duo, right +1 .* 100\n/);
});

describe('a match from an earlier release', () => {
  test('gets its VS in the background, once', async () => {
    const home = createHomeWithOldMatch();
    const app = await launchApp([], { home });
    const lacksFigures = () => {
      const { records } = app.app.store;
      return records.lacksFigures(records.list().summaries[0]);
    };
    await app.click('Records');
    await app.waitFor('Matches');
    expect(lacksFigures()).toBe(true);
    await app.click('Matches');
    await app.wait(10);
    expect(app.text).toMatch(/Versus level 4 +1 +38.5 +1.87 +122.9 +0.34 +0/);
    expect(lacksFigures()).toBe(false);
    await app.press('enter enter');
    expect(app.text).toContain('VS: attack plus garbage cleared');
  });

  test('has every figure in JSON', () => {
    const [match] = JSON.parse(runCli('records --json', { home: createHomeWithOldMatch() }).stdout);
    expect(match).toMatchObject({ attack: 12, sent: 1, garbageCleared: 11, apm: 38.462, vs: 122.863 });
    expect(match.seats[1]).toMatchObject({ name: 'Expert', isBot: true, sent: 68, pps: 5.502, app: 0.67 });
  });

  test('has the new columns last in CSV', () =>
    expect(runCli('records --csv', { home: createHomeWithOldMatch() }).stdout).toMatch(
      /^.*,apm,pps,vs,app,sent,garbageCleared,seats\r?\n/,
    ));
});

test('a chart does not repeat a label on its axis', async () => {
  const app = await launchApp();
  const chart = new LineChart('');
  const data = { labels: ['May', 'May', 'May', 'June'], series: [{ values: [1, 2, 3, 4], style: PLAIN }] };
  app.app.open({ getBindings: () => [], draw: (canvas) => void chart.draw(canvas, canvas.area, data) });
  await app.waitForRender();
  expect(app.text.match(/May/g)).toHaveLength(1);
});
