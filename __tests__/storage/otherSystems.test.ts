import childProcess from 'node:child_process';
import fs from 'node:fs';
import { makeFolder } from '../../src/storage/files';
import { isMarkOwnerAlive } from '../../src/storage/Journal';
import { detectCapabilities } from '../../src/terminal/capabilities';
import { exitWithSignal } from '../../src/terminal/ProcessGuard';

const throwMissing = () => {
  throw Object.assign(new Error('missing'), { code: 'ENOENT' });
};

test('a missing drive gives an error instead of endless recursion', () => {
  jest.spyOn(fs, 'statSync').mockReturnValue(undefined);
  jest.spyOn(fs, 'mkdirSync').mockImplementation(throwMissing);
  expect(() => makeFolder('/games/records')).toThrow('missing');
});

test.each([
  ['00:05', false],
  ['01:10:00', true],
  ['3-00:00:05', true],
])('without /proc, a process that has run for %s holds a file from an hour ago: %s', (elapsed, holds) => {
  jest.spyOn(fs, 'readFileSync').mockImplementation(throwMissing);
  jest.spyOn(childProcess, 'spawnSync').mockReturnValue({ status: 0, stdout: ` ${elapsed}\n` } as never);
  expect(isMarkOwnerAlive(`${process.pid}-0`, Date.now() - 3_600_000)).toBe(holds);
});

describe('on Windows', () => {
  test("a hang-up ends the process with the signal's exit code, because it cannot be raised again", () => {
    const platform = Object.getOwnPropertyDescriptor(process, 'platform')!;
    const exit = jest.spyOn(process, 'exit').mockReturnValue(undefined as never);
    Object.defineProperty(process, 'platform', { ...platform, value: 'win32' });
    exitWithSignal('SIGHUP');
    Object.defineProperty(process, 'platform', platform);
    expect(exit).toHaveBeenCalledWith(129);
  });

  test('mouse reporting stays off', () => {
    expect(detectCapabilities({}, 'win32').mouse).toBe(false);
  });
});
