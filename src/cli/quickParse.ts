import { parseArgs } from 'node:util';
import { Flags } from '../command/Flags';
import { findUsage, GLOBAL_OPTIONS, type ParsedCommand } from './commands';

/**
 * Matches arguments that yargs reads in its own way: quotes, a lone dash, and values that are empty or start like a
 * flag.
 */
const NEEDS_YARGS = /['"]|^-*$|=($|-)|\n/;

/** Matches a file name with an extension, which cannot be a flag or a word such as `help`. */
const FILE_NAME = /^[^-].*\.\w+$/;

/**
 * Parses a command line that is exactly as declared, so that a game does not wait for yargs to load. Returns
 * undefined for anything that needs yargs: help, mistakes, repeated flags and looser ways of typing.
 */
export function quickParse(args: readonly string[]): ParsedCommand | undefined {
  const usage = findUsage(args[0] ?? '');
  const takesFile = usage?.positional === '<file>' && FILE_NAME.test(args[1] ?? '');
  if (usage?.positional && !takesFile) return undefined;
  const name = usage?.name ?? 'menu';
  const rest = [...(takesFile ? ['--file'] : []), ...args.slice(usage ? 1 : 0)];
  if (rest.length === 0) return { name, flags: new Flags() };
  if (rest.some((arg) => NEEDS_YARGS.test(arg))) return undefined;
  const declared = Object.entries({ ...GLOBAL_OPTIONS, ...usage?.options });
  const options = Object.fromEntries(
    declared.map(([flag, { type }]) => [flag, { type: type === 'boolean' ? type : 'string' } as const]),
  );
  try {
    const { values, tokens } = parseArgs({ args: rest, options, tokens: true });
    const isAnyRepeated = tokens.length > Object.keys(values).length;
    return isAnyRepeated ? undefined : { name, flags: new Flags(values) };
  } catch {
    return undefined;
  }
}

/**
 * Returns the command and flags of a command line, or undefined if it asked only for help, the version or completion.
 */
export function parseCommandLine(args: readonly string[]): ParsedCommand | undefined {
  return quickParse(args) ?? (require('./parse') as typeof import('./parse')).parseWithYargs(args);
}
