import { spawnSync } from 'node:child_process';
import { copyFileSync, cpSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import '../support/cleanUp';
import { createTempFolder } from '../support/folders';
import { BIN, createEnv } from '../support/processes';

const ROOT = join(__dirname, '../..');

/** Copies the built package. The copy's code cache is stale, because it was made for the original. */
function installCopy() {
  const [folder, home] = [createTempFolder(), createTempFolder()];
  for (const name of ['bin', 'dist', 'package.json'])
    cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'));
  const runNode = (binary: string, ...args: string[]) =>
    spawnSync(binary, args, { cwd: folder, encoding: 'utf8', env: createEnv(home) });
  const cache = join(folder, 'dist/cli/menu.cache');
  const isCacheValid = (file = cache, binary = process.execPath) =>
    runNode(binary, '-p', "!!require('./dist/cli/launch').readCodeCache(process.argv[1])", file).stdout ===
    'true\n';
  const launchAndExpectNewCache = async (file = cache, binary = process.execPath, flags: string[] = []) => {
    expect(runNode(binary, ...flags, 'bin/lcr-tui.js', 'odds')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('30.6843%'),
      stderr: '',
    });
    for (const deadline = Date.now() + 30_000; !isCacheValid(file, binary) && Date.now() < deadline;)
      await new Promise((resolve) => setTimeout(resolve, 100));
    expect(isCacheValid(file, binary)).toBe(true);
  };
  return { folder, home, cache, trusts: isCacheValid, launchAndHeal: launchAndExpectNewCache };
}

test('a launch works without a code cache that is stale, missing or damaged, and makes a new one', async () => {
  const { cache, trusts: isCacheValid, launchAndHeal: launchAndExpectNewCache } = installCopy();
  const corruptions = [
    () => undefined,
    () => rmSync(cache),
    () => writeFileSync(cache, readFileSync(cache).fill(0xff, 9000, 9100)),
    () => writeFileSync(cache, readFileSync(cache).subarray(0, 256)),
  ];
  for (const corrupt of corruptions) {
    corrupt();
    expect(isCacheValid()).toBe(false);
    await launchAndExpectNewCache();
  }
});

test('a code cache is used only by the Node binary that made it', async () => {
  const { folder, cache, trusts: isCacheValid, launchAndHeal: launchAndExpectNewCache } = installCopy();
  await launchAndExpectNewCache();
  // The copy needs a link to Node's libraries, in case Node is not built as a single file.
  mkdirSync(join(folder, 'other/bin'), { recursive: true });
  symlinkSync(join(process.execPath, '../../lib'), join(folder, 'other/lib'));
  const other = join(folder, 'other/bin/node');
  copyFileSync(process.execPath, other);
  expect(isCacheValid(cache, other)).toBe(false);
  await launchAndExpectNewCache(cache, other);
});

test('a package that is not writable gets its code cache in the user’s cache folder', async () => {
  const { folder, home, launchAndHeal: launchAndExpectNewCache } = installCopy();
  // The access check is mocked, because file modes would not stop a test that runs as root.
  const readOnly = join(folder, 'readOnly.js');
  writeFileSync(
    readOnly,
    "require('fs').accessSync = (path) => { if (path.includes('dist')) throw new Error('EACCES'); };",
  );
  await launchAndExpectNewCache(join(home, 'cache/menu.cache'), process.execPath, ['-r', readOnly]);
});

test.each([
  ['a clone', ['bin', 'src'], 'Run "npm ci && npm run build" in '],
  ['an installed package', ['bin'], 'run "npm ci && npm install -g ."'],
])('in %s that was never built, the launcher says how to build it', (_, folders, advice) => {
  const root = createTempFolder();
  for (const folder of folders) mkdirSync(join(root, folder));
  copyFileSync(BIN, join(root, 'bin/lcr-tui.js'));
  const { status, stderr } = spawnSync(process.execPath, [join(root, 'bin/lcr-tui.js')], {
    encoding: 'utf8',
  });
  expect(status).toBe(1);
  expect(stderr).toMatch(/^lcr-tui is not built\. .*\n$/);
  expect(stderr).toContain(advice);
});
