import type { Flags } from '../../command/Flags';
import { type CommandName, flag, text, type Usage } from '../../command/Usage';
import { LCR_USAGES } from '../../games/lcr/usage';
import { TETRIS_USAGES } from '../../games/tetris/usage';
import { ROOM_USAGES } from '../../rooms/commands/usage';
import { STORED_USAGES } from '../commands/usage';

export interface Chosen {
  readonly name: CommandName;
  readonly flags: Flags;
}

export const GLOBAL_OPTIONS: Usage['options'] = {
  ascii: flag('Draw with ASCII only'),
  seed: text('Deal the same dice and pieces again'),
};

export const USAGES: readonly Usage[] = [...LCR_USAGES, ...TETRIS_USAGES, ...ROOM_USAGES, ...STORED_USAGES];
