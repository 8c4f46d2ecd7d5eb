import type { Flags } from '../../command/Flags';
import type { CommandName } from '../../command/Usage';
import type { Opening } from '../fullScreen';
import type { Basics } from '../services';

interface Command {
  run(flags: Flags): void | Promise<void>;
  /** For a full-screen command: checks its flags, and gives the view to open over the menu. */
  opening?(flags: Flags, basics: Basics): Opening;
}

/** Each is loaded only when it runs. */
export const COMMANDS: Readonly<Record<CommandName, () => Command>> = {
  menu: () => require('./menu') as typeof import('./menu'),
  lcr: () => require('../../games/lcr/command') as typeof import('../../games/lcr/command'),
  tetris: () => require('../../games/tetris/command') as typeof import('../../games/tetris/command'),
  host: () => require('../../rooms/commands/host') as typeof import('../../rooms/commands/host'),
  join: () => require('../../rooms/commands/join') as typeof import('../../rooms/commands/join'),
  resume: () => require('./resume') as typeof import('./resume'),
  odds: () =>
    require('../../games/lcr/odds/commands/odds') as typeof import('../../games/lcr/odds/commands/odds'),
  simulate: () =>
    require('../../games/lcr/odds/commands/simulate') as typeof import('../../games/lcr/odds/commands/simulate'),
  records: () => require('./records') as typeof import('./records'),
  replay: () => require('./replay') as typeof import('./replay'),
  pc: () =>
    require('../../games/tetris/solver/command') as typeof import('../../games/tetris/solver/command'),
  review: () =>
    require('../../games/tetris/review/command') as typeof import('../../games/tetris/review/command'),
  bot: () => require('../../games/tetris/bot/command') as typeof import('../../games/tetris/bot/command'),
  duel: () =>
    require('../../games/tetris/tbp/duel/command') as typeof import('../../games/tetris/tbp/duel/command'),
};
