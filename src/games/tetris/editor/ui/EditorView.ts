import { clamp } from '../../../../core/numbers';
import type { Key } from '../../../../terminal/keys';
import { type Binding, bindKeys, type KeyHandler } from '../../../../ui/bindings';
import { type Canvas, type Line, wrapParagraph } from '../../../../ui/Canvas';
import type { Size } from '../../../../ui/Rect';
import { type AppContext, catchInputError, type View } from '../../../../ui/View';
import type { Game } from '../../engine/Game';
import { getCellsBetween, type Location, type PieceType } from '../../engine/geometry';
import { Grid } from '../../engine/Grid';
import { fumenView } from '../../ui/fumenView';
import { looksOf } from '../../ui/picture';
import type { Ink, Sketchpad } from '../Sketchpad';
import type { ClearAdviser } from './ClearAdviser';
import { EDITOR_WIDTH, EditorScene } from './EditorScene';
import { BRUSHES, EDITOR_KEYS } from './keys';
import { queueForm } from './queueForm';
import { situationOf } from './situation';

const HELP = [
  'Paint with Space, with Shift and the arrows, or by clicking and dragging. Paste a fumen, a picture of a board or a queue at any time.',
  'However you leave, the game goes on from this position, and one undo there takes the whole edit back. The first piece of the queue is the one in play.',
];
const WELCOME = 'Paint by key or mouse, or paste a fumen.';

/** Edits a game's board, queue and hold on a sketchpad. `onClose` is the time to hand that to the game. */
export class EditorView implements View {
  readonly minimumSize: Size = { width: EDITOR_WIDTH, height: 23 };
  private readonly scene: EditorScene;
  private cursor: Location = { row: Grid.HEIGHT - 1, col: 0 };
  private brush: Ink = 'garbage';
  /** What the button that is down paints with, if it went down on the board. */
  private stroke: { readonly ink: Ink } | undefined;

  constructor(
    private readonly context: AppContext,
    private readonly game: Game,
    private readonly pad: Sketchpad,
    private readonly adviser: ClearAdviser,
    readonly onClose: () => void,
  ) {
    this.scene = new EditorScene(context);
  }

  onShow(): void {
    this.reconsider();
  }

  getHelp(): { title: string; text: string[] } {
    const notes = this.pad.sketch.pasted?.notes ?? [];
    return {
      title: 'Editor',
      text: [...(notes.length > 0 ? [`This board: ${notes.join(' ')}`] : []), ...HELP],
    };
  }

  getBindings(): Binding[] {
    const { context, pad, adviser } = this;
    const { board, held, pattern, pasted } = pad.sketch;
    const hasPages = !!pasted && pasted.pages.count > 1;
    const bound = bindKeys(EDITOR_KEYS, {
      left: this.moving(0, -1),
      right: this.moving(0, 1),
      above: this.moving(-1, 0),
      below: this.moving(1, 0),
      paint: () => void this.toggle(this.cursor),
      erase: () => pad.paint([this.cursor], undefined),
      brush: ({ name }) => void (this.brush = BRUSHES.find(([key]) => key === name)?.[1]),
      row: () => pad.fillAround(this.cursor, this.brush),
      wipe: () => pad.wipe(),
      queue: () => context.open(queueForm(context, pattern ?? this.queue.join(''), (text) => pad.deal(text))),
      deal: pattern !== undefined && (() => pad.deal(pattern)),
      hold: () => pad.holdNext(),
      earlier: hasPages && (() => pad.turnPage(-1)),
      later: hasPages && (() => pad.turnPage(1)),
      solve: () => adviser.toggle(situationOf(this.game, pad.edit)),
      undo: () => pad.undo(),
      redo: () => pad.redo(),
      fumen: () => context.open(fumenView(board, { held, queue: this.queue })),
      back: () => context.back(),
    });
    return bound.map((one) => ({ ...one, press: (key) => this.act(() => one.press(key)) }));
  }

  onPaste(text: string): void {
    this.act(() => this.pad.paste(text));
  }

  /** A quick hand skips cells, so the stroke is joined up. */
  onDrag(x: number, y: number): void {
    const { stroke, cursor } = this;
    const at = this.scene.board.cellAt(x, y);
    if (!stroke || !at) return;
    this.cursor = at;
    this.pad.paint(getCellsBetween(cursor, at), stroke.ink, true);
    this.reconsider();
  }

  draw(canvas: Canvas): void {
    const { board, held, shown, pasted } = this.pad.sketch;
    const { cursor, brush, adviser } = this;
    const plan = adviser.isOn ? this.plan : shown && [shown];
    this.scene.draw(canvas, {
      title: pasted && pasted.pages.count > 1 ? `Page ${pasted.page} of ${pasted.pages.count}` : 'Editor',
      picture: { rows: board, looks: looksOf(this.game.rules), plan, cursor },
      held,
      queue: this.queue,
      brush,
      bindings: this.getBindings(),
      words: (width) => this.words(width),
      click: (at) =>
        this.act(() => {
          this.cursor = at ?? cursor;
          this.stroke = at && { ink: this.toggle(at) };
        }),
    });
  }

  private get queue(): readonly PieceType[] {
    const { queue, seen } = situationOf(this.game, this.pad.edit);
    return queue.slice(0, seen);
  }

  private get hasFullRow(): boolean {
    return this.pad.sketch.board.some((row) => !row.includes('.'));
  }

  /** A clear is for the board without its full rows, and would not fit this picture of it. */
  private get plan(): ClearAdviser['plan'] {
    return this.hasFullRow ? [] : this.adviser.plan;
  }

  private words(width: number): Line[] {
    const { pattern, pasted } = this.pad.sketch;
    const notes = [
      ...(this.hasFullRow ? ['Full rows will be cleared.'] : []),
      ...(pattern ? [`Pattern: ${pattern}`] : []),
      ...(pasted?.notes ?? []),
    ];
    const advice = this.adviser.words(width);
    if (notes.length + advice.length === 0) return wrapParagraph(WELCOME, width, this.context.theme.dim);
    return [
      ...advice,
      ...(advice.length > 0 ? [''] : []),
      ...notes.flatMap((note) => wrapParagraph(note, width)),
    ];
  }

  private moving(rows: number, cols: number): KeyHandler {
    return ({ modifiers }: Key) => {
      const from = this.cursor;
      this.cursor = {
        row: clamp(from.row + rows, 0, Grid.HEIGHT - 1),
        col: clamp(from.col + cols, 0, Grid.WIDTH - 1),
      };
      if (modifiers?.includes('shift')) this.pad.paint([from, this.cursor], this.brush);
    };
  }

  /** Gives the ink that it used. */
  private toggle(at: Location): Ink {
    const ink = this.pad.inkAt(at) === this.brush ? undefined : this.brush;
    this.pad.paint([at], ink);
    return ink;
  }

  private act(action: () => void): void {
    this.stroke = undefined;
    catchInputError(this.context, action);
    this.reconsider();
  }

  private reconsider(): void {
    this.adviser.consider(situationOf(this.game, this.pad.edit));
    this.context.redraw();
  }
}
