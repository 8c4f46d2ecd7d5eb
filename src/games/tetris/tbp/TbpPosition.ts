import { InputError } from '../../../core/errors';
import { PIECE_TYPES, type PieceType } from '../engine/geometry';
import { Grid } from '../engine/Grid';
import { hasHold, type RuleSet } from '../engine/rules/RuleSet';
import { describeClear } from '../engine/rules/scoring';
import { enterPiece } from '../engine/shapes';
import { flipRow } from '../movegen/Bitboard';
import type { GameState } from '../movegen/GameState';
import type { Placement } from '../movegen/placement';
import { type StartMessage, TBP_BOARD_ROWS } from './messages';

/**
 * A game as far as the protocol describes it. The host and the bot each keep one, and change it by the same messages.
 */
export interface TbpPosition extends Pick<
  GameState,
  'rules' | 'board' | 'held' | 'combo' | 'backToBackChain' | 'bag'
> {
  /** The current piece, followed by the previews. */
  readonly queue: readonly PieceType[];
}

export function toTbpPosition({
  rules,
  board,
  held,
  combo,
  backToBackChain,
  bag,
  pose,
  next,
}: GameState): TbpPosition {
  return { rules, board, held, combo, backToBackChain, bag, queue: [pose.kind, ...next] };
}

/**
 * Returns the state with the first piece just spawned. Returns undefined while the queue is empty, or if the stack is
 * in the piece's way.
 */
export function toGameState({ queue, ...rest }: TbpPosition): GameState | undefined {
  if (queue.length === 0) return undefined;
  const piece = enterPiece(rest.rules, queue[0], new Grid(rest.board), rest.combo >= 0);
  if (!piece) return undefined;
  const canHold = hasHold(rest.rules) && (rest.held !== null || queue.length > 1);
  return { ...rest, pose: piece.pose, next: queue.slice(1), canHold, incoming: 0, remaining: null };
}

export function toStartMessage({
  board,
  held,
  queue,
  combo,
  backToBackChain,
  bag,
}: TbpPosition): StartMessage {
  const grid = new Grid(board);
  const toCell = (mark: string): string | null => (mark === '.' ? null : mark === '#' ? 'G' : mark);
  return {
    type: 'start',
    hold: held,
    queue: [...queue],
    combo: combo + 1,
    back_to_back: backToBackChain > 0,
    board: Array.from({ length: TBP_BOARD_ROWS }, (_, y) => [...grid.line(flipRow(y))].map(toCell)),
    randomizer: bag ? { type: 'seven_bag', bag_state: [...bag] } : { type: 'unknown' },
  };
}

export function fromStartMessage(
  rules: RuleSet,
  { board, hold, queue, combo, back_to_back, randomizer }: StartMessage,
): TbpPosition {
  const toMark = (cell: string | null): string =>
    cell === null ? '.' : (PIECE_TYPES.find((kind) => kind === cell) ?? '#');
  const grid = new Grid(board.map((row) => row.map(toMark).join('')).reverse());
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

/**
 * Returns the position after a placement. A hold is inferred from the piece that is placed, and the first hold uses
 * up two pieces.
 */
export function applyPlay(position: TbpPosition, { kind, cells, spin }: Placement): TbpPosition {
  const { rules, held, queue } = position;
  const isHeld = kind !== queue[0];
  if (queue.length === 0 || (isHeld && kind !== (held ?? queue[1])))
    throw new InputError(`There is no ${kind} to play.`);
  const grid = new Grid(position.board);
  if (!cells.every(({ row, col }) => grid.isFree(row, col)))
    throw new InputError(`The ${kind} does not fit there.`);
  const lines = grid.place({ kind, cells }).clearFullRows().length;
  const perfect = grid.stackHeight === 0;
  const { combo, backToBackChain } = describeClear(rules, position, { kind, lines, spin, perfect });
  return {
    ...position,
    board: grid.snapshot(),
    held: isHeld ? queue[0] : held,
    queue: queue.slice(isHeld && !held ? 2 : 1),
    combo,
    backToBackChain,
  };
}

/**
 * Returns the pieces that would turn the assumed position into the actual one. Returns undefined if more has changed,
 * as when garbage has risen.
 */
export function findNewPieces(actual: TbpPosition, assumed: TbpPosition): PieceType[] | undefined {
  const toKey = ({ board, held, combo, backToBackChain, queue }: TbpPosition): string =>
    JSON.stringify([board, held, combo, backToBackChain > 0, queue.slice(0, assumed.queue.length)]);
  return toKey(actual) === toKey(assumed) ? actual.queue.slice(assumed.queue.length) : undefined;
}
