import type { Flags } from '../Flags';

interface Command {
  run(flags: Flags): void | Promise<void>;
}

/** Each is loaded only when it runs. */
export const COMMANDS = {
  menu: () => require('./menu') as Command,
  lcr: () => require('./lcr') as Command,
  tetris: () => require('./tetris') as Command,
  resume: () => require('./resume') as Command,
  odds: () => require('./odds') as Command,
  simulate: () => require('./simulate') as Command,
  records: () => require('./records') as Command,
  replay: () => require('./replay') as Command,
  bot: () => require('./bot') as Command,
} satisfies Record<string, () => Command>;

export type CommandName = keyof typeof COMMANDS;
