#!/usr/bin/env node
const { existsSync } = require('node:fs');
const { dirname, join } = require('node:path');

const root = dirname(__dirname);

/** Returns advice on how to get a built copy. npm 12 skips install scripts by default, and so installs an unbuilt copy. */
function getBuildAdvice() {
  if (existsSync(join(root, 'src'))) return `Run "npm ci && npm run build" in ${root}.`;
  return 'Install it again: in a clone, run "npm ci && npm install -g .".';
}

function loadProgram() {
  try {
    return require('../dist/cli/launch').loadProgram(process.argv[2]);
  } catch (error) {
    if (error.code !== 'MODULE_NOT_FOUND' && error.code !== 'ENOENT') throw error;
    process.stderr.write(`lcr-tui is not built. ${getBuildAdvice()}\n`);
    process.exit(1);
  }
}

void loadProgram().main(process.argv.slice(2));
