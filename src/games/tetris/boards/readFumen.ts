import type { Page, Pages } from 'tetris-fumen';
import { InputError } from '../../../core/errors';
import { formatCount } from '../../../text/format';
import { stripControls, truncate } from '../../../text/text';
import { MAX_QUEUE_LENGTH } from '../engine/GameSetup';
import { PIECE_TYPES, type PieceType } from '../engine/geometry';
import { Grid } from '../engine/Grid';
import type { Placement } from '../movegen/placement';
import { unreadable } from './findFumens';
import type { Start } from './Start';

const QUIZ = /^#Q=\s*\[(\w?)\]\s*\((\w?)\)([IOTSZJL\s]*);?(.*)$/is;

/** One page of a fumen, counted from 1. Its piece is not yet on the stack: it is the first to be played. */
export function startOnPage(pages: Pages, number: number): Start {
  const page = pages.at(number - 1);
  if (!page)
    throw new InputError(`There is no page ${number}: that fumen has ${formatCount(pages.length, 'page')}.`);
  const { rows, floor } = rowsOf(page);
  const [isQuiz, held = '', current = '', next = '', remark = page.comment] = QUIZ.exec(page.comment) ?? [];
  const pieces = isQuiz
    ? kindsIn(current + next)
    : pages.slice(number - 1).flatMap(({ operation }) => kindsIn(operation?.type ?? ''));
  const startOn = (stack: readonly string[], aboutPiece: string | undefined): Start => {
    const board = stack.filter((row) => row.includes('.'));
    const notes = [
      aboutPiece,
      pieces.length > MAX_QUEUE_LENGTH && `Only ${MAX_QUEUE_LENGTH} pieces are kept.`,
      stack.length > board.length && `${formatCount(stack.length - board.length, 'full row')} cleared.`,
      /[^.]/.test(floor) && 'The garbage row under its floor is left out.',
      page.flags.mirror && number === pages.length && 'Its mirror flag is not used.',
      remark.trim() && `"${truncate(stripControls(remark.trim()), 300)}"`,
    ];
    return {
      board,
      fullRows: stack.length - board.length,
      held: kindsIn(held).at(0) ?? null,
      queue: pieces.slice(0, MAX_QUEUE_LENGTH),
      comment: isQuiz ? undefined : page.comment,
      notes: notes.filter((note): note is string => !!note),
    };
  };
  const piece = landingOf(page);
  if (!piece) return startOn(rows, undefined);
  const start = startOn(
    rows,
    isQuiz
      ? `Its answer for ${piece.kind} is not shown.`
      : `Its ${pieces.length > 1 ? 'pieces are' : 'piece is'} yours to play.`,
  );
  return {
    ...start,
    shown: isQuiz || start.fullRows ? undefined : piece,
    withPiecePlaced: startOn(withPiece(rows, piece), `Its ${piece.kind} is placed on the board.`),
  };
}

/** A page as it is drawn, with its full rows. */
export interface Diagram {
  readonly picture: readonly string[];
  readonly comment: string;
}

/** Each page as it is drawn, with its piece unless that is only passing. */
export function picturesOn(pages: Pages): Diagram[] {
  return pages.map((page, index) => {
    const { rows } = rowsOf(page);
    const piece = page.flags.lock || index === pages.length - 1 ? landingOf(page) : undefined;
    return { picture: piece ? withPiece(rows, piece) : rows, comment: page.comment };
  });
}

function withPiece(rows: readonly string[], piece: Placement): string[] {
  if (piece.cells.some(({ row, col }) => !new Grid().isFree(row, col))) throw unreadable();
  return new Grid(rows).place(piece).snapshot();
}

function kindsIn(text: string): PieceType[] {
  return [...text.toUpperCase()].flatMap((letter) => PIECE_TYPES.filter((kind) => kind === letter));
}

function rowsOf({ field }: Page): { rows: string[]; floor: string } {
  try {
    const rows = field.str({ separator: '\n' }).replaceAll('_', '.').replaceAll('X', '#').split('\n');
    return { floor: rows.pop() ?? '', rows };
  } catch {
    throw unreadable();
  }
}

function landingOf(page: Page): Placement | undefined {
  const [kind] = kindsIn(page.operation?.type ?? '');
  if (!kind) return undefined;
  const cells = page
    .mino()
    .positions()
    .map(({ x, y }) => ({ row: Grid.HEIGHT - 1 - y, col: x }));
  return { kind, cells, spin: 'none' };
}
