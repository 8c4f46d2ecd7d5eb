// Builds dist/: the library and the workers as modules, the program as one precompiled bundle, and the page for
// phones.
const { execFileSync } = require('node:child_process');
const { cpSync, existsSync, readFileSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');

const root = join(__dirname, '..');
const run = (file, ...args) =>
  execFileSync(process.execPath, [file, ...args], { cwd: root, stdio: 'inherit' });

// A global install from a git URL runs this without the dev dependencies.
if (!existsSync(join(root, 'node_modules', 'typescript'))) {
  // npm suggests --allow-scripts for a global install. npm 11 then hands it on, and refuses it in a project.
  delete process.env.npm_config_allow_scripts;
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

const IN_BLESSED = /[\\/]blessed[\\/]lib[\\/]/;

/**
 * Stand-ins for modules that blessed loads at once but that a launch never uses. Each one loads the real module at its
 * first use, so blessed behaves as it would without them.
 */
const DEFERRED_IMPORTS = {
  '../program': "module.exports = (options) => require('blessed/lib/program')(options);",
  child_process: "module.exports = new Proxy({}, { get: (_, name) => require('node:child_process')[name] });",
  assert: "exports.ok = (value) => value || require('node:assert').ok(value);",
};

/** Keeps blessed's terminal driver, and what only rare branches of blessed need, out of the launch. */
const deferredBlessedImports = {
  name: 'deferred-blessed-imports',
  setup(build) {
    build.onResolve({ filter: /./ }, ({ path, importer, namespace }) => {
      if (namespace === 'deferred') return { path, external: true };
      if (!IN_BLESSED.test(importer)) return undefined;
      if (path === '../') return { path: 'blessed', external: true };
      return Object.hasOwn(DEFERRED_IMPORTS, path) ? { path, namespace: 'deferred' } : undefined;
    });
    build.onLoad({ filter: /./, namespace: 'deferred' }, ({ path }) => ({
      contents: DEFERRED_IMPORTS[path],
    }));
  },
};

/** Leaves out a table of 256 colour matches that blessed computes as it loads, and then overwrites without reading. */
const withoutUnusedColorTable = {
  name: 'without-unused-color-table',
  setup: (build) =>
    build.onLoad({ filter: /[\\/]blessed[\\/]lib[\\/]colors\.js$/ }, ({ path }) => {
      const [source, computation] = [readFileSync(path, 'utf8'), 'cols.map(exports.match)'];
      if (!source.includes(computation)) throw new Error(`${path} no longer contains ${computation}.`);
      return { contents: source.replace(computation, '[]') };
    }),
};

async function bundle() {
  const { outputFiles } = await require('esbuild').build({
    absWorkingDir: root,
    entryPoints: ['src/cli/main.ts'],
    bundle: true,
    write: false,
    platform: 'node',
    target: 'node20',
    minify: true,
    // None of these is needed for a first frame.
    external: ['blessed-contrib', 'tetris-fumen', 'lcr-tui', 'ssh2', 'uqr', 'ws', 'yargs/yargs'],
    mainFields: ['module', 'main'],
    alias: { 'signal-exit': './scripts/noExitHooks.js' },
    plugins: [deferredBlessedImports, withoutUnusedColorTable],
  });
  // esbuild escapes strings but not regular expressions.
  const ascii = outputFiles[0].text.replace(
    /[\u0080-\uffff]/g,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  const { BUNDLE_PATH, CODE_CACHE_KEYS } = require('../dist/cli/launch');
  writeFileSync(BUNDLE_PATH, `(function (module, require, __dirname) {${ascii}\n})`);
  for (const cacheKey of CODE_CACHE_KEYS) run(require.resolve('../dist/cli/warmUp'), cacheKey);
}

function bundlePage() {
  require('esbuild').buildSync({
    absWorkingDir: root,
    entryPoints: [
      { in: 'src/phone/main.tsx', out: 'page' },
      { in: 'src/phone/styles/index.css', out: 'page' },
    ],
    outdir: 'dist/phone',
    bundle: true,
    minify: true,
    banner: { js: '/*! Includes preact, valibot and pure-rand, each under the MIT licence. */' },
    alias: { 'string-width': './src/phone/countCharacters.ts' },
    target: ['safari16', 'chrome110', 'firefox115'],
  });
  cpSync(join(root, 'src/phone/static'), join(root, 'dist/phone'), { recursive: true });
}

bundlePage();
void bundle();
