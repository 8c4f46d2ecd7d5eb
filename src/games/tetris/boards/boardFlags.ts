import type { Flags } from '../../../command/Flags';
import { InputError } from '../../../core/errors';
import { formatCount, formatList } from '../../../text/format';
import { quoteInput } from '../../../text/text';
import { MAX_QUEUE_LENGTH } from '../engine/GameSetup';
import { PIECE_TYPES, type PieceType } from '../engine/geometry';
import type { Start } from './StartPosition';

const EMPTY: Start = { board: [], held: null, queue: [], notes: [] };

/** The Tetris position that `--board`, `--page`, `--queue` and `--hold` describe. The last two overrule a fumen. */
export function readStart(flags: Flags): Start {
  const start = readBoardFlag(flags);
  const [queue, hold] = [readPieces(flags, 'queue', MAX_QUEUE_LENGTH), readPieces(flags, 'hold', 1)];
  const overruled = [
    ...(queue && start.queue.length > 0
      ? [`--queue replaces its ${start.queue.slice(0, 14).join('')}.`]
      : []),
    ...(hold && start.held ? [`--hold replaces its ${start.held}.`] : []),
  ];
  return {
    ...start,
    queue: queue ?? start.queue,
    held: hold?.[0] ?? start.held,
    shown: queue ? undefined : start.shown,
    notes: [...start.notes, ...overruled],
  };
}

function readBoardFlag(flags: Flags): Start {
  const [source, page] = [flags.text('board'), flags.whole('page', { min: 1, max: 100_000 })];
  if (source === undefined && page !== undefined)
    throw new InputError('--page needs a fumen. Give one with --board.');
  if (source === undefined) return EMPTY;
  const { readBoard } = require('./readBoard') as typeof import('./readBoard');
  return readBoard(source, page);
}

function readPieces(flags: Flags, name: string, most: number): PieceType[] | undefined {
  const text = flags.text(name);
  if (text === undefined) return undefined;
  const letters = [...text.toUpperCase().replace(/[\s,]/g, '')];
  if (letters.length > most) throw new InputError(`--${name} takes at most ${formatCount(most, 'piece')}.`);
  return letters.map((letter) => {
    const kind = PIECE_TYPES.find((one) => one === letter);
    if (!kind)
      throw new InputError(
        `${quoteInput(letter)} in --${name} is not a piece. Use ${formatList(PIECE_TYPES, 'and')}.`,
      );
    return kind;
  });
}
