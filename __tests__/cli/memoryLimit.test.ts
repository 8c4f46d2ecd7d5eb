import { spawnSync } from 'node:child_process';
import '../support/cleanUp';
import { tempFolder } from '../support/folders';
import { BIN, environment, PtyProcess, run, stopProcesses } from '../support/processes';

/** Only Linux enforces the limit. */
const onLinux = process.platform === 'linux' ? describe : describe.skip;

/** The address space that Node takes before it runs anything, in KiB. It differs between versions. */
function bareNodeKib() {
  const script = `/VmSize:\\s+(\\d+)/.exec(fs.readFileSync('/proc/self/status', 'utf8'))[1]`;
  return Number(spawnSync(process.execPath, ['-p', script], { encoding: 'utf8' }).stdout);
}

function limited(spareMib: number, command: string) {
  const script = `ulimit -v ${bareNodeKib() + 1024 * spareMib}; exec "$@"`;
  return ['/bin/sh', '-c', script, 'sh', process.execPath, BIN, ...command.split(' ')];
}

afterEach(stopProcesses);

onLinux('under ulimit -v', () => {
  const SIMULATE = 'simulate --games 500000 --seed 1';

  test.each([350, 1200])('with %d MiB to spare, simulate gives its usual result', (spareMib) => {
    const [file, ...args] = limited(spareMib, SIMULATE);
    const { status, stdout } = spawnSync(file, args, { encoding: 'utf8', env: environment(tempFolder()) });
    expect(status).toBe(0);
    expect(stdout).toBe(run(SIMULATE).stdout);
  });

  test.each(['odds --players 8 --exact', 'pc --board .......... --pattern *p7,*p4'])(
    '%s stops with one line',
    (command) => {
      const [file, ...args] = limited(280, command);
      const { status, stderr } = spawnSync(file, args, { encoding: 'utf8', env: environment(tempFolder()) });
      expect(status).toBe(1);
      expect(stderr).toBe('lcr-tui: This needs more memory than ulimit allows. Raise the limit.\n');
    },
  );

  test('a table with no memory for its odds says so, and plays on', async () => {
    const game = new PtyProcess(limited(350, 'lcr --dice C..'));
    await game.until('more memory');
    game.press('space');
    await game.until('Alice rolled');
  });
});
