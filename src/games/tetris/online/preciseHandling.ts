// Earlier releases refuse a handling with decimals, and drop its DCD without a word, which would make their copy of
// a board differ. Every client replays every board, so a match has precise handling only if all of them know it.

import { type Command, isHandling } from '../engine/commands';

/** The room feature of handling with decimals or a DCD. */
export const PRECISE_HANDLING = 'preciseHandling';

/** Returns the nearest command that earlier releases can follow. */
export function withoutPreciseHandling(command: Command): Command {
  if (!isHandling(command)) return command;
  return { das: Math.round(command.das), arr: Math.round(command.arr), softDrop: command.softDrop };
}

/** Returns whether a command is a handling that earlier releases cannot follow. */
export function isPreciseHandling(command: Command): boolean {
  if (!isHandling(command)) return false;
  return Boolean(command.dcd) || !Number.isInteger(command.das) || !Number.isInteger(command.arr);
}
