import { Alarm } from '../../../../core/clock';
import { wrapIndex } from '../../../../core/numbers';
import type { RoomViewContext } from '../../../../rooms/ui/RoomGameUi';
import { type Binding, bindKeys } from '../../../../ui/bindings';
import type { Canvas } from '../../../../ui/Canvas';
import { getRow, type Size } from '../../../../ui/Rect';
import type { View, ViewContext } from '../../../../ui/View';
import { KeyboardController } from '../../controllers/KeyboardController';
import type { GameEvent } from '../../engine/events';
import { COUNTDOWN_STEP_MS } from '../../engine/GameSetup';
import type { MatchEvent } from '../../engine/match/Match';
import { SEAT_RANGE } from '../../engine/match/matchSetup';
import { MODERN_KEYS } from '../../keys';
import { getMode, ROOM_MATCH_TITLE } from '../../modes';
import { MatchScene } from '../../play/ui/MatchScene';
import { HANDLING_SETTINGS, readHandling } from '../../settings';
import { getPlayHelp } from '../../ui/helpText';
import { MATCH_COLUMNS_HELP } from '../../ui/matchColumns';
import type { TetrisClient } from '../client/TetrisClient';
import { isPreciseHandling } from '../preciseHandling';
import { ROOM_MATCH_KEYS } from './keys';
import { Standings } from './Standings';

/**
 * The time between redraws of the opponents' boards. They change all the time, and must leave the process free for
 * keys.
 */
const OPPONENT_FRAME_MS = 60;
const NOTHING_STALE = { opponents: false, stacks: false, figures: false };
const LIMITED_HANDLING_WARNING = 'Someone has an older lcr-tui, so you play in whole ms and without DCD.';
const ROOM_HELP = 'In a room your attacks go to the living opponents in turn, and nobody can pause.';

/**
 * Shows the room's Tetris match to one member: their local board, and the other boards as the server last reported
 * them.
 */
export class RoomMatchView implements View {
  readonly keymapInUse = MODERN_KEYS;
  readonly wantsReleases = true;
  readonly minimumSize: Size = { width: 80, height: 23 };
  private readonly scene: MatchScene;
  private readonly tickAlarm: Alarm;
  private readonly opponentFrameAlarm: Alarm;
  private keyboard: KeyboardController | undefined;
  private standings: Standings | undefined;
  private playBindings: readonly Binding[] = [];
  private stale: { opponents: boolean; stacks: boolean; figures: boolean } = NOTHING_STALE;

  constructor(
    private readonly context: ViewContext,
    private readonly client: TetrisClient,
    private readonly room: RoomViewContext,
  ) {
    this.scene = new MatchScene(context, client, client.localSeat?.seat);
    this.tickAlarm = new Alarm(context.clock);
    this.opponentFrameAlarm = new Alarm(context.clock);
    client.onChange = (events) => this.onServerEvents(events);
    if (client.localSeat) {
      client.localSeat.onBoardChange = () => this.onBoardChange();
      client.localSeat.onEvents = (events) => this.onLocalEvents(events);
    }
    this.onBoardChange();
  }

  /** Blocks suspending during a match, because Ctrl-Z is easily pressed when rotating and would forfeit the round. */
  get noSuspendReason(): string | undefined {
    const { localSeat, match } = this.client;
    return localSeat && !match.isOver ? 'Nobody can pause a match.' : undefined;
  }

  onShow(): void {
    const { context, client } = this;
    const isLimited = client.localSeat?.hasPreciseHandling === false && !client.match.isOver;
    if (isLimited && isPreciseHandling(readHandling(context.settings, HANDLING_SETTINGS)))
      context.notify(LIMITED_HANDLING_WARNING, 'warning');
  }

  onHide(): void {
    this.keyboard?.stop();
  }

  onFocusLost(): void {
    this.keyboard?.stop();
  }

  onClose(): void {
    const { client } = this;
    client.onChange = () => undefined;
    if (client.localSeat) client.localSeat.onBoardChange = client.localSeat.onEvents = () => undefined;
    this.keyboard?.stop();
    this.tickAlarm.clear();
    this.opponentFrameAlarm.clear();
    this.scene.clear();
  }

  getHelp(): { title: string; text: string[] } {
    return {
      title: ROOM_MATCH_TITLE,
      text: this.client.match.isOver
        ? [...MATCH_COLUMNS_HELP]
        : [...getPlayHelp(getMode(this.client.setup), this.context), ROOM_HELP],
    };
  }

  getBindings(): readonly Binding[] {
    const { client, room, scene } = this;
    if (client.localSeat?.isInPlay()) return this.playBindings;
    const { isOver } = client.match;
    const matchBindings = bindKeys(ROOM_MATCH_KEYS, {
      rematch: isOver && (() => room.requestRematch()),
      board: !isOver && (() => this.focusBoard(wrapIndex(scene.frontSeat + 1, client.games.length))),
    });
    const hint = room.isLeader ? 'rematch' : room.rematchLabel.toLowerCase();
    return [
      ...matchBindings.map((binding) => (binding.id === 'rematch' ? { ...binding, hint } : binding)),
      ...(this.standings?.getBindings() ?? []),
      ...room.getBindings(),
    ];
  }

  draw(canvas: Canvas): void {
    const { client, room } = this;
    this.scene.draw(canvas, canvas.area, {});
    this.stale = NOTHING_STALE;
    if (client.match.isOver)
      (this.standings ??= new Standings(client.match, client.localSeat?.seat, room)).draw(canvas);
    if (room.isReconnecting)
      canvas.write(
        getRow(canvas.area, -1),
        [[' The line has dropped. Calling again… ', canvas.theme.warning]],
        'centre',
      );
  }

  update(canvas: Canvas): void {
    const { scene, stale } = this;
    // A key may have scrolled the standings.
    if (this.client.match.isOver) return this.draw(canvas);
    if (this.opponentFrameAlarm.isSet || !stale.opponents) scene.updateFrontPiece();
    else {
      scene.updatePieces(canvas);
      this.stale = { ...this.stale, opponents: false };
    }
    if (stale.figures) scene.updateFigures(canvas);
    this.stale = { ...this.stale, figures: false };
  }

  /** Creates a keyboard controller for each round, which sends the player's handling to the new board. */
  private onBoardChange(): void {
    const { context, client, room } = this;
    const { localSeat } = client;
    this.keyboard = localSeat?.isInPlay()
      ? new KeyboardController(context, localSeat, HANDLING_SETTINGS, false)
      : undefined;
    this.playBindings = [
      ...(this.keyboard?.getBindings(MODERN_KEYS.getEffectiveKeys(context)) ?? []),
      ...room.getBindings(),
    ];
    if (localSeat?.isInPlay()) this.focusBoard(localSeat.seat);
    this.scheduleTick();
  }

  private focusBoard(seat: number): void {
    this.scene.frontSeat = seat;
    this.scene.clear();
    this.context.redraw();
  }

  private onLocalEvents(events: readonly GameEvent[]): void {
    const seat = this.client.localSeat?.seat ?? 0;
    for (const event of events) this.scene.onEvent({ ...event, seat });
    this.keyboard?.onEvents(events);
    if (events.some(({ type }) => type === 'received')) this.scheduleTick();
    if (events.every(({ type }) => type === 'moved')) this.context.requestUpdate();
    else this.context.redraw();
  }

  private onServerEvents(allEvents: readonly MatchEvent[]): void {
    const { context, client, scene } = this;
    const events = allEvents.filter(
      (event) => !('seat' in event) || event.seat !== client.localSeat?.seat || event.type === 'over',
    );
    for (const event of events) scene.onEvent(event);
    if (events.some((event) => !('seat' in event))) return context.redraw();
    if (events.length === 0) return;
    const needsFullRedraw = events.some(
      (event) => 'seat' in event && event.type !== 'moved' && scene.hasPanel(event.seat),
    );
    this.stale = { ...this.stale, opponents: true, stacks: this.stale.stacks || needsFullRedraw };
    // Each seat draws at its own phase, so that the host never draws every guest's frame at once.
    const phaseMs = ((client.localSeat?.seat ?? 0) * OPPONENT_FRAME_MS) / SEAT_RANGE.max;
    if (!this.opponentFrameAlarm.isSet)
      this.opponentFrameAlarm.set(wrapIndex(phaseMs - context.clock.now(), OPPONENT_FRAME_MS), () =>
        this.stale.stacks ? context.redraw() : context.requestUpdate(),
      );
  }

  /** Schedules a redraw for when the countdown, the clock or the player's garbage meter next changes. */
  private scheduleTick(): void {
    const { context, client } = this;
    const { elapsed, travelTimeLeft } = client.games[this.scene.frontSeat];
    const stepMs = elapsed < 0 || !client.localSeat?.isInPlay() ? COUNTDOWN_STEP_MS : 1000;
    if (client.match.isOver) return this.tickAlarm.clear();
    const ownWaitMs = Math.min(stepMs - wrapIndex(elapsed, stepMs), travelTimeLeft);
    this.tickAlarm.set(client.localSeat?.isInPlay() ? ownWaitMs : stepMs, () => {
      client.localSeat?.catchUp();
      this.stale = { ...this.stale, figures: true };
      if (elapsed < 0) context.redraw();
      else context.requestUpdate();
      this.scheduleTick();
    });
  }
}
