import { Runner } from '../../../../core/Runner';
import { BOLD } from '../../../../terminal/style';
import { formatCount, formatInteger } from '../../../../text/format';
import { type Binding, bindKeys } from '../../../../ui/bindings';
import { type Canvas, type Line, wrapParagraph } from '../../../../ui/Canvas';
import type { Size } from '../../../../ui/Rect';
import type { AppContext, View } from '../../../../ui/View';
import { WorkerClient } from '../../../../workers/WorkerClient';
import type { WorkerTask } from '../../../../workers/WorkerTask';
import { ControllerGroup, getControlledBoard } from '../../controllers/ControllerGroup';
import { KeyboardController } from '../../controllers/KeyboardController';
import type { GameEvent } from '../../engine/events';
import type { Game } from '../../engine/Game';
import { MODERN_KEYS } from '../../keys';
import { getMode } from '../../modes';
import type { Placement } from '../../movegen/placement';
import { getPieceNumber, type RecordedPlacement } from '../../replays/placements';
import { getLockPlacement } from '../../replays/playedPieces';
import { HANDLING_SETTINGS } from '../../settings';
import type { FigureRow } from '../../ui/figures';
import { getGamePage, openFumenLink } from '../../ui/fumenView';
import { createBotErrorHandler } from '../../ui/TetrisViews';
import { TRAINER_SCENE_WIDTH, TrainerScene } from '../../ui/TrainerScene';
import type { getMoveCost } from '../coach';
import type { Mistake } from '../findMistakes';
import { createRetryGame, judgeByCost, judgeKnownMove, type RetryResult } from '../retry';
import { isVerified, type ReviewTarget } from '../ReviewTarget';
import { formatCost, toYoursSentence } from '../reviewText';
import { HintController } from './HintController';

const MOVE_COST_TASK: WorkerTask<typeof getMoveCost> = {
  module: 'games/tetris/review/coach',
  name: 'getMoveCost',
};

const HELP =
  'This is your game as it stood, with the same goal and the same pieces to come, but no gravity. The coach weighs your first placement against the one you made. Then play on, or try again. Nothing here is stored.';
/** The footer's labels for the player's keys, by binding id. */
const FOOTER_LABELS: Readonly<Record<string, string>> = {
  restart: 'again',
  hint: 'hint',
  undo: 'undo',
  fumen: 'fumen',
};

/** Lets the player retry a mistake, in a copy of the game as it was at that piece. */
export class RetryView implements View {
  readonly keymapInUse = MODERN_KEYS;
  readonly wantsReleases = true;
  readonly minimumSize: Size = { width: TRAINER_SCENE_WIDTH, height: 23 };
  private readonly piece: RecordedPlacement;
  private readonly runner: Runner<Game>;
  private readonly piecesBefore: number;
  private readonly scene: TrainerScene;
  private readonly keyboard: KeyboardController;
  private readonly hints: HintController;
  private readonly marks: { hint: Placement | undefined } = { hint: undefined };
  private readonly controllers: ControllerGroup;
  private readonly worker: WorkerClient<typeof getMoveCost>;
  private result: RetryResult | undefined;

  constructor(
    private readonly context: AppContext,
    private readonly target: ReviewTarget,
    private readonly mistake: Mistake,
  ) {
    this.piece = target.pieces[mistake.index];
    this.runner = new Runner(createRetryGame(this.piece, target.goal), context.clock);
    this.piecesBefore = this.runner.model.tally.pieces;
    this.scene = new TrainerScene(context);
    const board = getControlledBoard(this.runner, 0);
    this.keyboard = new KeyboardController(context, board, HANDLING_SETTINGS, false);
    this.hints = new HintController(context, board, this.marks);
    this.controllers = new ControllerGroup(this.runner, [this.keyboard, this.hints]);
    this.worker = new WorkerClient(MOVE_COST_TASK, createBotErrorHandler(context));
    this.runner.addListener((events) => this.onEvents(events));
  }

  onShow(): void {
    this.controllers.start();
  }

  onHide(): void {
    this.controllers.stop();
  }

  onFocusLost(): void {
    this.keyboard.stop();
  }

  onClose(): void {
    this.controllers.stop();
    this.controllers.close();
    this.worker.close();
  }

  getHelp(): { title: string; text: string[] } {
    return { title: 'Retry', text: [HELP] };
  }

  getBindings(): Binding[] {
    const { context, target, mistake, runner } = this;
    const isPlaying = !runner.model.isOver;
    const actions = bindKeys(MODERN_KEYS.getEffectiveKeys(context), {
      restart: () => context.replace(new RetryView(context, target, mistake)),
      hint: isPlaying && (() => this.showHint()),
      undo: isPlaying && (() => runner.apply('undo')),
      fumen: () => openFumenLink(context, getGamePage(runner.model)),
    });
    return [
      ...actions.map((action) => ({ ...action, hint: FOOTER_LABELS[action.id] })),
      ...this.pieceBindings.map((binding) => ({ ...binding, hint: undefined })),
    ];
  }

  draw(canvas: Canvas): void {
    const { hint } = this.marks;
    this.scene.draw(canvas, {
      game: this.runner.model,
      rules: this.runner.model.rules,
      title: `Retry piece ${getPieceNumber(this.target.pieces, this.mistake.index)}`,
      outline: hint ? [hint] : [],
      focus: this.runner.model.piece?.kind,
      figureRows: this.figureRows,
      moveBindings: this.pieceBindings,
      getMessageLines: (width) => [
        ...this.getMessageLines(width),
        '',
        ...this.hints.getStatusLines(canvas.theme),
      ],
    });
  }

  update(): void {
    this.scene.panel.updatePiece(this.runner.model);
  }

  private get pieceBindings(): Binding[] {
    return this.runner.model.isOver
      ? []
      : this.keyboard.getBindings(MODERN_KEYS.getEffectiveKeys(this.context));
  }

  private get piecesPlaced(): number {
    return this.runner.model.tally.pieces - this.piecesBefore;
  }

  private get figureRows(): FigureRow[] {
    const { target, mistake } = this;
    const game = this.runner.model;
    const { title, bot } = getMode(game.setup);
    const { round } = this.piece;
    const remaining = bot?.left?.(game);
    const remainingLabel = target.goal === 'garbage' ? 'Rows left' : 'Lines left';
    return [
      // A position from another source is retried in whichever mode has its goal.
      ...(this.piece.engineState ? [['Game', title] as const] : []),
      ...(isVerified(target, mistake.index) ? [] : [['Replay', 'unverified'] as const]),
      ...(round ? [['Round', String(round)] as const] : []),
      ...(remaining === undefined ? [] : [[remainingLabel, formatInteger(Math.max(0, remaining))] as const]),
      [
        'Yours cost',
        mistake.isFatal ? `the ${round ? 'round' : 'game'}` : formatCost(mistake.cost, target.goal),
      ],
    ];
  }

  private getMessageLines(width: number): Line[] {
    const { theme } = this.context;
    const { result, mistake } = this;
    if (this.worker.isBusy) return [[['Thinking…', theme.dim]]];
    if (!result) return wrapParagraph(`Find a better move. ${toYoursSentence(mistake.reason)}`, width);
    return [
      [[result.isBetter ? 'BETTER' : 'NO BETTER', (result.isBetter ? theme.gain : theme.loss) | BOLD]],
      ...wrapParagraph(result.text, width),
      '',
      ...wrapParagraph(this.followUpText, width, this.runner.model.isOver ? theme.strong : theme.dim),
    ];
  }

  private get followUpText(): string {
    const { ending } = this.runner.model;
    if (ending !== 'goal') return ending ? 'Topped out.' : 'Play on, or try again.';
    const rest = this.target.pieces.slice(this.mistake.index);
    const comparison = rest.at(-1)?.outcome === 'finished' ? `you took ${rest.length}` : 'you did not finish';
    return `Finished in ${formatCount(this.piecesPlaced, 'piece')}. In the game ${comparison}.`;
  }

  /** Shows a hint. At the start it shows the review's own move, because a new search might break a tie differently. */
  private showHint(): void {
    if (this.piecesPlaced === 0 && this.runner.model.canHold) this.hints.show(this.mistake.better[0]);
    else this.hints.requestHint();
  }

  private onEvents(events: readonly GameEvent[]): void {
    const locked = events.find((event) => event.type === 'locked');
    this.controllers.onEvents(events);
    if (locked && this.piecesPlaced === 1) this.judgeMove(getLockPlacement(locked));
    if (this.piecesPlaced === 0) {
      this.worker.cancel();
      this.result = undefined;
    }
    if (events.every(({ type }) => type === 'moved')) this.context.requestUpdate();
    else this.context.redraw();
  }

  private judgeMove(played: Placement): void {
    const { piece, mistake } = this;
    const { goal } = this.target;
    this.result = judgeKnownMove(played, piece, mistake);
    if (this.result) return;
    this.worker.request({ state: piece.state, goal, played }, (moveCost) => {
      this.result = judgeByCost(moveCost, goal, mistake);
      this.context.redraw();
    });
  }
}
