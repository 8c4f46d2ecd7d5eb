import type Screen from 'blessed/lib/widgets/screen';
import type { Clock } from '../core/clock';
import type { Preferences } from '../core/Preferences';
import type { Tenant } from '../terminal/ProcessGuard';
import type { Terminal } from '../terminal/Terminal';
import { bind, type Binding, COMMON_KEYS, withoutKeysOf } from './bindings';
import type { Canvas } from './Canvas';
import { ASCII, BACKGROUND, PALETTE } from './displaySettings';
import { EventController, type Steerable } from './EventController';
import { HelpView } from './HelpView';
import type { Keymap } from './Keymap';
import { type Notice, Stage, type ViewStack } from './Stage';
import { Theme } from './Theme';
import type { ExitMessage, View, ViewContext } from './View';

const NOTICE_TIME = { note: 0, warning: 5000 };

export interface BareServices {
  readonly terminal: Terminal;
  readonly clock: Clock;
  readonly settings: Preferences;
  /** The process's side of quitting and of Ctrl-Z. */
  readonly quit: (parting?: ExitMessage) => void;
  readonly suspend: () => void;
  /** Runs a frame that no key has asked for, once whatever is happening has happened. */
  readonly defer?: (frame: () => void) => void;
}

/** The stack of views on one screen, and when to draw them. It has no way to the disk. */
export class BareApp implements ViewContext, ViewStack, Steerable, Tenant {
  readonly clock: Clock;
  readonly settings: Preferences;
  readonly quit: (parting?: ExitMessage) => void;
  readonly views: View[] = [];
  notice: Notice | undefined;
  private readonly terminal: Terminal;
  private readonly canvas: Canvas;
  private readonly stage: Stage;
  private readonly common: readonly Binding[];
  private readonly checkedKeymaps: Set<Keymap> = new Set();
  private lastWork: Promise<unknown> | undefined;
  private isFrameDue: boolean = false;

  constructor(private readonly services: BareServices) {
    ({ terminal: this.terminal, clock: this.clock, settings: this.settings, quit: this.quit } = services);
    const { screen } = this.terminal;
    this.stage = new Stage(screen, this.theme, this);
    this.canvas = this.stage.canvas;
    this.common = bind(COMMON_KEYS, {
      back: () => this.back(),
      help: () => this.showHelp(),
      quit: () => void (this.views.some((view) => view.askBeforeQuit?.()) || this.quit()),
    });
    new EventController(screen, this);
    // A key is drawn before its read returns: there is no frame timer.
    this.terminal.onSettled = () => this.drawFrame();
    screen.on('abilities', () => this.redraw());
    screen.on('resize', () => this.redraw());
  }

  get theme(): Theme {
    const { colours, unicode, background } = this.terminal.interview.abilities;
    const chosen = this.settings.get(BACKGROUND);
    const ascii = this.settings.get(ASCII) || !unicode;
    return new Theme(this.settings.get(PALETTE), colours, chosen === 'auto' ? background : chosen, ascii);
  }

  get screen(): Screen {
    return this.terminal.screen;
  }

  get reportsReleases(): boolean {
    return this.terminal.interview.reportsReleases;
  }

  get hasMouse(): boolean {
    return this.terminal.interview.abilities.mouse;
  }

  get isUnsaved(): boolean {
    return false;
  }

  get activeView(): View | undefined {
    return this.stage.shortfall ? undefined : this.views.at(-1);
  }

  bindings(): Binding[] {
    const view = this.activeView;
    const own = view?.bindings() ?? [];
    const common = this.common.filter(({ id }) => id !== 'back' || (view && this.views.length > 1));
    const untyped = view?.isTyping
      ? common.map((one) => ({ ...one, keys: one.keys.filter((name) => name.length > 1) }))
      : common;
    return [...own, ...withoutKeysOf(own, untyped)];
  }

  /** The menu lies under everything. It need not read the disk until it is first seen. */
  start(menu: View, first: View | undefined): void {
    this.views.push(menu, ...(first ? [first] : []));
    this.showTop();
  }

  onceTerminalIsKnown(then: () => void): void {
    this.terminal.interview.afterRoundTrip(then);
  }

  open(view: View): void {
    this.views.at(-1)?.onHide?.();
    this.views.push(view);
    this.showTop();
  }

  replace(view: View): void {
    this.views.pop()?.onClose?.();
    this.views.push(view);
    this.showTop();
  }

  back(): void {
    if (this.views.length > 1) this.views.pop()?.onClose?.();
    this.showTop();
  }

  backTo(view: View): void {
    while (this.views.includes(view) && this.views.at(-1) !== view) this.views.pop()?.onClose?.();
    this.showTop();
  }

  suspend(): void {
    const reason = this.views.find(({ staysAwake }) => staysAwake)?.staysAwake;
    if (reason) this.notify(reason);
    else this.services.suspend();
  }

  showHelp(): void {
    const view = this.views.at(-1);
    if (view instanceof HelpView) this.back();
    else this.open(new HelpView(this, view?.help?.(), view?.bindings() ?? []));
  }

  notify(text: string, tone: Notice['tone'] = 'note'): void {
    // A warning is given only once, so a passing note must not push it aside.
    if (tone === 'note' && this.notice && this.notice.until > this.clock.now()) return;
    this.announce(text, tone);
  }

  touched(): void {
    this.isFrameDue = true;
    if (!this.notice || this.clock.now() < this.notice.until) return;
    this.notice = undefined;
    this.stage.isStale = true;
  }

  clickAt(x: number, y: number): void {
    // An earlier input of the same read may have changed what is under the pointer.
    this.drawFrame();
    this.canvas.clickAt(x, y);
    this.redraw();
  }

  redraw(): void {
    this.stage.isStale = true;
    this.refresh();
  }

  refresh(): void {
    if (!this.isFrameDue) (this.services.defer ?? queueMicrotask)(() => this.drawFrame());
    this.isFrameDue = true;
  }

  /** Forgets what the terminal shows, and sends everything again. */
  repaint(): void {
    this.terminal.screen.alloc();
    this.redraw();
  }

  stepAside(): void {
    this.views.at(-1)?.onHide?.();
  }

  comeBack(): void {
    this.redraw();
  }

  finish(): string[] {
    for (const view of this.views.splice(0).reverse()) view.onClose?.();
    return [];
  }

  finishFirst(work: Promise<void>): void {
    this.lastWork = Promise.allSettled([this.lastWork, work]);
  }

  onceFinished(then: () => void): void {
    if (this.lastWork) void this.lastWork.then(then);
    else then();
  }

  protected announce(text: string, tone: Notice['tone']): void {
    this.notice = { text, tone, until: this.clock.now() + NOTICE_TIME[tone] };
    this.redraw();
  }

  private showTop(): void {
    this.views.at(-1)?.onShow?.();
    this.warnOfUnreportedKeys(this.views.at(-1)?.keymapInUse);
    this.redraw();
  }

  private warnOfUnreportedKeys(keymap: Keymap | undefined): void {
    if (!keymap || this.checkedKeymaps.has(keymap)) return;
    this.checkedKeymaps.add(keymap);
    const warning = keymap.unreported(this.settings).at(0);
    if (warning) this.onceTerminalIsKnown(() => this.reportsReleases || this.notify(warning, 'warning'));
  }

  private drawFrame(): void {
    const { terminal, stage, canvas } = this;
    const view = this.views.at(-1);
    if (!this.isFrameDue || !view) return;
    if (stage.shortfall) view.onHide?.();
    if (stage.isStale || !view.update) canvas.theme = this.theme;
    if (terminal.ascii !== canvas.theme.ascii) this.repaint();
    terminal.ascii = canvas.theme.ascii;
    terminal.setMode('releases', this.reportsReleases && view.wantsReleases === true);
    terminal.setMode('mouse', this.hasMouse && !view.isSelectable);
    terminal.screen.render();
    this.isFrameDue = false;
  }
}
