import { InputError } from '../../../core/errors';
import { History } from '../../../core/History';
import type { Random } from '../../../core/Random';
import { type BoardPages, readPages, toPastedBoardText } from '../boards/readBoard';
import type { EditCommand } from '../engine/commands';
import { type Location, PIECE_TYPES } from '../engine/geometry';
import { type Cell, Grid } from '../engine/Grid';
import type { Placement } from '../movegen/placement';
import { QueuePatternList } from '../solver/QueuePatternList';

/** What a cell is painted with. Undefined is the eraser. */
export type Brush = Cell | undefined;

/** The pattern or fumen that a position came from, kept so that the player can deal again or turn the page. */
export interface PositionSources {
  /** The queue pattern as it was typed. It is kept only if it matches more than one queue. */
  readonly pattern?: string;
  readonly pasted?: { readonly pages: BoardPages; readonly page: number; readonly notes: readonly string[] };
}

/** The position that is being edited. Unlike a game's board, it may contain full rows. */
export interface EditorState extends EditCommand, PositionSources {
  /** The placement of the piece on the current fumen page. */
  readonly shownPlacement?: Placement;
}

const MAX_UNDO_STEPS = 1000;
const PATTERN_REGEX = /^(?=.*[IOTSZJL*])[IOTSZJL*!^p\d[\],;'"\s]+$/is;
/** Matches two or more board rows that use spaces for empty cells. Such rows would also pass as a queue pattern. */
const PICTURE_REGEX = /^[\r\n]*([IOTSZJL*1 ]{10}([\r\n]+|$)){2,}$/i;

/** Returns whether pasted text is meant as a queue pattern, and not as a board. */
export function isPatternText(pasted: string): boolean {
  return PATTERN_REGEX.test(pasted.trim()) && !(PICTURE_REGEX.test(pasted) && pasted.includes(' '));
}

/** The board editor's model: every operation on a position, with undo. Invalid input throws and changes nothing. */
export class BoardEditor {
  private readonly history: History<EditorState>;
  /** Whether the current stroke already has an entry in the undo history. */
  private isStrokeInHistory: boolean = false;

  constructor(
    private readonly initial: EditorState,
    private readonly random: Random,
  ) {
    this.history = new History(initial, MAX_UNDO_STEPS);
  }

  get state(): EditorState {
    return this.history.present;
  }

  /** The command that sets a game to the edited position, or undefined if nothing has changed. */
  get editCommand(): EditCommand | undefined {
    const { board, held, queue } = this.state;
    if (!queue && held === this.initial.held && String(board) === String(this.initial.board))
      return undefined;
    return { board, held, ...(queue && { queue }) };
  }

  getBrushAt({ row, col }: Location): Brush {
    return new Grid(this.state.board).get(row, col);
  }

  /** Paints cells with a brush. With `continuesStroke`, they are undone together with the start of the stroke. */
  paint(cells: readonly Location[], brush: Brush, continuesStroke: boolean = false): void {
    const grid = new Grid(this.state.board);
    for (const { row, col } of cells) grid.set(row, col, brush);
    const board = grid.snapshot();
    this.isStrokeInHistory &&= continuesStroke;
    if (String(board) === String(this.state.board)) return;
    if (this.isStrokeInHistory) this.history.present = { ...this.state, board };
    else this.pushState({ board });
    this.isStrokeInHistory = true;
  }

  /** Fills the row of `hole`, leaving only that cell empty. */
  fillRowAround(hole: Location, brush: Brush): void {
    const grid = new Grid(this.state.board);
    for (let col = 0; col < Grid.WIDTH; col++) grid.set(hole.row, col, col === hole.col ? undefined : brush);
    this.pushState({ board: grid.snapshot() });
  }

  setBoard(board: readonly string[]): void {
    this.pushState({ board });
  }

  /** Changes the held piece to the next piece type, and to none after the last. */
  cycleHeldPiece(): void {
    const { held } = this.state;
    this.pushState({ held: PIECE_TYPES.at(held ? PIECE_TYPES.indexOf(held) + 1 : 0) ?? null });
  }

  /** Sets the queue to a random one that matches the patterns in `text`. Plain letters are a valid pattern. */
  dealQueue(text: string): void {
    const patterns = QueuePatternList.parse(text);
    const pattern = patterns.maxQueueCount > 1 ? text.trim().replace(/\s*[\r\n]\s*/g, ';') : undefined;
    this.pushState({ queue: patterns.getRandomQueue(this.random), pattern });
  }

  /** Loads pasted text, which may be a queue pattern, a fumen or a picture of a board. */
  paste(pasted: string): void {
    const text = pasted.trim();
    if (isPatternText(pasted)) return this.dealQueue(text);
    const board = toPastedBoardText(pasted);
    if (!board) throw new InputError('That is not a fumen, a picture of a board, or a queue.');
    this.openPage(readPages(board, 'What was pasted'), 1);
  }

  turnPage(step: 1 | -1): void {
    const { pasted } = this.state;
    if (!pasted) return;
    const page = pasted.page + step;
    if (page >= 1 && page <= pasted.pages.count) this.openPage(pasted.pages, page);
  }

  undo(): void {
    this.history.undo();
  }

  redo(): void {
    this.history.redo();
  }

  /** Loads a page of a pasted board. If the page lists no pieces, the queue and hold stay as they are. */
  private openPage(pages: BoardPages, page: number): void {
    const { board, queue, held, shownPlacement, notes } = pages.open(page);
    const pieces = queue.length > 0 ? { queue, held, pattern: undefined } : held && { held };
    this.pushState({ board, ...pieces, shownPlacement, pasted: { pages, page, notes } });
  }

  private pushState(changes: Partial<EditorState>): void {
    this.history.push({ ...this.state, shownPlacement: undefined, ...changes });
  }
}
