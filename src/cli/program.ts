import type { GameEntry } from '../app/GameEntry';
import type { Program } from '../command/Command';
import { GAMES } from '../games';
import { basicsFor, library } from './services';

export const PROGRAM: Program<GameEntry> = {
  games: GAMES,
  library,
  createServices: (flags) => basicsFor(flags),
  // Loaded here, so that a command which only prints does not pay for blessed.
  runFullScreen: (services, opening) =>
    (require('./fullScreen') as typeof import('./fullScreen')).runFullScreen(services, opening),
};
