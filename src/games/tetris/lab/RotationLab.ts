import { clamp, wrapIndex } from '../../../core/numbers';
import { Random } from '../../../core/Random';
import type { StartPosition } from '../boards/StartPosition';
import { BoardEditor } from '../editor/BoardEditor';
import { areSameCells, getFacingAfter, type Offset, PIECE_TYPES, type PieceType } from '../engine/geometry';
import { Grid, toGreyBoard } from '../engine/Grid';
import type { Piece, Pose } from '../engine/Piece';
import { classicRules } from '../engine/rules/classic';
import { spawnPiece } from '../engine/shapes';
import { LAB_EXAMPLES, type LabExample } from './examples';
import { createLabPiece, type LabPosition } from './LabPosition';

/** The rotation lab's model: one piece that may be put anywhere, and blocks that an editor paints. */
export class RotationLab implements LabPosition {
  /** The editor needs random numbers only to deal queues, which the lab never does. */
  readonly editor: BoardEditor = new BoardEditor(
    { board: LAB_EXAMPLES[0].board, held: null },
    Random.fromSeed(0, 'lab'),
  );
  private currentPose: Pose = LAB_EXAMPLES[0].pose;
  /** The index of the example that was opened last. It is -1 after a position from outside has been loaded. */
  private exampleIndex: number = 0;

  get board(): readonly string[] {
    return this.editor.state.board;
  }

  get pose(): Pose {
    return this.currentPose;
  }

  /** The example that is showing, or undefined once the piece or a block has changed. */
  get example(): LabExample | undefined {
    const example = LAB_EXAMPLES[this.exampleIndex] as LabExample | undefined;
    if (example?.pose.kind !== this.pose.kind || String(example.board) !== String(this.board))
      return undefined;
    return areSameCells(createLabPiece(example).getLocations(), this.piece.getLocations())
      ? example
      : undefined;
  }

  /** Opens the next example or the one before. The first follows the last. */
  stepExample(step: 1 | -1): void {
    const index = this.exampleIndex + step;
    this.exampleIndex = index < 0 ? LAB_EXAMPLES.length - 1 : index % LAB_EXAMPLES.length;
    const { board, pose } = LAB_EXAMPLES[this.exampleIndex];
    this.editor.setBoard(board);
    this.currentPose = pose;
  }

  /** Loads a board as plain blocks. Its first piece, or else the present shape, starts where it would in Classic. */
  load({ board, queue }: StartPosition): void {
    this.exampleIndex = -1;
    this.editor.setBoard(toGreyBoard(board));
    this.currentPose = createStartPose(queue.at(0) ?? this.pose.kind);
  }

  /** Turns the piece if Classic's rules allow it, and returns whether it turned. */
  turn(): boolean {
    const { piece } = this;
    const isTurned = piece.fits() && piece.rotate().turned;
    this.currentPose = piece.pose;
    return isTurned;
  }

  /** Moves the piece. It passes over blocks, so that it can reach any gap. */
  move([rows, cols]: Offset): void {
    this.placeInside({ ...this.pose, row: this.pose.row + rows, col: this.pose.col + cols });
  }

  /** Gives the piece its next facing, whatever is in the way. A shape that never turns has only one facing. */
  forceTurn(): void {
    if (this.piece.rotationPath().cells.length > 0)
      this.placeInside({ ...this.pose, facing: getFacingAfter(this.pose.facing, 1) });
  }

  /** Changes the piece to the next shape or the one before, facing as its constructor makes it. */
  stepShape(step: 1 | -1): void {
    const { kind, row, col } = this.pose;
    const index = wrapIndex(PIECE_TYPES.indexOf(kind) + step, PIECE_TYPES.length);
    this.placeInside({ ...createStartPose(PIECE_TYPES[index]), row, col });
  }

  private get piece(): Piece {
    return createLabPiece(this);
  }

  /** Puts the piece at a pose, or as near to it as the edges of the grid allow. */
  private placeInside(pose: Pose): void {
    const offsets = createLabPiece({ board: [], pose: { ...pose, row: 0, col: 0 } }).getLocations();
    const clampAxis = (axis: 'row' | 'col', size: number): number => {
      const reach = offsets.map((offset) => offset[axis]);
      return clamp(pose[axis], 0 - Math.min(...reach), size - 1 - Math.max(...reach));
    };
    this.currentPose = { ...pose, row: clampAxis('row', Grid.HEIGHT), col: clampAxis('col', Grid.WIDTH) };
  }
}

/** Returns the pose in which Classic starts a shape. */
function createStartPose(kind: PieceType): Pose {
  return spawnPiece(classicRules, kind, new Grid()).pose;
}
