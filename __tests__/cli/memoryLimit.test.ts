import { spawnSync } from 'node:child_process';
import '../support/cleanUp';
import { createTempFolder } from '../support/folders';
import { BIN, createEnv, PtyProcess, runCli, stopProcesses } from '../support/processes';

/** Only Linux enforces the limit. */
const describeOnLinux = process.platform === 'linux' ? describe : describe.skip;

/** Returns the address space in KiB that Node takes before it runs anything, which differs between versions. */
function measureBareNodeKib() {
  const script = `/VmSize:\\s+(\\d+)/.exec(fs.readFileSync('/proc/self/status', 'utf8'))[1]`;
  return Number(spawnSync(process.execPath, ['-p', script], { encoding: 'utf8' }).stdout);
}

function withMemoryLimit(spareMib: number, command: string) {
  const script = `ulimit -v ${measureBareNodeKib() + 1024 * spareMib}; exec "$@"`;
  return ['/bin/sh', '-c', script, 'sh', process.execPath, BIN, ...command.split(' ')];
}

afterEach(stopProcesses);

describeOnLinux('under ulimit -v', () => {
  const SIMULATE = 'simulate --games 500000 --seed 1';

  test.each([350, 1200])(
    'with %d MiB to spare, simulate gives the same result as without a limit',
    (spareMib) => {
      const [file, ...args] = withMemoryLimit(spareMib, SIMULATE);
      const { status, stdout } = spawnSync(file, args, {
        encoding: 'utf8',
        env: createEnv(createTempFolder()),
      });
      expect(status).toBe(0);
      expect(stdout).toBe(runCli(SIMULATE).stdout);
    },
  );

  test.each(['odds --players 8 --exact', 'pc --board .......... --pattern *p7,*p4'])(
    '%s stops with a one-line error',
    (command) => {
      const [file, ...args] = withMemoryLimit(280, command);
      const { status, stderr } = spawnSync(file, args, {
        encoding: 'utf8',
        env: createEnv(createTempFolder()),
      });
      expect(status).toBe(1);
      expect(stderr).toBe('lcr-tui: This needs more memory than ulimit allows. Raise the limit.\n');
    },
  );

  test('a table without enough memory for its odds says so, and play continues', async () => {
    const game = new PtyProcess(withMemoryLimit(350, 'lcr --dice C..'));
    await game.waitFor('more memory');
    game.press('space');
    await game.waitFor('Alice rolled');
  });
});
