// Builds dist/: the library and the workers as modules, and the program as one precompiled bundle.
const { execFileSync } = require('node:child_process');
const { existsSync, writeFileSync } = require('node:fs');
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

/** One rare branch of blessed asks for the whole package, which is left to be loaded from disk if it ever does. */
const wholeBlessedIsExternal = {
  name: 'whole-blessed-is-external',
  setup: (build) =>
    build.onResolve({ filter: /^\.\.\/$/ }, ({ importer }) =>
      /[\\/]blessed[\\/]lib[\\/]/.test(importer) ? { path: 'blessed', external: true } : undefined,
    ),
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
    external: ['blessed-contrib', 'tetris-fumen', 'lcr-tui', 'ssh2', 'yargs/yargs'],
    mainFields: ['module', 'main'],
    alias: { 'signal-exit': './scripts/noExitHooks.js' },
    plugins: [wholeBlessedIsExternal],
  });
  // esbuild escapes strings but not regular expressions.
  const ascii = outputFiles[0].text.replace(
    /[\u0080-\uffff]/g,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  const { BUNDLE, OPENINGS } = require('../dist/cli/launch');
  writeFileSync(BUNDLE, `(function (module, require, __dirname) {${ascii}\n})`);
  for (const opening of OPENINGS) run(require.resolve('../dist/cli/warmUp'), opening);
}

void bundle();
