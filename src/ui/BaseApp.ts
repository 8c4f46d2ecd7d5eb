import type Screen from 'blessed/lib/widgets/screen';
import type { Clock } from '../core/clock';
import type { Preferences } from '../core/Preferences';
import type { TerminalApp } from '../terminal/ProcessGuard';
import type { Terminal } from '../terminal/Terminal';
import { type Binding, bindKeys, COMMON_KEYS, withoutTakenKeys } from './bindings';
import type { Canvas } from './Canvas';
import { ASCII_SETTING, BACKGROUND_SETTING, PALETTE_SETTING } from './displaySettings';
import { EventController, type InputTarget } from './EventController';
import { HelpView } from './HelpView';
import type { Keymap } from './Keymap';
import { Theme } from './Theme';
import type { ExitMessage, View, ViewContext } from './View';
import { type Notice, ViewRenderer, type ViewStack } from './ViewRenderer';

const MIN_NOTICE_MS = { note: 0, warning: 5000, refusal: 5000 };

/** The terminal, clock and process controls that an app runs with. */
export interface BaseAppOptions {
  readonly terminal: Terminal;
  readonly clock: Clock;
  readonly settings: Preferences;
  /** Ends the process. */
  readonly quit: (exitMessage?: ExitMessage) => void;
  /** Suspends the process, for Ctrl-Z. */
  readonly suspend: () => void;
  /** Schedules a frame that no key press caused, to run after the current work. Defaults to `queueMicrotask`. */
  readonly defer?: (frame: () => void) => void;
}

/**
 * Manages the stack of views on one screen and decides when to draw them. It has no access to the disk, so it can
 * serve a guest in a room.
 */
export class BaseApp implements ViewContext, ViewStack, InputTarget, TerminalApp {
  readonly clock: Clock;
  readonly settings: Preferences;
  readonly quit: (exitMessage?: ExitMessage) => void;
  readonly views: View[] = [];
  notice: Notice | undefined;
  private readonly terminal: Terminal;
  private readonly canvas: Canvas;
  private readonly renderer: ViewRenderer;
  private readonly commonBindings: readonly Binding[];
  private readonly checkedKeymaps: Set<Keymap> = new Set();
  private pendingExitWork: Promise<unknown> | undefined;
  private isFrameDue: boolean = false;

  constructor(private readonly options: BaseAppOptions) {
    ({ terminal: this.terminal, clock: this.clock, settings: this.settings, quit: this.quit } = options);
    const { screen } = this.terminal;
    this.renderer = new ViewRenderer(screen, this.theme, this);
    this.canvas = this.renderer.canvas;
    this.commonBindings = bindKeys(COMMON_KEYS, {
      back: () => this.back(),
      help: () => this.showHelp(),
      quit: () => void (this.views.some((view) => view.askBeforeQuit?.()) || this.quit()),
    });
    new EventController(screen, this);
    // The result of a key press is drawn as soon as the input has been read. There is no frame timer.
    this.terminal.onInputBatchEnd = () => this.drawFrame();
    screen.on('capabilities', () => this.redraw());
    screen.on('resize', () => this.redraw());
  }

  get theme(): Theme {
    const { colours, unicode, background } = this.terminal.probe.capabilities;
    const backgroundSetting = this.settings.get(BACKGROUND_SETTING);
    const ascii = this.settings.get(ASCII_SETTING) || !unicode;
    return new Theme(
      this.settings.get(PALETTE_SETTING),
      colours,
      backgroundSetting === 'auto' ? background : backgroundSetting,
      ascii,
    );
  }

  get screen(): Screen {
    return this.terminal.screen;
  }

  get reportsReleases(): boolean {
    return this.terminal.probe.reportsReleases;
  }

  get hasMouse(): boolean {
    return this.terminal.probe.capabilities.mouse;
  }

  get isUnsaved(): boolean {
    return false;
  }

  get activeView(): View | undefined {
    return this.renderer.unmetMinimumSize ? undefined : this.views.at(-1);
  }

  /** Returns the active view's bindings, followed by the common keys that the view does not use. */
  getBindings(): Binding[] {
    const view = this.activeView;
    const viewBindings = view?.getBindings() ?? [];
    const commonBindings = this.commonBindings.filter(
      ({ id }) => id !== 'back' || (view && this.views.length > 1),
    );
    const available = view?.isTyping
      ? commonBindings.map((binding) => ({
          ...binding,
          keys: binding.keys.filter((name) => name.length > 1),
        }))
      : commonBindings;
    return [...viewBindings, ...withoutTakenKeys(viewBindings, available)];
  }

  /**
   * Shows the first screen. The menu is always at the bottom of the stack, and need not read the disk until it is
   * first shown.
   */
  start(menu: View, initialView: View | undefined): void {
    this.views.push(menu, ...(initialView ? [initialView] : []));
    this.showTopView();
  }

  afterTerminalProbe(callback: () => void): void {
    this.terminal.probe.afterRoundTrip(callback);
  }

  open(view: View): void {
    this.views.at(-1)?.onHide?.();
    this.views.push(view);
    this.showTopView();
  }

  replace(view: View): void {
    this.views.pop()?.onClose?.();
    this.views.push(view);
    this.showTopView();
  }

  back(): void {
    if (this.views.length > 1) this.views.pop()?.onClose?.();
    this.showTopView();
  }

  backTo(view: View): void {
    while (this.views.includes(view) && this.views.at(-1) !== view) this.views.pop()?.onClose?.();
    this.showTopView();
  }

  suspend(): void {
    const reason = this.views.find(({ noSuspendReason }) => noSuspendReason)?.noSuspendReason;
    if (reason) this.notify(reason);
    else this.options.suspend();
  }

  showHelp(): void {
    const view = this.views.at(-1);
    if (view instanceof HelpView) this.back();
    else this.open(new HelpView(this, view?.getHelp?.(), view?.getBindings() ?? []));
  }

  notify(text: string, tone: Notice['tone'] = 'note'): void {
    // A warning is shown only once, so an ordinary note must not replace it early.
    if (tone === 'note' && this.notice && this.notice.outranksNotesUntil > this.clock.now()) return;
    this.showNotice(text, tone);
  }

  copyToClipboard(text: string): void {
    this.terminal.copyToClipboard(text);
  }

  onUserInput(): void {
    this.isFrameDue = true;
    // A refusal must not hide the confirmation of the next try, which would then seem to have failed too.
    if (this.notice?.tone === 'refusal') this.notice = { ...this.notice, outranksNotesUntil: 0 };
    if (!this.notice || this.clock.now() < this.notice.minVisibleUntil) return;
    this.notice = undefined;
    this.renderer.needsFullRedraw = true;
  }

  handleClick(x: number, y: number): void {
    // Earlier input from the same read may have changed what is under the pointer.
    this.drawFrame();
    this.canvas.handleClick(x, y);
    this.redraw();
  }

  redraw(): void {
    this.renderer.needsFullRedraw = true;
    this.requestUpdate();
  }

  requestUpdate(): void {
    if (!this.isFrameDue) (this.options.defer ?? queueMicrotask)(() => this.drawFrame());
    this.isFrameDue = true;
  }

  /** Discards the record of what the terminal shows, and sends the whole screen again. */
  repaint(): void {
    this.terminal.screen.alloc();
    this.redraw();
  }

  enterBackground(): void {
    this.views.at(-1)?.onHide?.();
  }

  enterForeground(): void {
    this.redraw();
  }

  shutDown(): string[] {
    for (const view of this.views.splice(0).reverse()) view.onClose?.();
    return [];
  }

  delayExitUntil(work: Promise<void>): void {
    this.pendingExitWork = Promise.allSettled([this.pendingExitWork, work]);
  }

  afterDisconnect(callback: () => void): void {
    if (this.pendingExitWork) void this.pendingExitWork.then(callback);
    else callback();
  }

  protected showNotice(text: string, tone: Notice['tone']): void {
    const minVisibleUntil = this.clock.now() + MIN_NOTICE_MS[tone];
    this.notice = { text, tone, minVisibleUntil, outranksNotesUntil: minVisibleUntil };
    this.redraw();
  }

  private showTopView(): void {
    this.views.at(-1)?.onShow?.();
    this.warnAboutUnreportedKeys(this.views.at(-1)?.keymapInUse);
    this.redraw();
  }

  /** Warns, once for each keymap, if the player has chosen a key that this terminal cannot report. */
  private warnAboutUnreportedKeys(keymap: Keymap | undefined): void {
    if (!keymap || this.checkedKeymaps.has(keymap)) return;
    this.checkedKeymaps.add(keymap);
    const warning = keymap.getUnreportedKeyWarnings(this.settings).at(0);
    if (warning) this.afterTerminalProbe(() => this.reportsReleases || this.notify(warning, 'warning'));
  }

  private drawFrame(): void {
    const { terminal, renderer, canvas } = this;
    const view = this.views.at(-1);
    if (!this.isFrameDue || !view) return;
    if (renderer.unmetMinimumSize) view.onHide?.();
    if (renderer.needsFullRedraw || !view.update) canvas.theme = this.theme;
    if (terminal.ascii !== canvas.theme.ascii) this.repaint();
    terminal.ascii = canvas.theme.ascii;
    terminal.setMode('releases', this.reportsReleases && view.wantsReleases === true);
    terminal.setMode('mouse', this.hasMouse && !view.isSelectable);
    terminal.screen.render();
    this.isFrameDue = false;
  }
}
