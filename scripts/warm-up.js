// Writes V8's compiled code for the bundle. V8 compiles a function at its first call, so this first
// opens the usual first screens on a pretend terminal. A cache of everything would be slower to load.
const { mkdtempSync, rmSync, writeFileSync } = require('node:fs');
const { tmpdir } = require('node:os');
const { join } = require('node:path');
const { PassThrough } = require('node:stream');
const { CODE_CACHE, compile, load } = require('../dist/cli/launch');

const LEFT_TURN_DROP = '\x1b[D\x1b[A ';
const LAUNCHES = [
  [[], '\x1b[B\r'],
  [['tetris'], LEFT_TURN_DROP],
  [['tetris', '--mode', 'marathon'], `\x1b[?0u${LEFT_TURN_DROP}`],
  [['lcr', '--players', '4'], ''],
];

async function warmUp() {
  const home = mkdtempSync(join(tmpdir(), 'lcr-tui-build-'));
  Object.assign(process.env, { LCR_TUI_HOME: home, TERM: 'xterm-256color', LC_ALL: 'C.UTF-8' });
  const script = compile();
  const { main } = load(script);
  for (const [args, keys] of LAUNCHES) {
    for (const name of ['stdin', 'stdout']) {
      const value = Object.assign(new PassThrough().resume(), {
        isTTY: true,
        columns: 80,
        rows: 24,
        setRawMode() {},
      });
      Object.defineProperty(process, name, { value, configurable: true });
    }
    await main(args);
    process.stdin.emit('data', keys);
  }
  writeFileSync(CODE_CACHE, script.createCachedData());
  try {
    rmSync(home, { recursive: true });
  } finally {
    process.exit();
  }
}

void warmUp();
