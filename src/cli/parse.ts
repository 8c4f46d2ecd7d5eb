import type { Argv } from 'yargs';
import yargs from 'yargs/yargs';
import { Flags } from '../command/Flags';
import type { Usage } from '../command/Usage';
import { InputError } from '../core/errors';
import { getPackageJsonPath } from '../core/packageFile';
import { formatList } from '../text/format';
import { quoteInput, toKeyword } from '../text/text';
import { COMMANDS, GLOBAL_OPTIONS, type ParsedCommand } from './commands';
import { COMPLETION_DESCRIPTION, formatExamples, formatOverview } from './help';

export const USAGES: readonly Usage[] = Object.values(COMMANDS).map((command) => command.loadUsage());
const SHELLS = ['bash', 'zsh'];

/** Parses any command line. Returns undefined if yargs has already printed the help, the version or a completion. */
export function parseWithYargs(rawArgs: readonly string[]): ParsedCommand | undefined {
  const args = normalizeArgs(rawArgs);
  // The overview lists the commands in groups, so yargs is told of their descriptions only when it completes a word.
  const isCompleting = args.includes('--get-yargs-completions');
  let parsedCommand: ParsedCommand | undefined;
  const parser = yargs(
    args.find((arg) => !arg.startsWith('-')) === 'completion' ? applyCompletionShell(args) : args,
  )
    .scriptName('lcr-tui')
    .usage(formatOverview())
    .parserConfiguration({
      'flatten-duplicate-arrays': false,
      'camel-case-expansion': false,
      'dot-notation': false,
      'parse-positional-numbers': false,
    })
    .detectLocale(false)
    .options(GLOBAL_OPTIONS);
  hideFlagTypes(parser);
  for (const usage of USAGES) {
    const { name, positional = '', describe, options, examples } = usage;
    const build = (command: Argv): Argv =>
      command
        .usage(`${describe}.\n\nUsage: $0 ${name} ${positional} [options]`.replace('  ', ' '))
        .wrap(Math.min(process.stdout.columns || 80, 100))
        .options(options)
        .group(Object.keys(options), 'Options:')
        .group([...Object.keys(GLOBAL_OPTIONS), 'help', 'version'], 'With any command:')
        .epilogue(formatExamples(examples));
    parser.command({
      command: `${name} ${positional}`.trim(),
      describe: isCompleting && describe,
      builder: build,
      handler: (values) => void (parsedCommand = { name, flags: createFlags(values, usage) }),
    });
  }
  const values = parser
    .completion('completion', isCompleting && COMPLETION_DESCRIPTION)
    .version((require(getPackageJsonPath()) as { version: string }).version)
    .alias({ help: 'h', version: 'v' })
    .recommendCommands()
    .strict()
    .exitProcess(false)
    // Wrapping would strip the overview's indentation. Its lines fit 80 columns as they are.
    .wrap(null)
    .fail((message: string | null, error: Error) => {
      throw new InputError(formatParseError(message ?? error.message, args));
    })
    .parseSync();
  if (values.help || values.version || isCompleting) return undefined;
  const [command, extraArgument] = values._.map(String);
  if (command === 'completion') return undefined;
  if (extraArgument ?? (parsedCommand ? undefined : command))
    throw new InputError(formatParseError(`Unknown argument: ${extraArgument ?? command}`, args));
  return parsedCommand ?? { name: 'menu', flags: createFlags(values) };
}

/** Leaves tags such as [array] out of the help, because they tell how a flag is parsed and not what to type. */
function hideFlagTypes(parser: Argv): void {
  // The method is part of yargs 17.7, but its type declarations lack it.
  (parser as Argv & { usageConfiguration(config: object): void }).usageConfiguration({ 'hide-types': true });
}

/**
 * Converts the values from yargs to `Flags`. The last value of a repeated flag is used, so that a script can override
 * its own defaults, and the other values cause a warning.
 */
function createFlags(parsed: Readonly<Record<string, unknown>>, usage?: Usage): Flags {
  const values = { ...parsed };
  const repeated: Record<string, string[]> = {};
  const warnings: string[] = [];
  for (const [name, { array: takesWords, hidden: isPositional }] of Object.entries({
    ...GLOBAL_OPTIONS,
    ...usage?.options,
  })) {
    const given: unknown = parsed[name];
    // A shell turns "$5" into an empty argument, which must not be reported as if it were a flag.
    if (usage?.positional?.includes(`<${name}`) && String(given).trim() === '')
      throw new InputError(`${describeMissingPositional(usage)}. See lcr-tui ${usage.name} --help.`);
    if (!Array.isArray(given) || (takesWords && !given.some(Array.isArray))) continue;
    const texts = given.map((words: unknown) => [words].flat().join(' ').trim());
    const last = texts[texts.length - 1];
    const replaced = [...new Set(texts)].filter((text) => text !== last);
    values[name] = given.at(-1);
    repeated[name] = texts;
    if (replaced.length > 0 && !usage?.repeatable?.includes(name))
      warnings.push(
        `${isPositional ? usage?.name : `--${name}`} takes one value, so ${quoteInput(last)} replaces ${formatList(replaced.map(quoteInput), 'and')}.`,
      );
  }
  return new Flags(values, repeated, warnings);
}

/**
 * Rewrites loose forms of typing into the declared forms. For example, `help odds` becomes `odds --help`, and `tetris
 * sprint` becomes `tetris --mode sprint`.
 */
function normalizeArgs(rawArgs: readonly string[]): string[] {
  const takesFile = USAGES.some(({ name, positional }) => name === rawArgs[0] && positional);
  // People type `--` out of habit from `npm start --`. It matters only before a file name that starts with a dash.
  const isRedundantSeparator = (arg: string, index: number): boolean =>
    arg === '--' && (!takesFile || !rawArgs[index + 1]?.startsWith('-'));
  const args = rawArgs
    .filter((arg, index) => !isRedundantSeparator(arg, index))
    .map(lowerCaseName)
    .map(protectNoFlag)
    .flatMap(splitCommandFlag);
  const [first = '', ...rest] = args;
  if (first.toLowerCase() === 'help') return [...rest, '--help'];
  const isModeShorthand = first === 'tetris' && /^(?!help$)[a-z]+$/i.test(rest[0] ?? '');
  return isModeShorthand ? [first, '--mode', ...rest] : args;
}

/** Moves the shell's name in `completion zsh` from the arguments to `SHELL`, which is where yargs looks for it. */
function applyCompletionShell(args: readonly string[]): string[] {
  const shellIndex = args.indexOf('completion') + 1;
  const shell = args.at(shellIndex) ?? '-';
  // With --help, yargs would print its script and then an error. The general help already describes the command.
  if (args.includes('--help') || args.includes('-h')) return ['--help'];
  if (shell.startsWith('-')) return [...args];
  if (!SHELLS.includes(toKeyword(shell)))
    throw new InputError(
      `There is completion for ${formatList(SHELLS, 'and')}, not for ${quoteInput(shell)}.`,
    );
  process.env.SHELL = toKeyword(shell);
  delete process.env.ZSH_NAME;
  return args.toSpliced(shellIndex, 1);
}

/** Converts a command or flag name to lower case, so that it may be typed in any case. */
function lowerCaseName(arg: string, index: number): string {
  const word = arg.trim().toLowerCase();
  if (index === 0 && (Object.hasOwn(COMMANDS, word) || word === 'completion')) return word;
  return arg.replace(/^--[\w-]+/, (name) => name.toLowerCase());
}

/** Gives a declared flag such as `--no-hold` an explicit value. Without one, yargs reads it as `--hold false`. */
function protectNoFlag(arg: string): string {
  const isDeclared = arg.startsWith('--no-') && USAGES.some(({ options }) => arg.slice(2) in options);
  return isDeclared ? `${arg}=true` : arg;
}

/**
 * Splits a flag whose value is a shell command into two arguments. After an `=`, yargs strips the outer quotes, which
 * in a shell command need not be a pair.
 */
function splitCommandFlag(arg: string): string[] {
  return /^(--against|--bot)=(.+)/s.exec(arg)?.slice(1) ?? [arg];
}

function describeMissingPositional(usage: Usage | undefined): string {
  return usage?.missingPositionalMessage ?? `Name the file to ${usage?.name ?? 'open'}`;
}

function formatParseError(message: string, args: readonly string[]): string {
  const command = USAGES.find(({ name }) => args.includes(name));
  if (message.startsWith('Did you mean'))
    return `There is no command ${quoteInput(args.find((arg) => !arg.startsWith('-')) ?? '')}. ${message}`;
  const cause = message.startsWith('Not enough non-option')
    ? describeMissingPositional(command)
    : message.split('\n')[0];
  return `${cause}. See lcr-tui ${command ? `${command.name} ` : ''}--help.`;
}
