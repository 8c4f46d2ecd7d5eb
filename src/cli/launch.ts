// Starts the program from a single bundle and V8's code cache for it. Finding, reading and compiling some 150 modules
// would take longer than Node takes to start.

import { closeSync, fstatSync, openSync, readFileSync, readSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

/** The path of the bundle, which is a single function expression in ASCII. */
export const BUNDLE_PATH = join(__dirname, 'bundle.js');

/**
 * The commands that have their own code cache, because a smaller cache loads faster. Any other command uses the
 * menu's cache.
 */
export const CODE_CACHE_KEYS = ['menu', 'tetris', 'lcr'] as const;
export type CodeCacheKey = (typeof CODE_CACHE_KEYS)[number];

export function getCodeCachePath(cacheKey: CodeCacheKey, folder: string = __dirname): string {
  return join(folder, `${cacheKey}.cache`);
}

type MainModule = typeof import('./main');
type BundleWrapper = (module: { exports: unknown }, requireModule: NodeJS.Require, folder: string) => void;

const loadCacheRenewal = (): typeof import('./cacheRenewal') =>
  require('./cacheRenewal') as typeof import('./cacheRenewal');

/**
 * Returns a header that identifies this Node binary and this bundle. V8 itself accepts a cache from a neighbouring
 * release of Node, and then crashes.
 */
function createCacheHeader(): Buffer {
  const files = [process.execPath, BUNDLE_PATH].map((file) => {
    const { ino, size, mtimeMs } = statSync(file);
    return `${ino} ${size} ${mtimeMs}`;
  });
  return Buffer.from(`lcr-tui code 1 ${process.version} ${files.join(' ')}`.padEnd(256));
}

/**
 * Returns the content of a cache file. V8 runs damaged code without checking it, so the code is stored twice.
 * Comparing the copies takes a quarter of the time of any checksum.
 */
export function createCodeCache(script: Script): Buffer {
  const code = script.createCachedData();
  return Buffer.concat([createCacheHeader(), code, code]);
}

/**
 * Returns whether the next bytes of the file equal `bytes`. One small buffer is reused, because fresh memory is slow
 * to touch.
 */
function nextBytesEqual(fd: number, bytes: Buffer): boolean {
  const buffer = Buffer.allocUnsafe(65_536);
  for (let offset = 0; offset < bytes.length; offset += buffer.length) {
    const expected = bytes.subarray(offset, offset + buffer.length);
    if (!expected.equals(buffer.subarray(0, readSync(fd, buffer, 0, expected.length, null)))) return false;
  }
  return true;
}

/** Returns the compiled code in a cache file, or undefined if the file is missing, stale or damaged. */
export function readCodeCache(file: string): Buffer | undefined {
  let fd: number | undefined;
  try {
    fd = openSync(file, 'r');
    const expected = createCacheHeader();
    const length = (fstatSync(fd).size - expected.length) / 2;
    if (!Number.isInteger(length) || length < 1 || !nextBytesEqual(fd, expected)) return undefined;
    const code = Buffer.allocUnsafe(length);
    return readSync(fd, code) === length && nextBytesEqual(fd, code) ? code : undefined;
  } catch {
    return undefined;
  } finally {
    if (fd !== undefined) closeSync(fd);
  }
}

export function compileBundle(cachedData?: Buffer): Script {
  return new Script(readFileSync(BUNDLE_PATH).toString('latin1'), { filename: BUNDLE_PATH, cachedData });
}

export function evaluateBundle(script: Script): MainModule {
  const loaded = { exports: {} };
  (script.runInThisContext() as BundleWrapper)(loaded, require, __dirname);
  return loaded.exports as MainModule;
}

function compileWithCache(file: string): Script | undefined {
  const code = readCodeCache(file);
  const script = code && compileBundle(code);
  return script?.cachedDataRejected ? undefined : script;
}

/**
 * Loads the bundle for a command. Without a valid cache, the bundle is compiled as usual, and a cache is made for the
 * next launch.
 */
export function loadProgram(command?: string): MainModule {
  const cacheKey = CODE_CACHE_KEYS.find((key) => key === command) ?? 'menu';
  let script =
    compileWithCache(getCodeCachePath(cacheKey)) ??
    compileWithCache(getCodeCachePath(cacheKey, loadCacheRenewal().getUserCacheFolder()));
  // V8 also rejects a cache that was made under other Node flags. Such flags are usually temporary, so they do not
  // cause a new cache.
  if (!script && process.execArgv.every((flag) => !flag.startsWith('--')))
    setImmediate(() => loadCacheRenewal().renewCodeCache(cacheKey));
  script ??= compileBundle();
  return evaluateBundle(script);
}
