import { spawnSync } from 'node:child_process';
import { copyFileSync, cpSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import '../support/cleanUp';
import { tempFolder } from '../support/folders';
import { BIN, environment } from '../support/processes';

const ROOT = join(__dirname, '../..');

/** A copy of the built package, whose compiled code was made for the original. */
function install() {
  const [folder, home] = [tempFolder(), tempFolder()];
  for (const name of ['bin', 'dist', 'package.json'])
    cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'));
  const node = (binary: string, ...args: string[]) =>
    spawnSync(binary, args, { cwd: folder, encoding: 'utf8', env: environment(home) });
  const cache = join(folder, 'dist/cli/menu.cache');
  const trusts = (file = cache, binary = process.execPath) =>
    node(binary, '-p', "!!require('./dist/cli/launch').readCodeCache(process.argv[1])", file).stdout ===
    'true\n';
  const launchAndHeal = async (file = cache, binary = process.execPath, flags: string[] = []) => {
    expect(node(binary, ...flags, 'bin/lcr-tui.js', 'odds')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('30.6843%'),
      stderr: '',
    });
    for (const giveUp = Date.now() + 30_000; !trusts(file, binary) && Date.now() < giveUp;)
      await new Promise((resolve) => setTimeout(resolve, 100));
    expect(trusts(file, binary)).toBe(true);
  };
  return { folder, home, cache, trusts, launchAndHeal };
}

test('compiled code that is stale, missing or damaged is done without, and made again', async () => {
  const { cache, trusts, launchAndHeal } = install();
  const spoilers = [
    () => undefined,
    () => rmSync(cache),
    () => writeFileSync(cache, readFileSync(cache).fill(0xff, 9000, 9100)),
    () => writeFileSync(cache, readFileSync(cache).subarray(0, 256)),
  ];
  for (const spoil of spoilers) {
    spoil();
    expect(trusts()).toBe(false);
    await launchAndHeal();
  }
});

test('compiled code is used only by the very binary that made it', async () => {
  const { folder, cache, trusts, launchAndHeal } = install();
  await launchAndHeal();
  // Beside links to its libraries, for a Node that is not built as one file.
  mkdirSync(join(folder, 'other/bin'), { recursive: true });
  symlinkSync(join(process.execPath, '../../lib'), join(folder, 'other/lib'));
  const other = join(folder, 'other/bin/node');
  copyFileSync(process.execPath, other);
  expect(trusts(cache, other)).toBe(false);
  await launchAndHeal(cache, other);
});

test('a package that cannot be written to gets its code in the user’s cache', async () => {
  const { folder, home, launchAndHeal } = install();
  // File modes would not stop a test that runs as root.
  const readOnly = join(folder, 'readOnly.js');
  writeFileSync(
    readOnly,
    "require('fs').accessSync = (path) => { if (path.includes('dist')) throw new Error('EACCES'); };",
  );
  await launchAndHeal(join(home, 'cache/menu.cache'), process.execPath, ['-r', readOnly]);
});

test.each([
  ['a clone', ['bin', 'src'], 'Run "npm ci && npm run build" in '],
  ['an installed package', ['bin'], 'run "npm ci && npm install -g ."'],
])('in %s that was never built, the launcher names the cure', (_, folders, cure) => {
  const root = tempFolder();
  for (const folder of folders) mkdirSync(join(root, folder));
  copyFileSync(BIN, join(root, 'bin/lcr-tui.js'));
  const { status, stderr } = spawnSync(process.execPath, [join(root, 'bin/lcr-tui.js')], {
    encoding: 'utf8',
  });
  expect(status).toBe(1);
  expect(stderr).toMatch(/^lcr-tui is not built\. .*\n$/);
  expect(stderr).toContain(cure);
});
