import type { Flags } from '../../../command/Flags';
import { InputError } from '../../../core/errors';
import { formatCount, formatList } from '../../../text/format';
import { quoteInput } from '../../../text/text';
import { MAX_QUEUE_LENGTH } from '../engine/GameSetup';
import { PIECE_TYPES, type PieceType } from '../engine/geometry';
import type { StartPosition } from './StartPosition';

const EMPTY_POSITION: StartPosition = { board: [], held: null, queue: [], notes: [] };

/**
 * Returns the position that `--board`, `--page`, `--queue` and `--hold` describe. The last two override a fumen's
 * pieces.
 */
export function readStartPosition(flags: Flags, allowsFullRows: boolean = false): StartPosition {
  const start = readBoardFlag(flags, allowsFullRows);
  const [queue, hold] = [readPiecesFlag(flags, 'queue', MAX_QUEUE_LENGTH), readPiecesFlag(flags, 'hold', 1)];
  const overrideNotes = [
    ...(queue && start.queue.length > 0
      ? [`--queue replaces its ${start.queue.slice(0, 14).join('')}.`]
      : []),
    ...(hold && start.held ? [`--hold replaces its ${start.held}.`] : []),
  ];
  return {
    ...start,
    queue: queue ?? start.queue,
    held: hold?.[0] ?? start.held,
    shownPlacement: queue ? undefined : start.shownPlacement,
    notes: [...start.notes, ...overrideNotes],
  };
}

function readBoardFlag(flags: Flags, allowsFullRows: boolean): StartPosition {
  const [source, page] = [flags.getText('board'), readPageFlag(flags)];
  if (source === undefined && page !== undefined)
    throw new InputError('--page needs a fumen. Give one with --board.');
  if (source === undefined) return EMPTY_POSITION;
  const { readBoard } = require('./readBoard') as typeof import('./readBoard');
  return readBoard(source, page, allowsFullRows);
}

export function readPageFlag(flags: Flags): number | undefined {
  return flags.getInteger('page', { min: 1, max: 100_000 });
}

/** Returns the pieces that a flag lists, if it was given. */
export function readPiecesFlag(flags: Flags, name: string, maxCount: number): PieceType[] | undefined {
  const text = flags.getText(name);
  if (text === undefined) return undefined;
  const letters = [...text.toUpperCase().replace(/[\s,]/g, '')];
  if (letters.length > maxCount)
    throw new InputError(`--${name} takes at most ${formatCount(maxCount, 'piece')}.`);
  return letters.map((letter) => {
    const kind = PIECE_TYPES.find((candidate) => candidate === letter);
    if (!kind)
      throw new InputError(
        `${quoteInput(letter)} in --${name} is not a piece. Use ${formatList(PIECE_TYPES, 'and')}.`,
      );
    return kind;
  });
}
