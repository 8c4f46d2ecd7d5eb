import { accessSync, constants, existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { describeError, InputError } from '../../../core/errors';
import type { Replay } from '../../../core/GameType';
import { EncodingError, readFirstLine, statFile, writeAtomically } from '../../../storage/files';
import { formatGameFile, GAME_FILE_FORMAT } from '../../../storage/gameFile';

export function saveReplay(file: string, replay: Replay): void {
  withWriteErrors(file, () => writeAtomically(resolve(file), formatGameFile(replay)));
}

/**
 * Throws an `InputError` if a replay could not be saved to the file. Call it before the game, which may take minutes.
 */
export function checkReplayWritable(file: string): void {
  withWriteErrors(file, () => {
    accessSync(dirname(resolve(file)), constants.W_OK);
    const isInTheWay =
      existsSync(file) && statFile(file)?.size !== 0 && !(statFile(file) && isGameFile(file));
    if (isInTheWay) throw new Error('something other than a game is there already');
  });
}

function isGameFile(file: string): boolean {
  try {
    return readFirstLine(file).includes(GAME_FILE_FORMAT);
  } catch (error) {
    if (error instanceof EncodingError) return false;
    throw error;
  }
}

/** Runs an action that writes a file, and turns any failure into an `InputError` that names the file. */
export function withWriteErrors(file: string, action: () => void): void {
  try {
    action();
  } catch (error) {
    throw new InputError(`Cannot write ${file}: ${describeError(error)}.`);
  }
}
