import { Runner } from '../../../../core/Runner';
import { BOLD } from '../../../../terminal/style';
import { formatCount, formatInteger } from '../../../../text/format';
import { type Binding, bindKeys } from '../../../../ui/bindings';
import { type Canvas, type Line, wrapParagraph } from '../../../../ui/Canvas';
import type { Size } from '../../../../ui/Rect';
import type { AppContext, View } from '../../../../ui/View';
import { WorkerClient } from '../../../../workers/WorkerClient';
import type { WorkerTask } from '../../../../workers/WorkerTask';
import { KeyboardSeat } from '../../controllers/KeyboardSeat';
import { Lineup, placeAt } from '../../controllers/Lineup';
import type { GameEvent } from '../../engine/events';
import type { Game } from '../../engine/Game';
import { MODERN_KEYS } from '../../keys';
import { getMode } from '../../modes';
import type { Placement } from '../../movegen/placement';
import { getPieceNumber, type RecordedPlacement } from '../../replays/placements';
import { getLockPlacement } from '../../replays/playedPieces';
import { HANDLING_SETTINGS } from '../../settings';
import type { Reading } from '../../ui/figures';
import { botTrouble } from '../../ui/Routes';
import { SCENE_WIDTH, TrainerScene } from '../../ui/TrainerScene';
import { gameAt, type RetryVerdict, verdictAtSight, verdictByPrice } from '../retry';
import type { Mistake } from '../review';
import type { Subject } from '../subject';
import type { priceOf } from '../weigh';
import { costText, ofYours } from '../words';
import { Hints } from './Hints';

const MOVE_COST_TASK: WorkerTask<typeof priceOf> = {
  module: 'games/tetris/review/weigh',
  name: 'priceOf',
};

const HELP =
  'This is your game as it stood, with the same goal and the same pieces to come, but no gravity. The coach weighs your first placement against the one you made. Then play on, or try again. Nothing here is stored.';
/** The footer's words for the player's own keys. */
const AIDS: Readonly<Record<string, string>> = { restart: 'again', hint: 'hint', undo: 'undo' };

/** One more try at a mistake, in the very game in which it was made. */
export class RetryView implements View {
  readonly keymapInUse = MODERN_KEYS;
  readonly wantsReleases = true;
  readonly minimumSize: Size = { width: SCENE_WIDTH, height: 23 };
  private readonly piece: RecordedPlacement;
  private readonly runner: Runner<Game>;
  private readonly piecesBefore: number;
  private readonly scene: TrainerScene;
  private readonly keyboard: KeyboardSeat;
  private readonly hints: Hints;
  private readonly marks: { hint: Placement | undefined } = { hint: undefined };
  private readonly lineup: Lineup;
  private readonly worker: WorkerClient<typeof priceOf>;
  private verdict: RetryVerdict | undefined;

  constructor(
    private readonly context: AppContext,
    private readonly subject: Subject,
    private readonly mistake: Mistake,
  ) {
    this.piece = subject.pieces[mistake.index];
    this.runner = new Runner(gameAt(this.piece, subject.goal), context.clock);
    this.piecesBefore = this.runner.model.tally.pieces;
    this.scene = new TrainerScene(context);
    const place = placeAt(this.runner, 0);
    this.keyboard = new KeyboardSeat(context, place, HANDLING_SETTINGS, false);
    this.hints = new Hints(context, place, this.marks);
    this.lineup = new Lineup(this.runner, [this.keyboard, this.hints]);
    this.worker = new WorkerClient(MOVE_COST_TASK, botTrouble(context));
    this.runner.addListener((events) => this.hear(events));
  }

  onShow(): void {
    this.lineup.start();
  }

  onHide(): void {
    this.lineup.stop();
  }

  onFocusLost(): void {
    this.keyboard.stop();
  }

  onClose(): void {
    this.lineup.stop();
    this.lineup.close();
    this.worker.close();
  }

  getHelp(): { title: string; text: string[] } {
    return { title: 'Retry', text: [HELP] };
  }

  getBindings(): Binding[] {
    const { context, subject, mistake, runner } = this;
    const isOn = !runner.model.isOver;
    const aids = bindKeys(MODERN_KEYS.getEffectiveKeys(context), {
      restart: () => context.replace(new RetryView(context, subject, mistake)),
      hint: isOn && (() => this.hint()),
      undo: isOn && (() => runner.apply('undo')),
    });
    return [
      ...aids.map((aid) => ({ ...aid, hint: AIDS[aid.id] })),
      ...this.steering.map((one) => ({ ...one, hint: undefined })),
    ];
  }

  draw(canvas: Canvas): void {
    const { hint } = this.marks;
    this.scene.draw(canvas, {
      game: this.runner.model,
      title: `Retry piece ${getPieceNumber(this.subject.pieces, this.mistake.index)}`,
      outline: hint ? [hint] : [],
      focus: this.runner.model.piece?.kind,
      readings: this.readings,
      steering: this.steering,
      words: (width) => [...this.words(width), '', ...this.hints.notes(canvas.theme)],
    });
  }

  update(): void {
    this.scene.panel.updatePiece(this.runner.model);
  }

  private get steering(): Binding[] {
    return this.runner.model.isOver ? [] : this.keyboard.bindings(MODERN_KEYS.getEffectiveKeys(this.context));
  }

  private get placed(): number {
    return this.runner.model.tally.pieces - this.piecesBefore;
  }

  private get readings(): Reading[] {
    const { subject, mistake } = this;
    const game = this.runner.model;
    const { title, bot } = getMode(game.setup);
    const { round } = this.piece;
    const left = bot?.left?.(game);
    const toGo = subject.goal === 'garbage' ? 'Rows left' : 'Lines left';
    return [
      ['Game', title],
      ...(round ? [['Round', String(round)] as const] : []),
      ...(left === undefined ? [] : [[toGo, formatInteger(Math.max(0, left))] as const]),
      [
        'Yours cost',
        mistake.isFatal ? `the ${round ? 'round' : 'game'}` : costText(mistake.cost, subject.goal),
      ],
    ];
  }

  private words(width: number): Line[] {
    const { theme } = this.context;
    const { verdict, mistake } = this;
    if (this.worker.isBusy) return [[['Thinking…', theme.dim]]];
    if (!verdict) return wrapParagraph(`Find a better move. ${ofYours(mistake.reason)}`, width);
    return [
      [[verdict.isBetter ? 'BETTER' : 'NO BETTER', (verdict.isBetter ? theme.gain : theme.loss) | BOLD]],
      ...wrapParagraph(verdict.text, width),
      '',
      ...wrapParagraph(this.sequel, width, this.runner.model.isOver ? theme.strong : theme.dim),
    ];
  }

  private get sequel(): string {
    const { ending } = this.runner.model;
    if (ending !== 'goal') return ending ? 'Topped out.' : 'Play on, or try again.';
    const rest = this.subject.pieces.slice(this.mistake.index);
    const then = rest.at(-1)?.outcome === 'finished' ? `you took ${rest.length}` : 'you did not finish';
    return `Finished in ${formatCount(this.placed, 'piece')}. In the game ${then}.`;
  }

  /** At the start it is the review's own move. A new search might break a tie another way. */
  private hint(): void {
    if (this.placed === 0 && this.runner.model.canHold) this.hints.show(this.mistake.better[0]);
    else this.hints.ask();
  }

  private hear(events: readonly GameEvent[]): void {
    const locked = events.find((event) => event.type === 'locked');
    this.lineup.hear(events);
    if (locked && this.placed === 1) this.judge(getLockPlacement(locked));
    if (this.placed === 0) {
      this.worker.cancel();
      this.verdict = undefined;
    }
    if (events.every(({ type }) => type === 'moved')) this.context.requestUpdate();
    else this.context.redraw();
  }

  private judge(played: Placement): void {
    const { piece, mistake } = this;
    const { goal } = this.subject;
    this.verdict = verdictAtSight(played, piece, mistake);
    if (this.verdict) return;
    this.worker.request({ sight: piece.state, goal, played }, (price) => {
      this.verdict = verdictByPrice(price, goal, mistake);
      this.context.redraw();
    });
  }
}
