import type { GameModule } from '../app/GameModule';
import { lcrEntry } from './lcr';
import { tetrisEntry } from './tetris';

/** The games, in the order of the menu. A new game needs a new folder and one more name here. */
export const GAMES: readonly GameModule[] = [lcrEntry, tetrisEntry];
