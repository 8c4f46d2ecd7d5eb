import fc from 'fast-check';
import { GLOBAL_OPTIONS, type ParsedCommand } from '../../src/cli/commands';
import { parseWithYargs, USAGES } from '../../src/cli/parse';
import { parseCommandLine, quickParse } from '../../src/cli/quickParse';
import '../support/cleanUp';
import { runCli } from '../support/processes';

const anyValue = fc.oneof(
  fc.constantFrom(
    'Ann,Bo',
    '"Ann,Bo"',
    "'x'",
    '',
    ' ',
    '-',
    '-1',
    '007',
    '1e3',
    '0x10',
    'true',
    'false',
    'help',
    'a=b',
    'a b',
    '--',
    'lcr',
    'completion',
  ),
  fc.string({ unit: fc.constantFrom(...'a1,.-="\' \\\n'), maxLength: 5 }),
);

const anyFileName = fc.tuple(anyValue, fc.constantFrom('', '.ttrm', '.0')).map((parts) => parts.join(''));

const anyCommandLine = fc
  .constantFrom(...USAGES.filter(({ positional }) => !positional || positional === '<file>'))
  .chain(({ name, options, positional }) => {
    const declared = Object.entries({ ...GLOBAL_OPTIONS, ...options });
    const flag = fc
      .tuple(fc.constantFrom(...declared), anyValue, fc.boolean())
      .map(([[flagName, { type }], text, isJoined]) =>
        type === 'boolean'
          ? [`--${flagName}`]
          : isJoined
            ? [`--${flagName}=${text}`]
            : [`--${flagName}`, text],
      );
    const file = positional ? anyFileName.map((text) => [text]) : fc.constant([]);
    return fc.tuple(file, fc.array(flag, { maxLength: 3 })).map(([files, flags]) => ({
      args: [name, ...files, ...flags.flat()],
      names: declared.map(([flagName]) => flagName),
    }));
  });

function readFlags({ name, flags }: ParsedCommand, names: string[]) {
  const readFlag = (flag: string) => {
    try {
      return flags.getText(flag);
    } catch (error) {
      return String(error);
    }
  };
  return { name, ...Object.fromEntries(names.map((flag) => [flag, readFlag(flag)])) };
}

test('the quick parser and yargs agree on every command line that the quick parser accepts', () => {
  let parsedCount = 0;
  fc.assert(
    fc.property(anyCommandLine, ({ args, names }) => {
      const quick = quickParse(args);
      if (!quick) return;
      parsedCount++;
      expect(readFlags(quick, names)).toEqual(readFlags(parseWithYargs(args)!, names));
    }),
    { numRuns: 750 },
  );
  expect(parsedCount).toBeGreaterThan(250);
});

test('a file name needs no yargs', () => {
  expect(quickParse(['replay', 'match.ttrm', '--json'])?.flags.getText('file')).toBe('match.ttrm');
});

test('quotes mean the same with and without a loosely typed flag', () => {
  const odds = (flag: string) => runCli(['odds', '--players="Ann,Bo"', flag]).stdout;
  expect(odds('--csv')).toContain('1,Ann,');
  expect(odds('--CSV')).toBe(odds('--csv'));
});

test.each([
  ['zsh', '#compdef lcr-tui'],
  ['Bash', 'complete -o'],
])('completion %s prints its script, whatever the login shell', (shell, text) => {
  for (const SHELL of ['/bin/bash', '/bin/zsh'])
    expect(runCli(`completion ${shell}`, { env: { SHELL } }).stdout).toContain(text);
});

test('completion --help prints help, and no script', () => {
  const { stdout, stderr } = runCli('completion --help');
  expect(stdout).toContain('Print a completion script');
  expect(stdout).not.toContain('complete -o');
  expect(stderr).toBe('');
});

test('a -- before the command changes nothing', () => {
  expect(runCli('-- odds').stdout).toContain('30.6843%');
});

test.each([
  ['odds --turn 1 --turn 2', 'turn', '2', '--turn takes one value, so "2" replaces "1".'],
  [
    'lcr --players Ann, Bo --players=Cy,Di',
    'players',
    'Cy,Di',
    '--players takes one value, so "Cy,Di" replaces "Ann, Bo".',
  ],
  ['tetris sprint --mode zen', 'mode', 'zen', '--mode takes one value, so "zen" replaces "sprint".'],
  ['--seed 3 --seed 4', 'seed', '4', '--seed takes one value, so "4" replaces "3".'],
  ['join one two', 'room', 'two', 'join takes one value, so "two" replaces "one".'],
])('%s uses the last value, and warns about the other', (line, name, last, warning) => {
  const { flags } = parseCommandLine(line.split(' '))!;
  expect(flags.getText(name)).toBe(last);
  expect(flags.warnings).toEqual([warning]);
});

test('a repeated flag prints a warning, unless the value is the same', () => {
  expect(runCli('odds --turn 1 --turn 2').stderr).toContain('"2" replaces "1"');
  expect(runCli('odds --turn 2 --turn 2 --json --json').stderr).toBe('');
});
