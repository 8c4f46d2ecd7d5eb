// Builds dist/: the library and the workers as modules, and the program as one precompiled bundle.
const { execFileSync } = require('node:child_process');
const { existsSync, readFileSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');
const v8 = require('node:v8');

const root = join(__dirname, '..');
const run = (file, ...args) =>
  execFileSync(process.execPath, [file, ...args], { cwd: root, stdio: 'inherit' });

// A global install from a git URL runs this without the dev dependencies.
if (!existsSync(join(root, 'node_modules', 'typescript'))) {
  run(
    process.env.npm_execpath,
    'install',
    '--global=false',
    '--include=dev',
    '--ignore-scripts',
    '--no-save',
  );
}
run(require.resolve('typescript/bin/tsc'));

/** Stand-ins for two Node modules that blessed loads at once. They would cost every launch 4 ms. */
const STAND_INS = {
  child_process: "module.exports = new Proxy({}, { get: (_, name) => require('node:child_process')[name] });",
  assert: `const ok = (isSo) => isSo || require('node:assert').fail();
    module.exports = Object.assign(ok, { ok, equal: (a, b) => ok(a == b) });`,
};

const blessedPlugin = {
  name: 'blessed',
  setup(build) {
    build.onResolve({ filter: /^(child_process|assert)$/ }, ({ path, importer }) =>
      /[\\/]blessed[\\/]lib[\\/]/.test(importer) ? { path, namespace: 'stand-in' } : undefined,
    );
    build.onLoad({ filter: /./, namespace: 'stand-in' }, ({ path }) => ({ contents: STAND_INS[path] }));
    // To measure a tab, which nothing here draws, it would pull in every widget it has.
    build.onResolve({ filter: /^\.\.\/$/ }, () => ({ path: 'blessed', external: true }));
    // It reads its terminfo file from beside its own source.
    build.onLoad({ filter: /[\\/]blessed[\\/]lib[\\/]tput\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replaceAll(
        '__dirname',
        "require('node:path').join(require.resolve('blessed/package.json'), '../lib')",
      ),
    }));
  },
};

async function bundle() {
  const { BUNDLE, CODE_CACHE, compile } = require('../dist/cli/launch');
  await require('esbuild').build({
    absWorkingDir: root,
    entryPoints: ['src/cli/main.ts'],
    outfile: BUNDLE,
    bundle: true,
    platform: 'node',
    target: 'node20',
    minifyWhitespace: true,
    // None of these is needed for a first frame.
    external: [
      'blessed-contrib',
      'tetris-fumen',
      'write-file-atomic',
      'lcr-tui',
      'blessed/package.json',
      'yargs/yargs',
    ],
    mainFields: ['module', 'main'],
    plugins: [blessedPlugin],
  });
  // V8 compiles a function at its first call. The cache should hold them all, ready.
  v8.setFlagsFromString('--no-lazy');
  const script = compile();
  v8.setFlagsFromString('--lazy');
  writeFileSync(CODE_CACHE, script.createCachedData());
}

void bundle();
