import { parseArgs } from 'node:util';
import { Flags } from '../command/Flags';
import { type Chosen, findUsage, GLOBAL_OPTIONS } from './commands';

/** What yargs reads in ways of its own: quotes, a lone dash, and values that are empty or start like a flag. */
const LOOSE = /['"]|^-*$|=($|-)|\n/;

/**
 * Reads a command line that is exactly as declared, so that a game need not wait for yargs to load.
 * Anything else gives undefined, and is left to yargs: help, mistakes, repeated flags, and looser ways of typing.
 */
export function quickParse(args: readonly string[]): Chosen | undefined {
  const usage = findUsage(args[0] ?? '');
  if (usage?.positional) return undefined;
  const name = usage?.name ?? 'menu';
  const rest = args.slice(usage ? 1 : 0);
  if (rest.length === 0) return { name, flags: new Flags() };
  if (rest.some((arg) => LOOSE.test(arg))) return undefined;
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

/** The command and flags of a command line. Undefined if it asked only for help, the version or completion. */
export function choose(args: readonly string[]): Chosen | undefined {
  return quickParse(args) ?? (require('./parse') as typeof import('./parse')).parse(args);
}
