// Starts the program from one bundle and V8's compiled code for it. Finding, reading and compiling
// some 150 modules would take longer than Node takes to start.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

/** One function expression, all in ASCII. */
export const BUNDLE = join(__dirname, 'bundle.js');
export const CODE_CACHE = join(__dirname, 'bundle.cache');

type Program = typeof import('./main');
type Wrapper = (module: { exports: unknown }, load: NodeJS.Require, folder: string) => void;

/** V8 ignores `cachedData` from another version of itself, and compiles as usual. */
export function compile(cachedData?: Buffer): Script {
  return new Script(readFileSync(BUNDLE).toString('latin1'), { filename: BUNDLE, cachedData });
}

export function load(script: Script = compile(readFileSync(CODE_CACHE))): Program {
  const loaded = { exports: {} };
  (script.runInThisContext() as Wrapper)(loaded, require, __dirname);
  return loaded.exports as Program;
}
