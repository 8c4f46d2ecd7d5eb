import { InputError } from '../../../../core/errors';
import { type Binding, bindKeys } from '../../../../ui/bindings';
import type { Canvas } from '../../../../ui/Canvas';
import type { Size } from '../../../../ui/Rect';
import { catchInputError, type View, type ViewContext } from '../../../../ui/View';
import { readPages, toPastedBoardText } from '../../boards/readBoard';
import { type StartPosition, withoutHold } from '../../boards/StartPosition';
import { BoardPainter } from '../../editor/ui/BoardPainter';
import { EDITOR_KEYS } from '../../editor/ui/keys';
import { hasCell, type Location } from '../../engine/geometry';
import { createLabPiece } from '../LabPosition';
import { RotationLab } from '../RotationLab';
import { writeJestTest } from '../writeJestTest';
import { JestTestView } from './JestTestView';
import { LAB_KEYS, STOP_EDITING_KEY } from './keys';
import { LabScene } from './LabScene';

const HELP = [
  'Each square walks clockwise round square[1], and the piece turns only if every cell on the way is empty and inside the grid. A cell is written (row,col), from (0,0) at the top left.',
  'Click or drag to paint blocks, drag the piece to move it, or paste a fumen or a picture of a board.',
];

/** The rotation lab's screen. It shows the next Classic turn of a piece that the user may put anywhere. */
export class LabView implements View {
  readonly minimumSize: Size = { width: 80, height: 23 };
  private readonly lab: RotationLab = new RotationLab();
  private readonly painter: BoardPainter = new BoardPainter(this.lab.editor);
  private readonly scene: LabScene;
  private isEditing: boolean = false;
  /** The index of the square by which the piece is being dragged. */
  private draggedSquare: number | undefined;

  /** Without `start`, the lab opens at its first example. */
  constructor(
    private readonly context: ViewContext,
    start?: StartPosition,
  ) {
    this.scene = new LabScene(context);
    if (start) this.load(start);
  }

  getHelp(): { title: string; text: string[] } {
    return { title: 'Rotation lab', text: HELP };
  }

  getBindings(): Binding[] {
    const bindings = this.isEditing ? this.getEditingBindings() : this.getPieceBindings();
    return bindings.map((binding) => ({
      ...binding,
      press: (key) => this.runAction(() => binding.press(key)),
    }));
  }

  onPaste(text: string): void {
    this.runAction(() => {
      const board = toPastedBoardText(text);
      if (!board) throw new InputError('That is not a fumen or a picture of a board.');
      this.load(readPages(board, 'What was pasted').open(1));
    });
  }

  onDrag(x: number, y: number): void {
    const cell = this.scene.board.findCellAt(x, y);
    if (!cell) return;
    if (this.draggedSquare === undefined) this.painter.continueStroke(cell);
    else {
      const { row, col } = this.squares[this.draggedSquare];
      this.lab.move([cell.row - row, cell.col - col]);
    }
    this.context.redraw();
  }

  draw(canvas: Canvas): void {
    canvas.onClick(canvas.area, (x, y) =>
      this.runAction(() => this.onClick(this.scene.board.findCellAt(x, y))),
    );
    this.scene.draw(canvas, this.lab, this.getBindings(), this.isEditing ? this.painter.cursor : undefined);
  }

  private get squares(): Location[] {
    return createLabPiece(this.lab).getLocations();
  }

  private getPieceBindings(): Binding[] {
    const { context, lab } = this;
    return bindKeys(LAB_KEYS, {
      left: () => lab.move([0, -1]),
      right: () => lab.move([0, 1]),
      raise: () => lab.move([-1, 0]),
      lower: () => lab.move([1, 0]),
      turn: () => void (lab.turn() || context.notify('The piece did not turn.')),
      force: () => this.forceTurn(),
      shape: ({ name }) => lab.stepShape(name === 'tab' ? 1 : -1),
      next: () => lab.stepExample(1),
      previous: () => lab.stepExample(-1),
      edit: () => this.startEditing(),
      test: () => this.showTest(),
    });
  }

  /** Forces a turn, and says so if that moved square[1], which no real turn does. */
  private forceTurn(): void {
    const { row, col } = this.lab.pose;
    this.lab.forceTurn();
    if (this.lab.pose.row !== row || this.lab.pose.col !== col)
      this.context.notify('The lab also moved the piece, to keep it inside the grid.');
  }

  private getEditingBindings(): Binding[] {
    return [
      ...bindKeys(EDITOR_KEYS, this.painter.getKeyHandlers()),
      { ...STOP_EDITING_KEY, press: () => void (this.isEditing = false) },
    ];
  }

  /** Starts editing with the cursor on square[1], because the cells that matter are around it. */
  private startEditing(): void {
    this.isEditing = true;
    this.painter.cursor = this.squares[1];
  }

  /** Picks up the piece, or else paints. While editing, a click always paints, so that a covered block can be erased. */
  private onClick(cell: Location | undefined): void {
    if (!cell) return;
    const index = this.squares.findIndex((square) => hasCell([square], cell));
    if (index >= 0 && !this.isEditing) this.draggedSquare = index;
    else this.painter.startStroke(cell);
  }

  private showTest(): void {
    const lines = writeJestTest(this.lab);
    if (lines) this.context.open(new JestTestView(this.context, lines));
    else this.context.notify('Move the piece off the block first.');
  }

  private load(start: StartPosition): void {
    this.lab.load(start);
    const { notes } = withoutHold(start);
    if (notes.length > 0) this.context.notify(notes.join(' '));
  }

  private runAction(action: () => void): void {
    this.draggedSquare = undefined;
    this.painter.endStroke();
    catchInputError(this.context, action);
    this.context.redraw();
  }
}
