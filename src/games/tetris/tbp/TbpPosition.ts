import { InputError } from '../../../core/errors';
import { PIECE_TYPES, type PieceType } from '../engine/geometry';
import { Grid } from '../engine/Grid';
import { hasHold, type RuleSet } from '../engine/rules/RuleSet';
import { describeClear } from '../engine/rules/scoring';
import { spawnPiece } from '../engine/shapes';
import { flipRow } from '../movegen/Bitboard';
import type { GameState } from '../movegen/GameState';
import type { Placement } from '../movegen/placement';
import { ROWS, type Start } from './messages';

/** A game as far as the protocol tells it. A host and its bot each keep one, and change it by the same messages. */
export interface Situation extends Pick<
  GameState,
  'rules' | 'board' | 'held' | 'combo' | 'backToBackChain' | 'bag'
> {
  /** The piece in play, and then the previews. */
  readonly queue: readonly PieceType[];
}

export function situationOf({
  rules,
  board,
  held,
  combo,
  backToBackChain,
  bag,
  pose,
  next,
}: GameState): Situation {
  return { rules, board, held, combo, backToBackChain, bag, queue: [pose.kind, ...next] };
}

/** With a new piece at the top. There is none while the queue is empty, or if the stack is in its way. */
export function sightIn({ queue, ...rest }: Situation): GameState | undefined {
  if (queue.length === 0) return undefined;
  const piece = spawnPiece(rest.rules, queue[0], new Grid(rest.board));
  if (!piece.fits()) return undefined;
  if (rest.rules.fallsOnSpawn) piece.move('down');
  const canHold = hasHold(rest.rules) && (rest.held !== null || queue.length > 1);
  return { ...rest, pose: piece.pose, next: queue.slice(1), canHold, incoming: 0, remaining: null };
}

export function startOf({ board, held, queue, combo, backToBackChain, bag }: Situation): Start {
  const grid = new Grid(board);
  const cellOf = (mark: string): string | null => (mark === '.' ? null : mark === '#' ? 'G' : mark);
  return {
    type: 'start',
    hold: held,
    queue: [...queue],
    combo: combo + 1,
    back_to_back: backToBackChain > 0,
    board: Array.from({ length: ROWS }, (_, y) => [...grid.line(flipRow(y))].map(cellOf)),
    randomizer: bag ? { type: 'seven_bag', bag_state: [...bag] } : { type: 'unknown' },
  };
}

export function situationAt(
  rules: RuleSet,
  { board, hold, queue, combo, back_to_back, randomizer }: Start,
): Situation {
  const markOf = (cell: string | null): string =>
    cell === null ? '.' : (PIECE_TYPES.find((kind) => kind === cell) ?? '#');
  const grid = new Grid(board.map((row) => row.map(markOf).join('')).reverse());
  const bag = randomizer?.type === 'seven_bag' ? randomizer.bag_state : undefined;
  return {
    rules,
    board: grid.snapshot(),
    held: hold,
    queue,
    combo: combo - 1,
    // The protocol does not say how long the chain is.
    backToBackChain: Number(back_to_back),
    bag: bag?.length === 0 ? PIECE_TYPES : bag,
  };
}

/** A hold is inferred from the piece that is placed. The first one uses up two pieces. */
export function afterPlay(situation: Situation, { kind, cells, spin }: Placement): Situation {
  const { rules, held, queue } = situation;
  const isHeld = kind !== queue[0];
  if (queue.length === 0 || (isHeld && kind !== (held ?? queue[1])))
    throw new InputError(`There is no ${kind} to play.`);
  const grid = new Grid(situation.board);
  if (!cells.every(({ row, col }) => grid.isFree(row, col)))
    throw new InputError(`The ${kind} does not fit there.`);
  const lines = grid.place({ kind, cells }).clearFullRows().length;
  const perfect = grid.stackHeight === 0;
  const { combo, backToBackChain } = describeClear(rules, situation, { kind, lines, spin, perfect });
  return {
    ...situation,
    board: grid.snapshot(),
    held: isHeld ? queue[0] : held,
    queue: queue.slice(isHeld && !held ? 2 : 1),
    combo,
    backToBackChain,
  };
}

/** The pieces that would make `told` into `real`. Undefined if more has changed, as when garbage has risen. */
export function newPiecesIn(real: Situation, told: Situation): PieceType[] | undefined {
  const print = ({ board, held, combo, backToBackChain, queue }: Situation): string =>
    JSON.stringify([board, held, combo, backToBackChain > 0, queue.slice(0, told.queue.length)]);
  return print(real) === print(told) ? real.queue.slice(told.queue.length) : undefined;
}
