import { Random } from '../../../../core/Random';
import { formatCount } from '../../../../text/format';
import { type Binding, bindKeys } from '../../../../ui/bindings';
import type { Canvas } from '../../../../ui/Canvas';
import type { View, ViewContext } from '../../../../ui/View';
import { BoardEditor } from '../../editor/BoardEditor';
import { BoardPainter } from '../../editor/ui/BoardPainter';
import { EDITOR_KEYS } from '../../editor/ui/keys';
import { getClearableHeights } from '../../solver/findClear';
import { MAX_CLEAR_LINES } from '../../solver/space';
import type { Study } from '../Study';
import { drawMessage } from './AnswerPane';
import { STUDY_SIZE, StudyScene } from './StudyScene';

const HELP =
  'Paint with Space, with Shift and the arrows, or by clicking and dragging. Full rows are cleared.';
const HINTS: Readonly<Record<string, string>> = {
  row: 'fill a row',
  wipe: 'wipe',
  undo: 'undo',
  back: 'done',
};

/** The screen for drawing a study's board. However the player leaves, `onDone` receives the board. */
export class DrawingView implements View {
  readonly minimumSize = STUDY_SIZE;
  private readonly scene: StudyScene;
  private readonly editor: BoardEditor;
  private readonly painter: BoardPainter;

  constructor(
    private readonly context: ViewContext,
    private readonly study: Study,
    private readonly onDone: (board: readonly string[]) => void,
    private readonly onPasted: (text: string) => void,
  ) {
    this.scene = new StudyScene(context);
    // This screen deals no queue, so the editor's random numbers are never used.
    this.editor = new BoardEditor({ board: study.board, held: null }, Random.fromSeed(0, 'unused'));
    this.painter = new BoardPainter(this.editor, MAX_CLEAR_LINES);
  }

  onClose(): void {
    this.onDone(this.board);
  }

  getHelp(): { title: string; text: string[] } {
    return { title: 'Drawing a board', text: [HELP] };
  }

  getBindings(): Binding[] {
    const { context, painter } = this;
    return bindKeys(EDITOR_KEYS, { ...painter.getKeyHandlers(), back: () => context.back() }).map(
      (binding) => ({
        ...binding,
        description: binding.id === 'back' ? 'Study this board' : binding.description,
        hint: HINTS[binding.id] ?? binding.hint,
        press: (key) => {
          painter.endStroke();
          binding.press(key);
        },
      }),
    );
  }

  onPaste(text: string): void {
    this.context.back();
    this.onPasted(text);
  }

  onDrag(x: number, y: number): void {
    const cell = this.scene.board.findCellAt(x, y);
    if (cell && this.painter.continueStroke(cell)) this.context.redraw();
  }

  draw(canvas: Canvas): void {
    const { scene, painter } = this;
    const { beside } = scene.drawBoard(
      canvas,
      'Drawing',
      { ...this.study, ...this.editor.state },
      painter.cursor,
    );
    drawMessage(canvas, canvas.drawBox(beside), [HELP, '', ...describeHeights(this.board)].join('\n'));
    canvas.onClick(canvas.area, (x, y) => {
      const cell = scene.board.findCellAt(x, y);
      if (cell) painter.startStroke(cell);
      else painter.endStroke();
    });
  }

  private get board(): readonly string[] {
    return this.editor.state.board.filter((row) => row.includes('.'));
  }
}

function describeHeights(board: readonly string[]): string[] {
  const heights = getClearableHeights(board);
  if (heights.length === 0) return ['Pieces of four cannot fill these empty cells.'];
  return heights.map(
    ({ lines, pieces }) => `Clearing ${formatCount(lines, 'row')} takes ${formatCount(pieces, 'piece')}.`,
  );
}
