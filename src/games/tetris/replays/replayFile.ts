import { accessSync, constants, existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { describeError, InputError } from '../../../core/errors';
import type { Replay } from '../../../core/GameType';
import { EncodingError, firstLine, statFile, writeWhole } from '../../../storage/files';
import { FORMAT, gameText } from '../../../storage/gameFile';

export function saveReplay(file: string, replay: Replay): void {
  writing(file, () => writeWhole(resolve(file), gameText(replay)));
}

/** Before the game, which may take minutes. */
export function checkWritable(file: string): void {
  writing(file, () => {
    accessSync(dirname(resolve(file)), constants.W_OK);
    const isInTheWay = existsSync(file) && statFile(file)?.size !== 0 && !(statFile(file) && holdsGame(file));
    if (isInTheWay) throw new Error('something other than a game is there already');
  });
}

function holdsGame(file: string): boolean {
  try {
    return firstLine(file).includes(FORMAT);
  } catch (error) {
    if (error instanceof EncodingError) return false;
    throw error;
  }
}

export function writing(file: string, action: () => void): void {
  try {
    action();
  } catch (error) {
    throw new InputError(`Cannot write ${file}: ${describeError(error)}.`);
  }
}
