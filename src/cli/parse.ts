import type { Argv } from 'yargs';
import yargs from 'yargs/yargs';
import { InputError } from '../core/errors';
import { quoted } from '../core/text';
import { packageFile } from '../core/workers';
import { COMMANDS } from './commands';
import { Flags } from './Flags';
import { type Chosen, GLOBAL_OPTIONS, USAGES } from './usages';

/** Undefined when yargs has done the job itself: help, the version or completion. */
export function parse(args: readonly string[]): Chosen | undefined {
  let chosen: Chosen | undefined;
  const parser = yargs(asDeclared(args))
    .scriptName('lcr-tui')
    .usage(
      'LCR and Tetris in one full-screen terminal app.\n\nUsage: $0 [command] [options]\nWith no command, it opens the menu.',
    )
    .parserConfiguration({
      'duplicate-arguments-array': false,
      'camel-case-expansion': false,
      'dot-notation': false,
      'parse-positional-numbers': false,
    })
    .detectLocale(false)
    .options(GLOBAL_OPTIONS);
  for (const { name, positional = '', describe, options, examples } of USAGES) {
    const build = (command: Argv): Argv =>
      command
        .usage(`${describe}.\n\nUsage: $0 ${name} ${positional} [options]`.replace('  ', ' '))
        .options(options)
        .example(examples);
    parser.command(
      `${name} ${positional}`.trim(),
      describe,
      build,
      (values) => void (chosen = { name, flags: new Flags(values) }),
    );
  }
  const values = parser
    .completion('completion', 'Print a script for shell completion')
    .example(USAGES.map(({ examples }) => examples[0]))
    .version((require(packageFile()) as { version: string }).version)
    .alias({ help: 'h', version: 'v' })
    .recommendCommands()
    .strict()
    .exitProcess(false)
    .wrap(Math.min(process.stdout.columns || 80, 100))
    .fail((message: string | null, error: Error) => {
      throw new InputError(explained(message ?? error.message, args));
    })
    .parseSync();
  const isDone =
    values.help || values.version || values._.length > 0 || args.includes('--get-yargs-completions');
  return chosen ?? (isDone ? undefined : { name: 'menu', flags: new Flags(values) });
}

/** `help odds` means `odds --help`, and `tetris sprint` means `tetris --mode sprint`. */
function asDeclared(args: readonly string[]): string[] {
  const [first = '', ...rest] = args.map(lowerCased);
  if (first.toLowerCase() === 'help') return [...rest, '--help'];
  const namesMode = first === 'tetris' && /^(?!help$)[a-z]+$/i.test(rest[0] ?? '');
  return namesMode ? [first, '--mode', ...rest] : args.map(lowerCased);
}

/** Commands and flag names may be typed in any case. */
function lowerCased(arg: string, index: number): string {
  if (index === 0 && Object.hasOwn(COMMANDS, arg.trim().toLowerCase())) return arg.trim().toLowerCase();
  return arg.replace(/^--[\w-]+/, (name) => name.toLowerCase());
}

function explained(message: string, args: readonly string[]): string {
  const command = USAGES.find(({ name }) => args.map(lowerCased).includes(name));
  if (message.startsWith('Did you mean'))
    return `There is no command ${quoted(args.find((arg) => !arg.startsWith('-')) ?? '')}. ${message}`;
  const cause = message.startsWith('Not enough non-option')
    ? 'Name the file to replay'
    : message.split('\n')[0];
  return `${cause}. See lcr-tui ${command ? `${command.name} ` : ''}--help.`;
}
