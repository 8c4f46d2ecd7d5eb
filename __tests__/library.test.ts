import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as library from '../src';
import { InputError } from '../src/core/errors';

test('the built package exports the models and the odds, loads no blessed for them, and hides its other modules', () => {
  const script = `
    const library = require('lcr-tui');
    const loaded = Object.keys(require.cache).filter((file) => /blessed|yargs/.test(file));
    let deep;
    try { require('lcr-tui/dist/ui/App'); } catch (error) { deep = error.code; }
    console.log(JSON.stringify([Object.keys(library).sort().join(' '), loaded, deep]));`;
  expect(JSON.parse(execFileSync(process.execPath, ['-e', script], { encoding: 'utf8' }))).toEqual([
    'BarShape Game Grid JShape LCRGame LShape SShape SquareShape TShape ZShape classicRotation computeOdds simulate superRotation',
    [],
    'ERR_PACKAGE_PATH_NOT_EXPORTED',
  ]);
});

/** Returns a function that runs code against the library, as a caller without the compiler's help would. */
const evaluate = (code: string) => () =>
  new Function(...Object.keys(library), `return ${code}`)(...Object.values(library));

test.each([
  ['new LCRGame({ players: 3 })', 'table.players must be a list of names, not 3.'],
  ['new LCRGame({ players: ["Ann", 2] })', 'table.players[1] must be text'],
  ['new LCRGame(["Ann", "Bo"])', 'table must be an object'],
  ['new LCRGame({ dice: "R.." })', 'table.dice must be a list'],
  ['new LCRGame().apply("rol")', 'command must be roll, undo, redo or chance, not "rol".'],
  ['new LCRGame().apply({ face: "L" })', 'command.faces is missing.'],
  ['new LCRGame().restore({})', 'snapshot.past is missing.'],
  ['computeOdds([3, 3, 3])', 'position must be an object, not a list of 3.'],
  ['computeOdds()', 'position is missing.'],
  ['computeOdds({ chips: 3 })', 'position.chips must be a list'],
  ['computeOdds({ chips: [3, 3] }, { onProgress: 1 })', 'options.onProgress must be a function'],
  ['new Game("marathon")', 'setup must be an object, not "marathon".'],
  ['new Game({ mode: "dig", rows: -5 })', 'setup.rows must be a whole number'],
  ['new Game({ seed: NaN })', 'setup.seed must be a number, not NaN.'],
  ['new Game({ held: "X" })', 'setup.held must be I, O, T, S, Z, J or L, not "X".'],
  ['new Game({ countdown: -1 })', 'setup.countdown must be'],
  ['new Game().receive(-3)', 'rows must be a whole number, 0 or more, not -3.'],
  ['new Game().apply("harddrop")', 'command must be one such as'],
  ['new Game().apply({ das: 100 })', 'command.arr is missing.'],
  ['new Game().movePiece("up")', 'direction must be left, right or down'],
  ['new Game().restore(null)', 'snapshot must be an object'],
  ['new Grid().set(19, 1, "red")', 'cell must be I, O, T, S, Z, J, L or garbage, not "red".'],
  ['new Grid(["##"])', 'picture[0] must be ten cells'],
  ['new TShape(5, 5)', 'piece.grid is missing.'],
  ['new TShape(5.5, 5, new Grid())', 'piece.row must be a whole number'],
  ['new TShape(5, 5, new Grid()).rotate("left")', 'turn must be cw, ccw or half'],
])('%s throws an error that names the cause', (code, message) => {
  expect(evaluate(code)).toThrow(InputError);
  expect(evaluate(code)).toThrow(message);
});

test.each([
  ['new Game({ level: undefined }).level', 1],
  ['new LCRGame({ chips: undefined }).standing.chips', [3, 3, 3]],
  ['new Game({ mode: "dig", rows: 5 }).rowsToDig', 5],
  ['new Game({ mode: "zen", queue: "TSZ" }).piece.kind', 'T'],
  ['[-1, 0.5, "friday"].map((seed) => new Game({ mode: "zen", seed }).next.length)', [5, 5, 5]],
  ['new Game({ mode: "zen" }).apply({ das: 2000, arr: 16.7, softDrop: Infinity })', []],
  ['new LCRGame().apply({ faces: ["L", ".", "."] })[0].turn.faces', ['L', '.', '.']],
  ['[{ chips: [1, 0] }].map(computeOdds)[0].win', [1, 0]],
  ['computeOdds(new (class { get chips() { return [0, 1]; } })()).win', [0, 1]],
  ['new Grid(["GGGGGGGGG."]).isFree(19, 0)', false],
  ['new Game({ queue: new Set("IT"), countdown: null, seed: new Date(0) }).next', ['T']],
  ['new Game({ mode: "zen" }).apply({ das: 100, arr: 0 })', []],
  ['computeOdds({ chips: new Uint8Array([1, 0]) }).win', [1, 0]],
])('%s is accepted, although a file could not hold it', (code, result) => {
  expect(evaluate(code)()).toEqual(result);
});

test('two rules may be named in either order', async () => {
  const [turned, named] = (['dot-to-win,wild', 'wild,dot-to-win'] as const).map((rules) => ({
    chips: [2, 2],
    rules,
  }));
  expect(new library.LCRGame({ rules: turned.rules }).table.rules).toBe(named.rules);
  expect(library.computeOdds(turned)).toEqual(library.computeOdds(named));
  expect(await library.simulate(turned, { games: 50 })).toEqual(await library.simulate(named, { games: 50 }));
});

test.each([
  ['simulate()', 'position is missing.'],
  ['simulate({ chips: [3] })', '2 to 50 players, not of 1'],
  ['simulate({ chips: [3, 3], rules: "poker" })', 'position.rules must be standard'],
  ['simulate({ chips: [3, 3] }, 1000)', 'options must be an object, not 1000.'],
  ['simulate({ chips: [3, 3] }, { games: 1e11 })', 'options.games must be a whole number from 1 to'],
  ['simulate({ chips: [3, 3] }, { seed: NaN })', 'options.seed must be a number, not NaN.'],
])('%s rejects, and names its cause', async (code, message) => {
  await expect(evaluate(code)()).rejects.toThrow(message);
});

test('simulate finds its workers when the built package is imported as a module', () => {
  const script = `import { simulate } from 'lcr-tui'; console.log((await simulate({ chips: [3, 3] })).games);`;
  const printed = execFileSync(process.execPath, ['--input-type=module', '-e', script], { encoding: 'utf8' });
  expect(printed).toBe('1000000\n');
});

test('the manual’s loop plays a wild game to its end', () => {
  const [loop] = /^while \(!lcr\.isOver\).*$/m.exec(
    readFileSync(join(__dirname, '../docs/reference/library.md'), 'utf8'),
  )!;
  const lcr = new library.LCRGame({ rules: 'wild', seed: 1 });
  new Function('lcr', loop)(lcr);
  expect(lcr.winner).toBeDefined();
});
