#!/usr/bin/env node
const { existsSync } = require('node:fs');
const { dirname, join } = require('node:path');

const root = dirname(__dirname);

/** Says how to get a built copy. npm 12 skips install scripts unless told otherwise, and so installs an unbuilt one. */
function cure() {
  if (existsSync(join(root, 'src'))) return `Run "npm ci && npm run build" in ${root}.`;
  return 'Install it again: in a clone, run "npm ci && npm install -g .".';
}

function load() {
  try {
    return require('../dist/cli/launch').load(process.argv[2]);
  } catch (error) {
    if (error.code !== 'MODULE_NOT_FOUND' && error.code !== 'ENOENT') throw error;
    process.stderr.write(`lcr-tui is not built. ${cure()}\n`);
    process.exit(1);
  }
}

void load().main(process.argv.slice(2));
