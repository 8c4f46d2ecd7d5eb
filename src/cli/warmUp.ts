// A program that writes a code cache for the bundle: `warmUp.js CACHE_KEY [FOLDER]`. V8 compiles a function at its
// first call, so this program runs the command's first screens on a fake terminal.

import { mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import {
  type CodeCacheKey,
  compileBundle,
  createCodeCache,
  evaluateBundle,
  getCodeCachePath,
} from './launch';

const TERMINAL_REPLIES = '\x1b[?0u\x1b]11;rgb:0000/0000/0000\x1b\\\x1b[?62c';
const LEFT_ROTATE_DROP_KEYS = '\x1b[D\x1b[A ';
const LAUNCHES: Record<CodeCacheKey, readonly [line: string, keys: string][]> = {
  menu: [['', '\x1b[B\r']],
  tetris: [
    ['tetris', LEFT_ROTATE_DROP_KEYS],
    ['tetris --mode marathon', `${TERMINAL_REPLIES}${LEFT_ROTATE_DROP_KEYS}\x1b[120u\x1b[120;1:3u`],
  ],
  lcr: [['lcr --players 4', '']],
};

function installFakeTerminal(): void {
  for (const name of ['stdin', 'stdout']) {
    const tty = { isTTY: true, columns: 80, rows: 24, setRawMode: () => undefined };
    const value = Object.assign(new PassThrough().resume(), tty);
    Object.defineProperty(process, name, { value, configurable: true });
  }
}

async function warmUp(cacheKey: CodeCacheKey, folder?: string): Promise<void> {
  const file = getCodeCachePath(cacheKey, folder);
  const home = mkdtempSync(join(tmpdir(), 'lcr-tui-build-'));
  const tempFile = `${file}.${process.pid}.tmp`;
  try {
    Object.assign(process.env, { LCR_TUI_HOME: home, TERM: 'xterm-256color', LC_ALL: 'C.UTF-8' });
    const script = compileBundle();
    const { main } = evaluateBundle(script);
    for (const [line, keys] of LAUNCHES[cacheKey]) {
      installFakeTerminal();
      await main(line.split(' ').filter(Boolean));
      process.stdin.emit('data', Buffer.from(keys));
    }
    writeFileSync(tempFile, createCodeCache(script));
    renameSync(tempFile, file);
  } finally {
    for (const path of [tempFile, home]) rmSync(path, { recursive: true, force: true });
  }
}

warmUp(process.argv[2] as CodeCacheKey, process.argv[3]).then(
  () => process.exit(0),
  (error: unknown) => {
    console.error(error);
    process.exit(1);
  },
);
