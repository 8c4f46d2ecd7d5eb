import type { GameModule } from '../app/GameModule';
import { lcr } from './lcr';
import { tetrisEntry } from './tetris';

/** The games, in the order of the menu. A new game needs a new folder and one more name here. */
export const GAMES: readonly GameModule[] = [lcr, tetrisEntry];
