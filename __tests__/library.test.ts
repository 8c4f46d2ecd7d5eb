import { execFileSync } from 'node:child_process';

test('the built package exports the models and the odds, loads no blessed for them, and is closed', () => {
  const script = `
    const library = require('lcr-tui');
    const loaded = Object.keys(require.cache).filter((file) => /blessed|yargs/.test(file));
    let deep;
    try { require('lcr-tui/dist/ui/App'); } catch (error) { deep = error.code; }
    console.log(JSON.stringify([Object.keys(library).sort().join(' '), loaded, deep]));`;
  expect(JSON.parse(execFileSync(process.execPath, ['-e', script], { encoding: 'utf8' }))).toEqual([
    'BarShape Game Grid JShape LCRGame LShape SShape SquareShape TShape ZShape classicRotation computeOdds superRotation',
    [],
    'ERR_PACKAGE_PATH_NOT_EXPORTED',
  ]);
});
