// The parts of the help that yargs would lay out badly: it cannot group commands, and it wraps a long example.

import type { Usage } from '../command/Usage';
import { groupBy } from '../core/groupBy';
import { getMaxTextWidth } from '../text/text';
import { COMMANDS } from './commands';

export const COMPLETION_DESCRIPTION = 'Print a completion script for bash or zsh';
const PROGRAM = 'lcr-tui';
const WIDTH = 80;

type HelpRow = readonly [command: string, meaning: string];

/** Returns the top of the general help: every command under its group's heading, and an example for each group. */
export function formatOverview(): string {
  const groups = [...groupBy(Object.values(COMMANDS), ({ group }) => group)].map(([title, commands]) => ({
    title,
    usages: commands.map((command) => command.loadUsage()),
  }));
  const completion: HelpRow = [`${PROGRAM} completion`, COMPLETION_DESCRIPTION];
  const toRow = ({ name, describe }: Usage): HelpRow => [`${PROGRAM} ${name}`, describe];
  const width = completion[0].length;
  return [
    'LCR and Tetris in one full-screen terminal app.',
    `Usage: ${PROGRAM} [command] [options]\nWith no command, it opens the menu. Add --help to a command for its options.`,
    ...groups.map(({ title, usages }) => formatTable(title, usages.map(toRow), width)),
    formatTable('Your shell', [completion], width),
    formatExamples(groups.map(({ usages }) => usages[0].examples[0])),
  ].join('\n\n');
}

/** Returns examples as a table, or with each meaning over its command if the table would be too wide. */
export function formatExamples(examples: Usage['examples']): string {
  const rows = examples.map(([command, meaning]): HelpRow => [command.replace('$0', PROGRAM), meaning]);
  const table = formatTable('Examples', rows, getMaxTextWidth(rows.map(([command]) => command)));
  if (getMaxTextWidth(table.split('\n')) <= WIDTH) return table;
  return ['Examples:', ...rows.flatMap(([command, meaning]) => [`  ${meaning}`, `    ${command}`])].join(
    '\n',
  );
}

function formatTable(title: string, rows: readonly HelpRow[], commandWidth: number): string {
  const lines = rows.map(([command, meaning]) => `  ${command.padEnd(commandWidth)}  ${meaning}`);
  return [`${title}:`, ...lines].join('\n');
}
