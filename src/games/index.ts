import type { GameEntry } from '../app/GameEntry';
import { lcr } from './lcr';
import { tetris } from './tetris';

/** In the order of the menu. A new game is a new folder, and one more name here. */
export const GAMES: readonly GameEntry[] = [lcr, tetris];
