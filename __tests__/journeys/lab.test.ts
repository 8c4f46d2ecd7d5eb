import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFumen } from '../../src/games/tetris/boards/writeFumen';
import '../support/cleanUp';
import { createTempFolder } from '../support/folders';
import { launchApp, type TestApp } from '../support/TestApp';

const ROOT = join(__dirname, '../..');
const LAB = 'tetris --mode lab';

/** Returns rows of the board as they are drawn on an 80-column screen. */
const getRows = ({ lines }: TestApp, first: number, last: number) =>
  lines.slice(first + 1, last + 2).map((line) => line.slice(2, 24));
const click = (row: number, col: number) => `\x1b[<0;${4 + 2 * col};${2 + row}M`;
const dragTo = (row: number, col: number) => `\x1b[<32;${4 + 2 * col};${2 + row}M`;
const paste = (text: string) => `\x1b[200~${text}\x1b[201~`;

function readClipboard({ raw }: TestApp) {
  const [base64] = raw.split('\x1b]52;c;').at(-1)!.split('\x07');
  return Buffer.from(base64, 'base64').toString();
}

test('the rows and columns are numbered, and a crossed-out ceiling hides the title', async () => {
  const app = await launchApp(LAB);
  expect(app.lines[20]).toMatch(/^19│/);
  expect(app.lines[21]).toContain('└─0─1─2─3─4─5─6─7─8─9┘');
  await app.press('n*3 f up*20');
  expect(app.lines[0]).toMatch(/^ {2}┌─*×+─*┐/);
});

test('the Study list shows the lab without scrolling, and Esc returns to it', async () => {
  const app = await launchApp();
  await app.press('down right tab*3');
  expect(app.text).toMatch(/\[ Study \][^]*Rotation lab[^]*in Records\./);
  await app.press('down*2 enter');
  expect(app.text).toContain('Example 1 of 5: a free turn');
  await app.press('escape');
  expect(app.text).toContain('▸ Rotation lab');
});

describe('the examples', () => {
  test('Down makes the free turn, and nothing falls', async () => {
    const app = await launchApp(LAB);
    expect(app.text).toContain('Every path is free');
    await app.press('down');
    expect(app.findLine('square[0]')).toContain('free');
    expect(app.text).toContain('(6,5) → (7,5) → (7,4)');
    expect(app.text).toContain('Your own position');
    expect(app.clock.pendingTimers).toBe(0);
  });

  test('a blocked destination names its block', async () => {
    const app = await launchApp(LAB);
    await app.press('n');
    expect(app.text).toContain('square[0]  destination blocked by a block at (6,5)');
  });

  test('a blocked path is drawn and listed, and Down moves nothing', async () => {
    const app = await launchApp(LAB);
    await app.press('n n down');
    expect(getRows(app, 5, 7)).toEqual([
      '│ · · · ·→0×× · · · ·│',
      '│ · · ·░░█1░░ · · · ·│',
      '│ · · ·░↑←2←3 · · · ·│',
    ]);
    expect(app.text).toContain('(5,4) → ×(5,5) → (6,5)');
    expect(app.text).toContain('refused by its path alone');
    expect(app.text).toContain('The piece did not turn.');
  });

  test('a wall is marked and named, also in ASCII without colour', async () => {
    const app = await launchApp(`${LAB} --ascii`, { env: { NO_COLOR: '1' } });
    await app.press('n*3');
    expect(getRows(app, 5, 8)).toEqual([
      '| .>0 v . . . . . . .|',
      'x::[1:: . . . . . . .|',
      'x ^<2 . . . . . . . .|',
      'x <<3 . . . . . . . .|',
    ]);
    expect(app.text).toContain('square[3]  destination blocked by the left wall');
    expect(app.text).toMatch(/^[\n -~]*$/);
    expect(app.hasColour).toBe(false);
  });

  test('a forced turn says so when it has to move square[1]', async () => {
    const app = await launchApp(LAB);
    await app.press('n n f');
    expect(app.text).not.toContain('also moved the piece');
    await app.press('n f');
    expect(app.text).toContain('stays at (6,2)');
    expect(app.text).toContain('also moved the piece');
  });

  test('the Square comes before the first example, and not even force turns it', async () => {
    const app = await launchApp(LAB);
    await app.press('p down f');
    expect(app.text).toContain('Example 5 of 5');
    expect(app.text).toContain('SquareShape overrides rotate() to do nothing');
  });
});

describe('a position of your own', () => {
  test('Tab visits all seven shapes', async () => {
    const app = await launchApp(LAB);
    for (const shape of ['Bar', 'Square', 'T', 'S', 'Z', 'J', 'L']) {
      await app.press('tab');
      expect(app.lines[0]).toContain(` ${shape}Shape.rotate() `);
    }
  });

  test.each([
    ['up*20', 'the ceiling'],
    ['space*20', 'the floor'],
    ['f right*9', 'the right wall'],
  ])('after %s, a Bar is blocked by %s', async (keys, edge) => {
    const app = await launchApp(`${LAB} --queue I`);
    await app.press(keys);
    expect(app.text).toContain(`blocked by ${edge}`);
  });

  test('a piece on a block neither turns nor gives a test', async () => {
    const app = await launchApp(LAB);
    await app.press('left down t');
    expect(app.text).toContain('The piece overlaps a block');
    expect(app.text).toContain('square[0]  stays at (5,3)');
    expect(app.text).toContain('Move the piece off the block first.');
  });

  test('the editor’s keys paint and undo, and the verdict follows at once', async () => {
    const app = await launchApp(LAB);
    await app.press('e up right space');
    expect(app.text).toContain('path blocked by a block at (5,5)');
    await app.press('u escape');
    expect(app.lines[0]).toContain('Rotation lab');
    expect(app.text).toContain('Example 1 of 5');
  });

  test('the mouse paints a line, erases a block and drags the piece', async () => {
    const app = await launchApp(LAB);
    await app.send(click(12, 0) + dragTo(12, 3) + click(12, 1));
    expect(getRows(app, 12, 12)).toEqual(['│▓▓ ·▓▓▓▓ · · · · · ·│']);
    await app.send(click(7, 5) + dragTo(16, 8));
    expect(app.text).toContain('square[1]  stays at (15,7)');
  });

  test('a pasted fumen gives blocks and a shape, and other text is refused', async () => {
    const app = await launchApp(LAB);
    await app.send(
      paste(` ${writeFumen([{ board: ['JJJ....###'], pieces: { held: null, queue: ['T'] } }])}\n`),
    );
    expect(getRows(app, 19, 19)).toEqual(['│▓▓▓▓▓▓ · · · ·▓▓▓▓▓▓│']);
    expect(app.lines[0]).toContain('TShape');
    await app.send(paste('hello'));
    expect(app.text).toContain('That is not a fumen or a picture of a board.');
  });
});

test.each([
  ['--level 3', '--level is not for the lab'],
  ['--hold T', '--hold is not for the lab'],
  ['--rules tetrio', '--rules is not for the lab'],
  ['--das 100', '--das is not for the lab'],
  ['--queue TS', 'give --queue one letter'],
])('%s is refused', async (flags, message) => {
  await expect(launchApp(`${LAB} ${flags}`)).rejects.toThrow(message);
});

describe('the position as a test', () => {
  function createProject() {
    const project = createTempFolder();
    mkdirSync(join(project, '__tests__'));
    symlinkSync(join(ROOT, 'src'), join(project, 'src'));
    jest.spyOn(process, 'cwd').mockReturnValue(project);
    return join(project, '__tests__');
  }

  test('is the same on the screen, on the clipboard and in the saved file', async () => {
    const tests = createProject();
    const app = await launchApp(LAB);
    await app.press('n n t s');
    const source = readClipboard(app);
    expect(source).toContain("test('LShape does not turn when only a path is blocked'");
    expect(app.lines.map((line) => line.trimEnd()).join('\n')).toContain(source);
    expect(readFileSync(join(tests, 'lab-1.test.ts'), 'utf8')).toBe(source);
    expect(app.text).toContain('npx jest __tests__/lab-1.test.ts');
  });

  test('is never saved over another file', async () => {
    const tests = createProject();
    writeFileSync(join(tests, 'lab-1.test.ts'), 'mine');
    await (await launchApp(LAB)).press('t s');
    expect(readdirSync(tests)).toEqual(['lab-1.test.ts', 'lab-2.test.ts']);
    expect(readFileSync(join(tests, 'lab-1.test.ts'), 'utf8')).toBe('mine');
  });

  test('passes under the project’s own jest, for every example', async () => {
    const tests = createProject();
    const app = await launchApp(LAB);
    for (const example of [1, 2, 3, 4, 5]) {
      await app.press('t escape n');
      writeFileSync(join(tests, `pasted-${example}.test.ts`), readClipboard(app));
    }
    const jestArguments = ['-i', '--json', '--roots', tests, '--testMatch', '**/pasted-*.test.ts'];
    const { stdout } = spawnSync(process.execPath, [require.resolve('jest/bin/jest'), ...jestArguments], {
      cwd: ROOT,
      encoding: 'utf8',
    });
    expect(JSON.parse(stdout)).toMatchObject({ success: true, numPassedTests: 5 });
  });
});
