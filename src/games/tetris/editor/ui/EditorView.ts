import { type Binding, bindKeys } from '../../../../ui/bindings';
import { type Canvas, type Line, wrapParagraph } from '../../../../ui/Canvas';
import type { Size } from '../../../../ui/Rect';
import { type AppContext, catchInputError, type View } from '../../../../ui/View';
import { Form } from '../../../../ui/widgets/Form';
import { TextField } from '../../../../ui/widgets/TextField';
import type { Game } from '../../engine/Game';
import { MAX_QUEUE_LENGTH } from '../../engine/GameSetup';
import type { PieceType } from '../../engine/geometry';
import { getPieceAppearances } from '../../ui/BoardPicture';
import { createFumenView } from '../../ui/fumenView';
import type { BoardEditor } from '../BoardEditor';
import { BoardPainter } from './BoardPainter';
import { EDITOR_WIDTH, EditorScene } from './EditorScene';
import { BRUSHES, EDITOR_KEYS } from './keys';
import type { PerfectClearHints } from './PerfectClearHints';
import { getSandboxPosition } from './SandboxPosition';

const HELP = [
  'Paint with Space, with Shift and the arrows, or by clicking and dragging. Paste a fumen, a picture of a board or a queue at any time.',
  'However you leave, the game goes on from this position, and one undo there takes the whole edit back. The first piece of the queue is the one in play.',
];
const WELCOME_MESSAGE = 'Paint by key or mouse, or paste a fumen.';

/** The screen for editing a game's board, queue and hold. The caller applies the edit to the game in `onClose`. */
export class EditorView implements View {
  readonly minimumSize: Size = { width: EDITOR_WIDTH, height: 23 };
  private readonly scene: EditorScene;
  private readonly painter: BoardPainter;

  constructor(
    private readonly context: AppContext,
    private readonly game: Game,
    private readonly editor: BoardEditor,
    private readonly clearHints: PerfectClearHints,
    private readonly createStudyView: () => View,
    readonly onClose: () => void,
  ) {
    this.scene = new EditorScene(context);
    this.painter = new BoardPainter(editor);
  }

  onShow(): void {
    this.refresh();
  }

  getHelp(): { title: string; text: string[] } {
    const notes = this.editor.state.pasted?.notes ?? [];
    return {
      title: 'Editor',
      text: [...(notes.length > 0 ? [`This board: ${notes.join(' ')}`] : []), ...HELP],
    };
  }

  getBindings(): Binding[] {
    const { context, editor, painter, clearHints } = this;
    const { board, held, pattern, pasted } = editor.state;
    const hasPages = !!pasted && pasted.pages.count > 1;
    const bindings = bindKeys(EDITOR_KEYS, {
      ...painter.getKeyHandlers(),
      brush: ({ name }) => void (painter.brush = BRUSHES.find(([key]) => key === name)?.[1]),
      queue: () =>
        context.open(
          createQueueForm(context, pattern ?? this.queue.join(''), (text) => editor.dealQueue(text)),
        ),
      deal: pattern !== undefined && (() => editor.dealQueue(pattern)),
      hold: () => editor.cycleHeldPiece(),
      earlier: hasPages && (() => editor.turnPage(-1)),
      later: hasPages && (() => editor.turnPage(1)),
      solve: () => clearHints.toggle(getSandboxPosition(this.game, editor.editCommand)),
      study: () => context.open(this.createStudyView()),
      fumen: () => context.open(createFumenView(board, { held, queue: this.queue })),
      back: () => context.back(),
    });
    return bindings.map((binding) => ({
      ...binding,
      press: (key) => this.runAction(() => binding.press(key)),
    }));
  }

  onPaste(text: string): void {
    this.runAction(() => this.editor.paste(text));
  }

  onDrag(x: number, y: number): void {
    const cell = this.scene.board.findCellAt(x, y);
    if (cell && this.painter.continueStroke(cell)) this.refresh();
  }

  draw(canvas: Canvas): void {
    const { board, held, shownPlacement, pasted } = this.editor.state;
    const { painter, clearHints } = this;
    const { cursor, brush } = painter;
    const plan = clearHints.isOn ? this.plan : shownPlacement && [shownPlacement];
    this.scene.draw(canvas, {
      title: pasted && pasted.pages.count > 1 ? `Page ${pasted.page} of ${pasted.pages.count}` : 'Editor',
      picture: { rows: board, appearances: getPieceAppearances(this.game.rules), plan, cursor },
      held,
      queue: this.queue,
      brush,
      bindings: this.getBindings(),
      getMessageLines: (width) => this.getMessageLines(width),
      onClick: (cell) => this.runAction(() => cell && painter.startStroke(cell)),
    });
  }

  private get queue(): readonly PieceType[] {
    const { queue, visibleCount } = getSandboxPosition(this.game, this.editor.editCommand);
    return queue.slice(0, visibleCount);
  }

  private get hasFullRow(): boolean {
    return this.editor.state.board.some((row) => !row.includes('.'));
  }

  /** The perfect clear to show. It is hidden while there are full rows, since the search ignores them. */
  private get plan(): PerfectClearHints['plan'] {
    return this.hasFullRow ? [] : this.clearHints.plan;
  }

  private getMessageLines(width: number): Line[] {
    const { pattern, pasted } = this.editor.state;
    const notes = [
      ...(this.hasFullRow ? ['Full rows will be cleared.'] : []),
      ...(pattern ? [`Pattern: ${pattern}`] : []),
      ...(pasted?.notes ?? []),
    ];
    const hintLines = this.clearHints.getMessageLines(width);
    if (notes.length + hintLines.length === 0)
      return wrapParagraph(WELCOME_MESSAGE, width, this.context.theme.dim);
    return [
      ...hintLines,
      ...(hintLines.length > 0 ? [''] : []),
      ...notes.flatMap((note) => wrapParagraph(note, width)),
    ];
  }

  private runAction(action: () => void): void {
    this.painter.endStroke();
    catchInputError(this.context, action);
    this.refresh();
  }

  private refresh(): void {
    this.clearHints.setPosition(getSandboxPosition(this.game, this.editor.editCommand));
    this.context.redraw();
  }
}

const QUEUE_HELP =
  'Letters, from the piece in play, as in TLIJ. Or a pattern to deal from: * is any piece, [SZ] one of those, [^T] any but T, *p4 four different pieces, and *! a whole bag. Put ; between patterns. A fresh bag follows.';

/** Creates the form for typing a queue or pattern. If `onSubmit` rejects the text by throwing, the form stays open. */
function createQueueForm(context: AppContext, text: string, onSubmit: (text: string) => void): View {
  // Allow a comma and a space after each piece, so that an overlong queue is rejected and not cut short.
  const field = new TextField(text, 4 * MAX_QUEUE_LENGTH);
  const run = (): void => {
    onSubmit(field.text);
    context.back();
  };
  return new Form({
    title: 'Queue',
    fields: [{ label: 'Pieces', editor: field, getHelp: () => QUEUE_HELP }],
    submit: { label: 'Set', run },
  });
}
