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
import type { Controller } from '../../controllers/Controller';
import {
  ControllerGroup,
  type GameOrMatch,
  getControlledBoard,
  getGames,
} from '../../controllers/ControllerGroup';
import { COUNTDOWN_MS, COUNTDOWN_STEP_MS } from '../../engine/GameSetup';
import { getMode } from '../../modes';
import type { Mode } from '../../modes/Mode';
import { HANDLING_SETTINGS, TETRIS_GAME_SETTINGS } from '../../settings';
import type { Scene } from '../../ui/Scene';

/** The parts of a live game that differ between solo play, a match and watching the bot. */
export interface PlayViewOptions<M extends GameOrMatch> {
  readonly session: GameSession<unknown, M>;
  readonly scene: Scene<M>;
  readonly controllers: readonly Controller[];
  /** The player's keymap. Undefined if no board is played from the keyboard. */
  readonly keymap?: Keymap;
  /** Returns all the keys declared for this game, and the bindings for those that its controllers handle. */
  getKeys(): { readonly declared: readonly KeyDef[]; readonly bindings: readonly Binding[] };
  getHelp(): string[];
  onPaste?(text: string): void;
  /** Creates the view for a new game of the same kind. */
  playAgain(): View;
  createResults(): View;
}

/**
 * Runs a live game. It handles pausing, the countdown after a pause and the on-screen clock, and redraws only what
 * has changed.
 */
export class PlayView<M extends GameOrMatch> implements View {
  readonly wantsReleases = true;
  /** Set this before opening another view, so that the game resumes without the pause menu when that view closes. */
  resumesAtOnce: boolean = false;
  private readonly mode: Mode;
  private readonly controllers: ControllerGroup;
  private readonly tickAlarm: Alarm;
  private cachedBindings:
    { readonly withReleases: boolean; readonly bindings: readonly Binding[] } | undefined;
  private pauseMenu: ChoiceList | undefined;
  private countdown: number | undefined;
  private isOpen: boolean = false;
  private areFiguresStale: boolean = false;
  private havePiecesMoved: boolean = false;

  constructor(
    private readonly context: AppContext,
    private readonly options: PlayViewOptions<M>,
  ) {
    const { runner } = options.session;
    this.mode = getMode(runner.model.setup);
    this.controllers = new ControllerGroup(runner, options.controllers);
    this.tickAlarm = new Alarm(context.clock);
    runner.addListener((events) => this.onEvents(events));
  }

  get keymapInUse(): Keymap | undefined {
    return this.options.keymap;
  }

  get minimumSize(): Size {
    return { width: this.options.scene.minimumWidth, height: 23 };
  }

  /** Starts a new game immediately. A resumed game opens paused. */
  onShow(): void {
    const { session } = this.options;
    // The keys may have been changed in Settings.
    this.cachedBindings = undefined;
    if (session.model.isOver) return this.context.replace(this.options.createResults());
    if (this.resumesAtOnce) this.resume();
    this.resumesAtOnce = false;
    if (this.isOpen) return;
    this.isOpen = true;
    if (session.runner.log.length > 0) this.pause();
    else this.runCountdown(0);
  }

  onHide(): void {
    this.pause();
  }

  onFocusLost(): void {
    if (this.options.session.model.pausing?.onFocusLost !== false) this.pause();
  }

  onClose(): void {
    this.isOpen = false;
    this.tickAlarm.clear();
    this.options.scene.clear();
    this.controllers.close();
    const { session } = this.options;
    const note = session.isShort
      ? 'This short game is under Continue until you leave another short one.'
      : 'Your game is kept under Continue.';
    if (session.close()) this.context.notify(note);
  }

  getHelp(): { title: string; text: string[]; keys: readonly Binding[] } {
    const { replay } = this.options.session;
    return {
      title: getReplayTitle({ ...replay, practice: false }),
      text: this.options.getHelp(),
      keys: this.playBindings,
    };
  }

  getBindings(): readonly Binding[] {
    if (!this.pauseMenu) return this.playBindings;
    const viewBindings = bindKeys(this.options.getKeys().declared, {
      pause: () => this.resume(),
      restart: () => this.restart(),
    });
    return [
      ...this.pauseMenu.getBindings('select'),
      // Enter is the menu's alone, so that on a disabled row it does nothing, instead of resuming the game.
      ...viewBindings.map((binding) =>
        binding.id === 'pause'
          ? { ...binding, keys: binding.keys.filter((key) => key !== 'enter'), hint: 'resume' }
          : binding,
      ),
    ];
  }

  onPaste(text: string): void {
    this.options.onPaste?.(text);
  }

  draw(canvas: Canvas): void {
    const { scene } = this.options;
    const { tip } = this.mode;
    const [sceneArea, tipArea] = splitRows(
      canvas.area,
      tip && canvas.area.height > 22 ? -1 : canvas.area.height,
    );
    scene.draw(canvas, sceneArea, { isHidden: this.pauseMenu !== undefined, countdown: this.countdown });
    const { y, height } = scene.boardArea;
    if (tip) canvas.write({ ...tipArea, y: y + height + 1 }, [[tip, canvas.theme.dim]], 'centre');
    if (!this.pauseMenu) return;
    const [heading, list] = splitRows(centreRect(scene.boardArea, 16, this.pauseMenu.count + 2), 2);
    canvas.write(heading, [['Paused', canvas.theme.strong]], 'centre');
    this.pauseMenu.draw(canvas, list);
  }

  update(canvas: Canvas): void {
    if (this.pauseMenu) return this.draw(canvas);
    if (this.havePiecesMoved) this.options.scene.updatePieces(canvas);
    if (this.areFiguresStale) this.options.scene.updateFigures(canvas);
    this.havePiecesMoved = this.areFiguresStale = false;
  }

  private get playBindings(): readonly Binding[] {
    const { reportsReleases } = this.context;
    if (this.cachedBindings?.withReleases !== reportsReleases) {
      const { declared, bindings } = this.options.getKeys();
      const viewBindings = bindKeys(declared, { pause: () => this.pause(), restart: () => this.restart() });
      this.cachedBindings = { withReleases: reportsReleases, bindings: [...bindings, ...viewBindings] };
    }
    return this.cachedBindings.bindings;
  }

  private onEvents(events: readonly EventOf<M>[]): void {
    const { context, options } = this;
    if (!this.isOpen) return;
    for (const event of events) options.scene.onEvent(event);
    if (options.session.model.isOver) return context.replace(options.createResults());
    this.havePiecesMoved = true;
    if (events.every(({ type }) => type === 'moved')) context.requestUpdate();
    else context.redraw();
    if (events.some(({ type }) => type === 'roundStarted' || type === 'received')) this.scheduleTick();
    this.controllers.onEvents(events);
  }

  /**
   * Starts a new game. A short game or a solo run against the clock is discarded, because these are restarted so
   * often that they would flood Continue.
   */
  private restart(): void {
    const { session } = this.options;
    if (session.isShort || (this.mode.isAgainstTheClock && !this.mode.match)) session.discard();
    this.context.replace(this.options.playAgain());
  }

  private pause(): void {
    if (this.pauseMenu) return;
    const { context, options } = this;
    const endGame = (): void => getControlledBoard(options.session.runner, 0).send('end');
    this.pauseMenu = ChoiceList.of([
      { label: 'Resume', run: () => this.resume() },
      { label: 'Restart', run: () => this.restart() },
      { label: 'End game', isDisabled: this.mode.isAgainstTheClock, run: endGame },
      { label: 'Settings', run: () => this.openSettings() },
      { label: 'Help', run: () => context.showHelp() },
      { label: 'Leave', run: () => context.back() },
    ]);
    this.controllers.stop();
    this.tickAlarm.clear();
    this.countdown = undefined;
    context.redraw();
  }

  private openSettings(): void {
    const { createSettingsForm } =
      require('../../../../ui/settings/settingsForm') as typeof import('../../../../ui/settings/settingsForm');
    this.context.open(createSettingsForm(this.context, [TETRIS_GAME_SETTINGS], HANDLING_SETTINGS.das));
  }

  private resume(): void {
    const isFalling = getGames(this.options.session.model).some(({ piece }) => piece);
    this.pauseMenu = undefined;
    this.runCountdown(this.mode.isAgainstTheClock && isFalling ? COUNTDOWN_MS / COUNTDOWN_STEP_MS : 0);
  }

  private runCountdown(countdown: number): void {
    this.countdown = countdown || undefined;
    this.context.redraw();
    if (countdown > 0) return this.tickAlarm.set(COUNTDOWN_STEP_MS, () => this.runCountdown(countdown - 1));
    this.controllers.start();
    this.scheduleTick();
  }

  /** Sets an alarm for the next time that the on-screen clock, the countdown or a garbage meter changes. */
  private scheduleTick(): void {
    const { runner } = this.options.session;
    const games = getGames(runner.model);
    const elapsed = Math.max(...games.map((game) => game.elapsed));
    const step = elapsed < 0 ? COUNTDOWN_STEP_MS : this.mode.tick;
    if (!step || this.pauseMenu || !this.isOpen) return;
    const travelTimeLeft = Math.min(...games.map((game) => game.travelTimeLeft));
    const wait = Math.min(step - wrapIndex(elapsed, step), travelTimeLeft);
    this.tickAlarm.set(wait, () => {
      runner.catchUp();
      this.areFiguresStale = true;
      this.havePiecesMoved ||= wait === travelTimeLeft;
      if (elapsed < 0) this.context.redraw();
      else this.context.requestUpdate();
      this.scheduleTick();
    });
  }
}
