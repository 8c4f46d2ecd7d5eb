import type { GameEntry } from '../../app/GameEntry';
import type { Command } from '../../command/Command';
import type { Flags } from '../../command/Flags';
import { flag, text, type Usage } from '../../command/Usage';

/** Loads the two parts of a command separately, so that a launch pays only for the command that it runs. */
interface CommandLoader {
  usage(): Usage;
  load(flags: Flags): Command<GameEntry>;
}

/** The command that a command line names, and its flags. */
export interface Chosen {
  /** A key of `COMMANDS`, or `menu` if the command line names no command. */
  readonly name: string;
  readonly flags: Flags;
}

/** The flags that every command takes. */
export const GLOBAL_OPTIONS: Usage['options'] = {
  ascii: flag('Draw with ASCII only'),
  seed: text('Deal the same dice and pieces again'),
};

/** Every command by name, in the order of the help. */
export const COMMANDS: Readonly<Record<string, CommandLoader>> = {
  lcr: {
    usage: () => (require('../../games/lcr/usage') as typeof import('../../games/lcr/usage')).LCR_USAGE,
    load: () => require('../../games/lcr/command') as typeof import('../../games/lcr/command'),
  },
  odds: {
    usage: () =>
      (require('../../games/lcr/odds/commands/usage') as typeof import('../../games/lcr/odds/commands/usage'))
        .ODDS_USAGE,
    load: () =>
      require('../../games/lcr/odds/commands/odds') as typeof import('../../games/lcr/odds/commands/odds'),
  },
  simulate: {
    usage: () =>
      (require('../../games/lcr/odds/commands/usage') as typeof import('../../games/lcr/odds/commands/usage'))
        .SIMULATE_USAGE,
    load: () =>
      require('../../games/lcr/odds/commands/simulate') as typeof import('../../games/lcr/odds/commands/simulate'),
  },
  tetris: {
    usage: () =>
      (require('../../games/tetris/usage') as typeof import('../../games/tetris/usage')).TETRIS_USAGE,
    load: () => require('../../games/tetris/command') as typeof import('../../games/tetris/command'),
  },
  pc: {
    usage: () =>
      (require('../../games/tetris/solver/usage') as typeof import('../../games/tetris/solver/usage'))
        .PC_USAGE,
    load: () =>
      require('../../games/tetris/solver/command') as typeof import('../../games/tetris/solver/command'),
  },
  review: {
    usage: () =>
      (require('../../games/tetris/review/usage') as typeof import('../../games/tetris/review/usage'))
        .REVIEW_USAGE,
    load: () =>
      require('../../games/tetris/review/command') as typeof import('../../games/tetris/review/command'),
  },
  bot: {
    usage: () =>
      (require('../../games/tetris/bot/usage') as typeof import('../../games/tetris/bot/usage')).BOT_USAGE,
    load: (flags) =>
      flags.has('tbp')
        ? (require('../../games/tetris/tbp/command') as typeof import('../../games/tetris/tbp/command'))
        : (require('../../games/tetris/bot/command') as typeof import('../../games/tetris/bot/command')),
  },
  duel: {
    usage: () =>
      (require('../../games/tetris/tbp/duel/usage') as typeof import('../../games/tetris/tbp/duel/usage'))
        .DUEL_USAGE,
    load: () =>
      require('../../games/tetris/tbp/duel/command') as typeof import('../../games/tetris/tbp/duel/command'),
  },
  host: {
    usage: () =>
      (require('../../rooms/commands/usage') as typeof import('../../rooms/commands/usage')).HOST_USAGE,
    load: () => require('../../rooms/commands/host') as typeof import('../../rooms/commands/host'),
  },
  join: {
    usage: () =>
      (require('../../rooms/commands/usage') as typeof import('../../rooms/commands/usage')).JOIN_USAGE,
    load: () => require('../../rooms/commands/join') as typeof import('../../rooms/commands/join'),
  },
  resume: {
    usage: () => (require('./usage') as typeof import('./usage')).RESUME_USAGE,
    load: () => require('./resume') as typeof import('./resume'),
  },
  records: {
    usage: () => (require('./usage') as typeof import('./usage')).RECORDS_USAGE,
    load: () => require('./records') as typeof import('./records'),
  },
  replay: {
    usage: () => (require('./usage') as typeof import('./usage')).REPLAY_USAGE,
    load: () => require('./replay') as typeof import('./replay'),
  },
};

/** Returns the usage of the command with this name, if there is such a command. */
export function findUsage(name: string): Usage | undefined {
  return Object.hasOwn(COMMANDS, name) ? COMMANDS[name].usage() : undefined;
}

export function loadCommand({ name, flags }: Chosen): Command<GameEntry> {
  return name === 'menu' ? (require('./menu') as typeof import('./menu')) : COMMANDS[name].load(flags);
}
