import type { Argv } from 'yargs';
import yargs from 'yargs/yargs';
import { Flags } from '../command/Flags';
import type { Usage } from '../command/Usage';
import { InputError } from '../core/errors';
import { getPackageJsonPath } from '../core/packageFile';
import { formatList } from '../text/format';
import { quoteInput, toKeyword } from '../text/text';
import { type Chosen, COMMANDS, GLOBAL_OPTIONS } from './commands';

export const USAGES: readonly Usage[] = Object.values(COMMANDS).map((command) => command.usage());
const SHELLS = ['bash', 'zsh'];

/** Undefined when yargs has done the job itself: help, the version or completion. */
export function parse(typed: readonly string[]): Chosen | undefined {
  const args = asDeclared(typed);
  let chosen: Chosen | undefined;
  const parser = yargs(args.find((arg) => !arg.startsWith('-')) === 'completion' ? forShell(args) : args)
    .scriptName('lcr-tui')
    .usage(
      'LCR and Tetris in one full-screen terminal app.\n\nUsage: $0 [command] [options]\nWith no command, it opens the menu.',
    )
    .parserConfiguration({
      'flatten-duplicate-arrays': false,
      'camel-case-expansion': false,
      'dot-notation': false,
      'parse-positional-numbers': false,
    })
    .detectLocale(false)
    .options(GLOBAL_OPTIONS);
  for (const usage of USAGES) {
    const { name, positional = '', describe, options, examples } = usage;
    const build = (command: Argv): Argv =>
      command
        .usage(`${describe}.\n\nUsage: $0 ${name} ${positional} [options]`.replace('  ', ' '))
        .options(options)
        .example(examples);
    parser.command(
      `${name} ${positional}`.trim(),
      describe,
      build,
      (values) => void (chosen = { name, flags: flagsFrom(values, usage) }),
    );
  }
  const values = parser
    .completion('completion', 'Print a completion script for bash or zsh')
    .example(USAGES.map(({ examples }) => examples[0]))
    .version((require(getPackageJsonPath()) as { version: string }).version)
    .alias({ help: 'h', version: 'v' })
    .recommendCommands()
    .strict()
    .exitProcess(false)
    .wrap(Math.min(process.stdout.columns || 80, 100))
    .fail((message: string | null, error: Error) => {
      throw new InputError(explained(message ?? error.message, args));
    })
    .parseSync();
  if (values.help || values.version || args.includes('--get-yargs-completions')) return undefined;
  const [command, stray] = values._.map(String);
  if (command === 'completion') return undefined;
  if (stray ?? (chosen ? undefined : command))
    throw new InputError(explained(`Unknown argument: ${stray ?? command}`, args));
  return chosen ?? { name: 'menu', flags: flagsFrom(values) };
}

/** Keeps the last value of a repeated flag, since a script may override its own defaults so, and warns of the others. */
function flagsFrom(parsed: Readonly<Record<string, unknown>>, usage?: Usage): Flags {
  const values = { ...parsed };
  const repeated: Record<string, string[]> = {};
  const warnings: string[] = [];
  for (const [name, { array: takesWords, hidden: isPositional }] of Object.entries({
    ...GLOBAL_OPTIONS,
    ...usage?.options,
  })) {
    const given: unknown = parsed[name];
    if (!Array.isArray(given) || (takesWords && !given.some(Array.isArray))) continue;
    const texts = given.map((words: unknown) => [words].flat().join(' ').trim());
    const last = texts[texts.length - 1];
    const lost = [...new Set(texts)].filter((text) => text !== last);
    values[name] = given.at(-1);
    repeated[name] = texts;
    if (lost.length > 0 && !usage?.repeatable?.includes(name))
      warnings.push(
        `${isPositional ? usage?.name : `--${name}`} takes one value, so ${quoteInput(last)} replaces ${formatList(lost.map(quoteInput), 'and')}.`,
      );
  }
  return new Flags(values, repeated, warnings);
}

/** `help odds` means `odds --help`, and `tetris sprint` means `tetris --mode sprint`. */
function asDeclared(typed: readonly string[]): string[] {
  const takesFile = USAGES.some(({ name, positional }) => name === typed[0] && positional);
  // A `--` is a habit from `npm start --`. Only before a word with a dash would it mean anything.
  const isHabit = (arg: string, index: number): boolean =>
    arg === '--' && (!takesFile || !typed[index + 1]?.startsWith('-'));
  const args = typed
    .filter((arg, index) => !isHabit(arg, index))
    .map(lowerCased)
    .map(unnegated)
    .flatMap(withItsQuotes);
  const [first = '', ...rest] = args;
  if (first.toLowerCase() === 'help') return [...rest, '--help'];
  const namesMode = first === 'tetris' && /^(?!help$)[a-z]+$/i.test(rest[0] ?? '');
  return namesMode ? [first, '--mode', ...rest] : args;
}

/** yargs writes its script for the shell that `SHELL` names, so `completion zsh` has to say it there. */
function forShell(args: readonly string[]): string[] {
  const at = args.indexOf('completion') + 1;
  const context = args.at(at) ?? '-';
  // yargs would print its script and then an error. All there is to say of it is in the list of commands.
  if (args.includes('--help') || args.includes('-h')) return ['--help'];
  if (context.startsWith('-')) return [...args];
  if (!SHELLS.includes(toKeyword(context)))
    throw new InputError(
      `There is completion for ${formatList(SHELLS, 'and')}, not for ${quoteInput(context)}.`,
    );
  process.env.SHELL = toKeyword(context);
  delete process.env.ZSH_NAME;
  return args.toSpliced(at, 1);
}

/** Commands and flag names may be typed in any case. */
function lowerCased(arg: string, index: number): string {
  const word = arg.trim().toLowerCase();
  if (index === 0 && (Object.hasOwn(COMMANDS, word) || word === 'completion')) return word;
  return arg.replace(/^--[\w-]+/, (name) => name.toLowerCase());
}

/** yargs reads `--no-hold` as `--hold false`, even where it is a flag of its own, unless it has a value. */
function unnegated(arg: string): string {
  const isDeclared = arg.startsWith('--no-') && USAGES.some(({ options }) => arg.slice(2) in options);
  return isDeclared ? `${arg}=true` : arg;
}

/** After an `=`, yargs strips the outer quotes, which in a shell command need not be a pair. */
function withItsQuotes(arg: string): string[] {
  return /^(--against|--bot)=(.+)/s.exec(arg)?.slice(1) ?? [arg];
}

function explained(message: string, args: readonly string[]): string {
  const command = USAGES.find(({ name }) => args.includes(name));
  if (message.startsWith('Did you mean'))
    return `There is no command ${quoteInput(args.find((arg) => !arg.startsWith('-')) ?? '')}. ${message}`;
  const cause = message.startsWith('Not enough non-option')
    ? (command?.lacking ?? `Name the file to ${command?.name ?? 'open'}`)
    : message.split('\n')[0];
  return `${cause}. See lcr-tui ${command ? `${command.name} ` : ''}--help.`;
}
