import { Alarm } from '../../../../core/clock';
import { getReplayTitle } from '../../../../core/GameType';
import type { EventOf } from '../../../../core/Model';
import { wrapIndex } from '../../../../core/numbers';
import type { GameSession } from '../../../../storage/GameSession';
import { type Binding, bindKeys, type KeyDef } from '../../../../ui/bindings';
import type { Canvas } from '../../../../ui/Canvas';
import type { Keymap } from '../../../../ui/Keymap';
import { centreRect, type Size, splitRows } from '../../../../ui/Rect';
import type { AppContext, View } from '../../../../ui/View';
import { ChoiceList } from '../../../../ui/widgets/ChoiceList';
import { gamesOf, Lineup, placeAt, type Playable } from '../../controllers/Lineup';
import type { Seat } from '../../controllers/Seat';
import { COUNTDOWN_MS, COUNTDOWN_STEP_MS } from '../../engine/GameSetup';
import { getMode } from '../../modes';
import type { Mode } from '../../modes/Mode';
import type { Scene } from '../../ui/Scene';

/** A live game of Tetris, and all that differs from one to another. */
export interface Play<M extends Playable> {
  readonly session: GameSession<unknown, M>;
  readonly scene: Scene<M>;
  readonly seats: readonly Seat[];
  /** Absent if no seat is the keyboard's. */
  readonly keymap?: Keymap;
  /** Every key that is declared for it, and those of them that its seats answer. */
  keys(): { readonly declared: readonly KeyDef[]; readonly bindings: readonly Binding[] };
  help(): string[];
  paste?(text: string): void;
  /** A fresh game of the same kind. */
  again(): View;
  results(): View;
}

/** Runs a live game: the pause, the countdown after it, the clock on screen and frugal redrawing. */
export class PlayView<M extends Playable> implements View {
  readonly wantsReleases = true;
  /** Set before opening another screen that is no request for a pause. */
  resumesAtOnce: boolean = false;
  private readonly mode: Mode;
  private readonly lineup: Lineup;
  private readonly ticker: Alarm;
  private playKeys: { readonly withReleases: boolean; readonly bindings: readonly Binding[] } | undefined;
  private pauseMenu: ChoiceList | undefined;
  private count: number | undefined;
  private isOpen: boolean = false;
  private areFiguresStale: boolean = false;
  private havePiecesMoved: boolean = false;

  constructor(
    private readonly context: AppContext,
    private readonly play: Play<M>,
  ) {
    const { runner } = play.session;
    this.mode = getMode(runner.model.setup);
    this.lineup = new Lineup(runner, play.seats);
    this.ticker = new Alarm(context.clock);
    runner.addListener((events) => this.hear(events));
  }

  get keymapInUse(): Keymap | undefined {
    return this.play.keymap;
  }

  get minimumSize(): Size {
    return { width: this.play.scene.minimumWidth, height: 23 };
  }

  /** A new game starts at once. One with a past waits, paused. */
  onShow(): void {
    const { session } = this.play;
    if (session.model.isOver) return this.context.replace(this.play.results());
    if (this.resumesAtOnce) this.resume();
    this.resumesAtOnce = false;
    if (this.isOpen) return;
    this.isOpen = true;
    if (session.runner.log.length > 0) this.pause();
    else this.countDown(0);
  }

  onHide(): void {
    this.pause();
  }

  onFocusLost(): void {
    if (this.play.session.model.pausing?.onFocusLost !== false) this.pause();
  }

  onClose(): void {
    this.isOpen = false;
    this.ticker.clear();
    this.play.scene.clear();
    this.lineup.close();
    const { session } = this.play;
    const until = session.isShort ? ', until you leave another as short' : '';
    if (session.close()) this.context.notify(`Your game is kept under Continue${until}.`);
  }

  getHelp(): { title: string; text: string[]; keys: readonly Binding[] } {
    const { replay } = this.play.session;
    return {
      title: getReplayTitle({ ...replay, practice: false }),
      text: this.play.help(),
      keys: this.keysInPlay,
    };
  }

  getBindings(): readonly Binding[] {
    if (!this.pauseMenu) return this.keysInPlay;
    const own = bindKeys(this.play.keys().declared, {
      pause: () => this.resume(),
      restart: () => this.restart(),
    });
    return [
      ...this.pauseMenu.getBindings('select'),
      ...own.map((one) => (one.id === 'pause' ? { ...one, hint: 'resume' } : one)),
    ];
  }

  onPaste(text: string): void {
    this.play.paste?.(text);
  }

  draw(canvas: Canvas): void {
    const { scene } = this.play;
    const { tip } = this.mode;
    const [stage, foot] = splitRows(canvas.area, tip && canvas.area.height > 22 ? -1 : canvas.area.height);
    scene.draw(canvas, stage, { isHidden: this.pauseMenu !== undefined, count: this.count });
    const { y, height } = scene.boardArea;
    if (tip) canvas.write({ ...foot, y: y + height + 1 }, [[tip, canvas.theme.dim]], 'centre');
    if (!this.pauseMenu) return;
    const [heading, list] = splitRows(centreRect(scene.boardArea, 16, this.pauseMenu.count + 2), 2);
    canvas.write(heading, [['Paused', canvas.theme.strong]], 'centre');
    this.pauseMenu.draw(canvas, list);
  }

  update(canvas: Canvas): void {
    if (this.pauseMenu) return this.draw(canvas);
    if (this.havePiecesMoved) this.play.scene.updatePieces(canvas);
    if (this.areFiguresStale) this.play.scene.updateFigures(canvas);
    this.havePiecesMoved = this.areFiguresStale = false;
  }

  private get keysInPlay(): readonly Binding[] {
    const { reportsReleases } = this.context;
    if (this.playKeys?.withReleases !== reportsReleases) {
      const { declared, bindings } = this.play.keys();
      const own = bindKeys(declared, { pause: () => this.pause(), restart: () => this.restart() });
      this.playKeys = { withReleases: reportsReleases, bindings: [...bindings, ...own] };
    }
    return this.playKeys.bindings;
  }

  private hear(events: readonly EventOf<M>[]): void {
    const { context, play } = this;
    if (!this.isOpen) return;
    for (const event of events) play.scene.hear(event);
    if (play.session.model.isOver) return context.replace(play.results());
    this.havePiecesMoved = true;
    if (events.every(({ type }) => type === 'moved')) context.requestUpdate();
    else context.redraw();
    if (events.some(({ type }) => type === 'roundStarted')) this.tick();
    this.lineup.hear(events);
  }

  /** Short games and runs against the clock are restarted so often that keeping each attempt would bury Continue. */
  private restart(): void {
    const { session } = this.play;
    if (session.isShort || (this.mode.isAgainstTheClock && !this.mode.match)) session.discard();
    this.context.replace(this.play.again());
  }

  private pause(): void {
    if (this.pauseMenu) return;
    const { context, play } = this;
    const end = (): void => placeAt(play.session.runner, 0).send('end');
    this.pauseMenu = ChoiceList.of([
      { label: 'Resume', run: () => this.resume() },
      { label: 'Restart', run: () => this.restart() },
      { label: 'End game', isDisabled: this.mode.isAgainstTheClock, run: end },
      { label: 'Help', run: () => context.showHelp() },
      { label: 'Leave', run: () => context.back() },
    ]);
    this.lineup.stop();
    this.ticker.clear();
    this.count = undefined;
    context.redraw();
  }

  private resume(): void {
    const isFalling = gamesOf(this.play.session.model).some(({ piece }) => piece);
    this.pauseMenu = undefined;
    this.countDown(this.mode.isAgainstTheClock && isFalling ? COUNTDOWN_MS / COUNTDOWN_STEP_MS : 0);
  }

  private countDown(count: number): void {
    this.count = count || undefined;
    this.context.redraw();
    if (count > 0) return this.ticker.set(COUNTDOWN_STEP_MS, () => this.countDown(count - 1));
    this.lineup.start();
    this.tick();
  }

  /** Wakes only when the clock on screen, or the countdown, is due to change. */
  private tick(): void {
    const { runner } = this.play.session;
    const elapsed = Math.max(...gamesOf(runner.model).map((game) => game.elapsed));
    const step = elapsed < 0 ? COUNTDOWN_STEP_MS : this.mode.tick;
    if (!step || this.pauseMenu || !this.isOpen) return;
    this.ticker.set(step - wrapIndex(elapsed, step), () => {
      runner.catchUp();
      this.areFiguresStale = true;
      if (elapsed < 0) this.context.redraw();
      else this.context.requestUpdate();
      this.tick();
    });
  }
}
