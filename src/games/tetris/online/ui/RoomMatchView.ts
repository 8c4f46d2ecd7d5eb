import { Alarm } from '../../../../core/clock';
import { wrapIndex } from '../../../../core/numbers';
import type { Parlour } from '../../../../rooms/ui/RoomEntry';
import { type Binding, bindKeys } from '../../../../ui/bindings';
import type { Canvas } from '../../../../ui/Canvas';
import { getRow, type Size } from '../../../../ui/Rect';
import type { View, ViewContext } from '../../../../ui/View';
import { KeyboardSeat } from '../../controllers/KeyboardSeat';
import type { GameEvent } from '../../engine/events';
import { COUNTDOWN_STEP_MS } from '../../engine/GameSetup';
import type { MatchEvent } from '../../engine/match/Match';
import { SEAT_RANGE } from '../../engine/match/matchSetup';
import { MODERN_KEYS } from '../../keys';
import { getMode, ROOM_MATCH_TITLE } from '../../modes';
import { MatchScene } from '../../play/ui/MatchScene';
import { HANDLING_SETTINGS } from '../../settings';
import { helpText } from '../../ui/helpText';
import type { MatchCopy } from '../client/MatchCopy';
import { ROOM_MATCH_KEYS } from './keys';
import { drawStandings } from './standings';

/** The other boards change all the time, so they share frames and leave the process free for keys. */
const OTHERS_FRAME = 60;
const FRESH = { others: false, stacks: false, figures: false };
const IN_A_ROOM = 'In a room your attacks go to the living opponents in turn, and nobody can pause.';

/** The room's match, as one guest sees it: their own board as it is here, and the others as the room last heard. */
export class RoomMatchView implements View {
  readonly keymapInUse = MODERN_KEYS;
  readonly wantsReleases = true;
  readonly minimumSize: Size = { width: 80, height: 23 };
  private readonly scene: MatchScene;
  private readonly ticker: Alarm;
  private readonly othersFrame: Alarm;
  private keyboard: KeyboardSeat | undefined;
  private steering: readonly Binding[] = [];
  private stale: { others: boolean; stacks: boolean; figures: boolean } = FRESH;

  constructor(
    private readonly display: ViewContext,
    private readonly copy: MatchCopy,
    private readonly parlour: Parlour,
  ) {
    this.scene = new MatchScene(display, copy, copy.contender?.seat);
    this.ticker = new Alarm(display.clock);
    this.othersFrame = new Alarm(display.clock);
    copy.onNews = (events) => this.hearRoom(events);
    if (copy.contender) {
      copy.contender.onBoard = () => this.sitDown();
      copy.contender.onEvents = (events) => this.hearOwn(events);
    }
    this.sitDown();
  }

  /** Ctrl-Z is a slip away from turning a piece, and would forfeit the round. */
  get noSuspendReason(): string | undefined {
    const { contender, match } = this.copy;
    return contender && !match.isOver ? 'Nobody can pause a match.' : undefined;
  }

  onHide(): void {
    this.keyboard?.stop();
  }

  onFocusLost(): void {
    this.keyboard?.stop();
  }

  onClose(): void {
    const { copy } = this;
    copy.onNews = () => undefined;
    if (copy.contender) copy.contender.onBoard = copy.contender.onEvents = () => undefined;
    this.keyboard?.stop();
    this.ticker.clear();
    this.othersFrame.clear();
    this.scene.clear();
  }

  getHelp(): { title: string; text: string[] } {
    return {
      title: ROOM_MATCH_TITLE,
      text: [...helpText(getMode(this.copy.setup), this.display), IN_A_ROOM],
    };
  }

  getBindings(): readonly Binding[] {
    const { copy, parlour, scene } = this;
    if (copy.contender?.isInPlay()) return this.steering;
    const { isOver } = copy.match;
    const own = bindKeys(ROOM_MATCH_KEYS, {
      rematch: isOver && (() => parlour.rematch()),
      board: !isOver && (() => this.bringForward(wrapIndex(scene.front + 1, copy.games.length))),
    });
    const hint = parlour.isLeader ? 'rematch' : parlour.rematchLabel.toLowerCase();
    return [...own.map((one) => (one.id === 'rematch' ? { ...one, hint } : one)), ...parlour.bindings()];
  }

  draw(canvas: Canvas): void {
    const { copy, parlour } = this;
    this.scene.draw(canvas, canvas.area, {});
    this.stale = FRESH;
    if (copy.match.isOver) drawStandings(canvas, copy.match, copy.contender?.seat, parlour);
    if (parlour.isReconnecting)
      canvas.write(
        getRow(canvas.area, -1),
        [[' The line has dropped. Calling again… ', canvas.theme.warning]],
        'centre',
      );
  }

  update(canvas: Canvas): void {
    const { scene, stale } = this;
    if (this.copy.match.isOver) return;
    if (this.othersFrame.isSet || !stale.others) scene.updateFront();
    else {
      scene.updatePieces(canvas);
      this.stale = { ...this.stale, others: false };
    }
    if (stale.figures) scene.updateFigures(canvas);
    this.stale = { ...this.stale, figures: false };
  }

  /** Each round has a keyboard of its own, which tells the new board the player's handling. */
  private sitDown(): void {
    const { display, copy, parlour } = this;
    const { contender } = copy;
    this.keyboard = contender?.isInPlay()
      ? new KeyboardSeat(display, contender, HANDLING_SETTINGS, false)
      : undefined;
    this.steering = [
      ...(this.keyboard?.bindings(MODERN_KEYS.getEffectiveKeys(display)) ?? []),
      ...parlour.bindings(),
    ];
    if (contender?.isInPlay()) this.bringForward(contender.seat);
    this.tick();
  }

  private bringForward(seat: number): void {
    this.scene.front = seat;
    this.scene.clear();
    this.display.redraw();
  }

  private hearOwn(events: readonly GameEvent[]): void {
    const seat = this.copy.contender?.seat ?? 0;
    for (const event of events) this.scene.hear({ ...event, seat });
    this.keyboard?.hear(events);
    if (events.every(({ type }) => type === 'moved')) this.display.requestUpdate();
    else this.display.redraw();
  }

  private hearRoom(all: readonly MatchEvent[]): void {
    const { display, copy, scene } = this;
    const events = all.filter(
      (event) => !('seat' in event) || event.seat !== copy.contender?.seat || event.type === 'over',
    );
    for (const event of events) scene.hear(event);
    if (events.some((event) => !('seat' in event))) return display.redraw();
    if (events.length === 0) return;
    const isLarge = events.some(
      (event) => 'seat' in event && event.type !== 'moved' && scene.hasPanel(event.seat),
    );
    this.stale = { ...this.stale, others: true, stacks: this.stale.stacks || isLarge };
    // Each seat has its own moment, so that a host never draws every guest's frame in one go.
    const moment = ((copy.contender?.seat ?? 0) * OTHERS_FRAME) / SEAT_RANGE.max;
    if (!this.othersFrame.isSet)
      this.othersFrame.set(wrapIndex(moment - display.clock.now(), OTHERS_FRAME), () =>
        this.stale.stacks ? display.redraw() : display.requestUpdate(),
      );
  }

  /** Wakes only when the countdown or the clock on screen is due to change. */
  private tick(): void {
    const { display, copy } = this;
    const { elapsed } = copy.games[this.scene.front];
    const step = elapsed < 0 || !copy.contender?.isInPlay() ? COUNTDOWN_STEP_MS : 1000;
    if (copy.match.isOver) return this.ticker.clear();
    this.ticker.set(copy.contender?.isInPlay() ? step - wrapIndex(elapsed, step) : step, () => {
      copy.contender?.catchUp();
      this.stale = { ...this.stale, figures: true };
      if (elapsed < 0) display.redraw();
      else display.requestUpdate();
      this.tick();
    });
  }
}
