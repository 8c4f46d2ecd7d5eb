import type { GameModule } from '../../app/GameModule';
import type { CliCommand } from '../../command/Command';
import type { Flags } from '../../command/Flags';
import { booleanFlag, stringFlag, type Usage } from '../../command/Usage';

/** Loads a command's usage and its implementation separately, so that a launch loads only the command that it runs. */
interface CommandLoader {
  /** The heading that lists the command in the help. */
  readonly group: 'LCR' | 'Tetris' | 'Studying Tetris' | 'With friends' | 'Your games';
  loadUsage(): Usage;
  load(flags: Flags): CliCommand<GameModule>;
}

/** The command that a command line names, and its flags. */
export interface ParsedCommand {
  /** A key of `COMMANDS`, or `menu` if the command line names no command. */
  readonly name: string;
  readonly flags: Flags;
}

/** The flags that every command takes. */
export const GLOBAL_OPTIONS: Usage['options'] = {
  ascii: booleanFlag('Draw with ASCII only'),
  seed: stringFlag('Deal the same dice and pieces again'),
};

/** Every command by name. The help lists the groups, and the commands within each, in this order. */
export const COMMANDS: Readonly<Record<string, CommandLoader>> = {
  lcr: {
    group: 'LCR',
    loadUsage: () => (require('../../games/lcr/usage') as typeof import('../../games/lcr/usage')).LCR_USAGE,
    load: () => (require('../../games/lcr/command') as typeof import('../../games/lcr/command')).lcrCommand,
  },
  odds: {
    group: 'LCR',
    loadUsage: () =>
      (require('../../games/lcr/odds/commands/usage') as typeof import('../../games/lcr/odds/commands/usage'))
        .ODDS_USAGE,
    load: () =>
      (require('../../games/lcr/odds/commands/odds') as typeof import('../../games/lcr/odds/commands/odds'))
        .oddsCommand,
  },
  simulate: {
    group: 'LCR',
    loadUsage: () =>
      (require('../../games/lcr/odds/commands/usage') as typeof import('../../games/lcr/odds/commands/usage'))
        .SIMULATE_USAGE,
    load: () =>
      (
        require('../../games/lcr/odds/commands/simulate') as typeof import('../../games/lcr/odds/commands/simulate')
      ).simulateCommand,
  },
  tetris: {
    group: 'Tetris',
    loadUsage: () =>
      (require('../../games/tetris/usage') as typeof import('../../games/tetris/usage')).TETRIS_USAGE,
    load: () =>
      (require('../../games/tetris/command') as typeof import('../../games/tetris/command')).tetrisCommand,
  },
  pc: {
    group: 'Studying Tetris',
    loadUsage: () =>
      (
        require('../../games/tetris/solver/commands/usage') as typeof import('../../games/tetris/solver/commands/usage')
      ).PC_USAGE,
    load: () =>
      (
        require('../../games/tetris/solver/commands/pc') as typeof import('../../games/tetris/solver/commands/pc')
      ).pcCommand,
  },
  cover: {
    group: 'Studying Tetris',
    loadUsage: () =>
      (
        require('../../games/tetris/solver/commands/usage') as typeof import('../../games/tetris/solver/commands/usage')
      ).COVER_USAGE,
    load: () =>
      (
        require('../../games/tetris/solver/commands/cover') as typeof import('../../games/tetris/solver/commands/cover')
      ).coverCommand,
  },
  review: {
    group: 'Studying Tetris',
    loadUsage: () =>
      (require('../../games/tetris/review/usage') as typeof import('../../games/tetris/review/usage'))
        .REVIEW_USAGE,
    load: (flags) => (require('./review') as typeof import('./review')).loadReviewCommand(flags),
  },
  import: {
    group: 'Studying Tetris',
    loadUsage: () =>
      (
        require('../../games/tetris/imports/commands/usage') as typeof import('../../games/tetris/imports/commands/usage')
      ).IMPORT_USAGE,
    load: () =>
      (
        require('../../games/tetris/imports/commands/import') as typeof import('../../games/tetris/imports/commands/import')
      ).importCommand,
  },
  bot: {
    group: 'Tetris',
    loadUsage: () =>
      (require('../../games/tetris/bot/usage') as typeof import('../../games/tetris/bot/usage')).BOT_USAGE,
    load: (flags) =>
      flags.has('tbp')
        ? (require('../../games/tetris/tbp/command') as typeof import('../../games/tetris/tbp/command'))
            .tbpCommand
        : (require('../../games/tetris/bot/command') as typeof import('../../games/tetris/bot/command'))
            .botCommand,
  },
  duel: {
    group: 'Tetris',
    loadUsage: () =>
      (require('../../games/tetris/tbp/duel/usage') as typeof import('../../games/tetris/tbp/duel/usage'))
        .DUEL_USAGE,
    load: () =>
      (require('../../games/tetris/tbp/duel/command') as typeof import('../../games/tetris/tbp/duel/command'))
        .duelCommand,
  },
  host: {
    group: 'With friends',
    loadUsage: () =>
      (require('../../rooms/commands/usage') as typeof import('../../rooms/commands/usage')).HOST_USAGE,
    load: () =>
      (require('../../rooms/commands/host') as typeof import('../../rooms/commands/host')).hostCommand,
  },
  join: {
    group: 'With friends',
    loadUsage: () =>
      (require('../../rooms/commands/usage') as typeof import('../../rooms/commands/usage')).JOIN_USAGE,
    load: () =>
      (require('../../rooms/commands/join') as typeof import('../../rooms/commands/join')).joinCommand,
  },
  resume: {
    group: 'Your games',
    loadUsage: () => (require('./usage') as typeof import('./usage')).RESUME_USAGE,
    load: () => (require('./resume') as typeof import('./resume')).resumeCommand,
  },
  records: {
    group: 'Your games',
    loadUsage: () => (require('./usage') as typeof import('./usage')).RECORDS_USAGE,
    load: () => (require('./records') as typeof import('./records')).recordsCommand,
  },
  pay: {
    group: 'LCR',
    loadUsage: () =>
      (require('../../games/lcr/season/usage') as typeof import('../../games/lcr/season/usage')).PAY_USAGE,
    load: () =>
      (require('../../games/lcr/season/payCommand') as typeof import('../../games/lcr/season/payCommand'))
        .payCommand,
  },
  replay: {
    group: 'Your games',
    loadUsage: () => (require('./usage') as typeof import('./usage')).REPLAY_USAGE,
    load: () => (require('./replay') as typeof import('./replay')).replayCommand,
  },
};

/** Returns the usage of the command with this name, if there is such a command. */
export function findUsage(name: string): Usage | undefined {
  return Object.hasOwn(COMMANDS, name) ? COMMANDS[name].loadUsage() : undefined;
}

export function loadCommand({ name, flags }: ParsedCommand): CliCommand<GameModule> {
  return name === 'menu'
    ? (require('./menu') as typeof import('./menu')).menuCommand
    : COMMANDS[name].load(flags);
}
