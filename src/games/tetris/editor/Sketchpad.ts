import { InputError } from '../../../core/errors';
import { History } from '../../../core/History';
import type { Random } from '../../../core/Random';
import { type BoardPages, readPages, toBoardText } from '../boards/readBoard';
import type { EditCommand } from '../engine/commands';
import { type Location, PIECE_TYPES } from '../engine/geometry';
import { type Cell, Grid } from '../engine/Grid';
import type { Placement } from '../movegen/placement';
import { PatternList } from '../solver/PatternList';

/** Without one, a cell is erased. */
export type Ink = Cell | undefined;

/** Where a position came from, so that it can be dealt again or its page turned. */
export interface Sources {
  /** As it was typed. Only one that stands for several queues is kept. */
  readonly pattern?: string;
  readonly pasted?: { readonly pages: BoardPages; readonly page: number; readonly notes: readonly string[] };
}

/** A position in the making. Its rows may be full. */
export interface Sketch extends EditCommand, Sources {
  /** Where a fumen's page puts its piece. */
  readonly shown?: Placement;
}

const UNDO_DEPTH = 1000;
const LIKE_A_PATTERN = /^(?=.*[IOTSZJL*])[IOTSZJL*!^p\d[\],;'"\s]+$/is;
/** Two or more rows with spaces for their empty cells, which have nothing else that a pattern lacks. */
const LIKE_A_PICTURE = /^[\r\n]*([IOTSZJL*1 ]{10}([\r\n]+|$)){2,}$/i;

/** All that an editor can do to a position, with undo and no screen. Bad input throws, and changes nothing. */
export class Sketchpad {
  private readonly history: History<Sketch>;
  /** Whether the latest stroke has its own place in the history yet. */
  private isStrokeKept: boolean = false;

  constructor(
    private readonly first: Sketch,
    private readonly random: Random,
  ) {
    this.history = new History(first, UNDO_DEPTH);
  }

  get sketch(): Sketch {
    return this.history.present;
  }

  /** The command that would bring a game to this position, unless it is there already. */
  get edit(): EditCommand | undefined {
    const { board, held, queue } = this.sketch;
    if (!queue && held === this.first.held && String(board) === String(this.first.board)) return undefined;
    return { board, held, ...(queue && { queue }) };
  }

  inkAt({ row, col }: Location): Ink {
    return new Grid(this.sketch.board).get(row, col);
  }

  /** A stroke that goes on is undone together with its start. */
  paint(cells: readonly Location[], ink: Ink, goesOn: boolean = false): void {
    const grid = new Grid(this.sketch.board);
    for (const { row, col } of cells) grid.set(row, col, ink);
    const board = grid.snapshot();
    this.isStrokeKept &&= goesOn;
    if (String(board) === String(this.sketch.board)) return;
    if (this.isStrokeKept) this.history.present = { ...this.sketch, board };
    else this.change({ board });
    this.isStrokeKept = true;
  }

  /** Makes a row with one hole. */
  fillAround(hole: Location, ink: Ink): void {
    const grid = new Grid(this.sketch.board);
    for (let col = 0; col < Grid.WIDTH; col++) grid.set(hole.row, col, col === hole.col ? undefined : ink);
    this.change({ board: grid.snapshot() });
  }

  wipe(): void {
    this.change({ board: [] });
  }

  /** Each piece in turn, and then none. */
  holdNext(): void {
    const { held } = this.sketch;
    this.change({ held: PIECE_TYPES.at(held ? PIECE_TYPES.indexOf(held) + 1 : 0) ?? null });
  }

  /** Sets the queue to one of those that the patterns stand for. Plain letters are a pattern too. */
  deal(text: string): void {
    const patterns = PatternList.parse(text);
    const pattern = patterns.maxQueueCount > 1 ? text.trim().replace(/\s*[\r\n]\s*/g, ';') : undefined;
    this.change({ queue: patterns.getRandomQueue(this.random), pattern });
  }

  paste(pasted: string): void {
    const text = pasted.trim();
    if (LIKE_A_PATTERN.test(text) && !(LIKE_A_PICTURE.test(pasted) && pasted.includes(' ')))
      return this.deal(text);
    // A picture's first row may start with spaces, for empty cells.
    const board = toBoardText(/[\r\n]/.test(text) ? pasted : text);
    if (!board) throw new InputError('That is not a fumen, a picture of a board, or a queue.');
    this.open(readPages(board, 'What was pasted'), 1);
  }

  turnPage(by: 1 | -1): void {
    const { pasted } = this.sketch;
    if (!pasted) return;
    const page = pasted.page + by;
    if (page >= 1 && page <= pasted.pages.count) this.open(pasted.pages, page);
  }

  undo(): void {
    this.history.undo();
  }

  redo(): void {
    this.history.redo();
  }

  /** A page that names no pieces leaves them as they are. */
  private open(pages: BoardPages, page: number): void {
    const { board, queue, held, shownPlacement, notes } = pages.open(page);
    const pieces = queue.length > 0 ? { queue, held, pattern: undefined } : held && { held };
    this.change({ board, ...pieces, shown: shownPlacement, pasted: { pages, page, notes } });
  }

  private change(changes: Partial<Sketch>): void {
    this.history.push({ ...this.sketch, shown: undefined, ...changes });
  }
}
