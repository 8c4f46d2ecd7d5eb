import { Alarm } from '../../core/clock';
import type { Replay } from '../../core/GameType';
import { clamp } from '../../core/numbers';
import { formatBar, formatStopwatch } from '../../text/format';
import { type Binding, bindKeys, defineKey, type KeyHandler, withoutRepeat } from '../../ui/bindings';
import { type Canvas, getLineWidth, type Span } from '../../ui/Canvas';
import { centreRect, type Rect, type Size, splitCols, splitRows } from '../../ui/Rect';
import type { AppContext, View } from '../../ui/View';
import type { GameScreens, ReplayPane } from '../GameModule';

export const REPLAY_KEYS = [
  withoutRepeat(defineKey('pause', 'space p', 'Pause or play', 'pause')),
  defineKey('stepBack', 'left', 'One step back', 'step'),
  defineKey('stepOn', 'right', 'One step on', 'step'),
  defineKey('takeOver', 'enter t', 'Take over from here', 'take over'),
  defineKey('faster', 'up + =', 'Faster', 'speed'),
  defineKey('slower', 'down -', 'Slower', 'speed'),
  defineKey('seekBack', '[ pageup', 'Ten seconds back', 'seek'),
  defineKey('seekOn', '] pagedown', 'Ten seconds on', 'seek'),
  defineKey('start', 'home', 'To the start'),
  defineKey('end', 'end', 'To the end'),
  defineKey('tenth', '0 1 2 3 4 5 6 7 8 9', 'To that tenth'),
];

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];
const SEEK_MS = 10_000;
const MIN_FRAME_MS = 16;
/** Frames come at least this often, so that the clock on screen runs while nothing else changes. */
const MAX_FRAME_MS = 200;
/** A longer stretch of the replay in which nothing changes is shortened to this. */
const MAX_IDLE_MS = 2000;

/** Plays back whatever a `ReplayPane` draws. This view controls the time. */
export class PlaybackView implements View {
  private readonly alarm: Alarm;
  private speedIndex: number = SPEEDS.indexOf(1);

  constructor(
    protected readonly context: AppContext,
    protected readonly pane: ReplayPane,
  ) {
    this.alarm = new Alarm(context.clock);
    this.play();
  }

  get minimumSize(): Size | undefined {
    return this.pane.minimumSize;
  }

  onHide(): void {
    this.alarm.clear();
  }

  onClose(): void {
    this.alarm.clear();
    this.pane.close();
  }

  getHelp(): { title: string; text: string[] } {
    const step = `A step is one ${this.pane.stepName}. A click on the bar seeks there.`;
    return { title: 'Replay', text: [step] };
  }

  getBindings(): Binding[] {
    const { playback } = this.pane;
    const replayBindings = bindKeys(REPLAY_KEYS, {
      pause: () => (this.alarm.isSet ? this.alarm.clear() : this.play()),
      stepBack: () => this.step(-1),
      stepOn: () => this.step(1),
      faster: () => this.changeSpeed(1),
      slower: () => this.changeSpeed(-1),
      seekBack: () => this.seek(playback.cursor.time - SEEK_MS),
      seekOn: () => this.seek(playback.cursor.time + SEEK_MS),
      takeOver: this.getTakeOverHandler(),
      start: () => this.rewind(),
      end: () => this.seek(Infinity),
      tenth: ({ name }) => this.seek((playback.end.time * Number(name)) / 10),
    });
    const bindings = replayBindings.map((binding) =>
      binding.id === 'pause' && !this.alarm.isSet ? { ...binding, hint: 'play' } : binding,
    );
    return bindings.toSpliced(
      bindings.findIndex(({ id }) => id === 'seekBack'),
      0,
      ...(this.pane.getBindings?.() ?? []),
    );
  }

  draw(canvas: Canvas): void {
    const [gameArea, progressRow] = splitRows(canvas.area, -1);
    this.pane.draw(canvas, gameArea);
    this.drawProgress(canvas, centreRect(progressRow, 78, 1));
  }

  /** Returns what taking over does, or false if that is not possible now. */
  protected getTakeOverHandler(): KeyHandler | false {
    return false;
  }

  private drawProgress(canvas: Canvas, row: Rect): void {
    const { theme } = canvas;
    const { cursor, end, isAtEnd } = this.pane.playback;
    const state = isAtEnd ? 'Ended ' : this.alarm.isSet ? 'Replay' : 'Paused';
    const times: Span[] = [` ${formatStopwatch(cursor.time, 1)} / ${formatStopwatch(end.time, 1)}`];
    const [status, rest] = splitCols(row, 13);
    const [track, timeArea] = splitCols(rest, -getLineWidth(times));
    const [done, remaining] = formatBar(isAtEnd ? 1 : cursor.time / Math.max(1, end.time), track.width, '━─');
    canvas.write(status, [
      [state, theme.strong],
      [` ×${SPEEDS[this.speedIndex]}`, theme.dim],
    ]);
    canvas.write(track, [
      [done, theme.accent],
      [remaining, theme.border],
    ]);
    canvas.write(timeArea, times);
    for (let col = 0; col < track.width; col++) {
      canvas.onClick({ ...track, x: track.x + col, width: 1 }, () =>
        this.seek((end.time * col) / (track.width - 1)),
      );
    }
  }

  private play(): void {
    if (this.pane.playback.isAtEnd) this.rewind();
    this.scheduleFrame();
  }

  private scheduleFrame(): void {
    const { clock } = this.context;
    const { playback } = this.pane;
    if (playback.isAtEnd) return this.alarm.clear();
    const startTime = clock.now();
    const wait = (playback.nextChangeTime - playback.cursor.time) / SPEEDS[this.speedIndex];
    this.alarm.set(clamp(wait, MIN_FRAME_MS, MAX_FRAME_MS), () => {
      const reached = playback.cursor.time + Math.round((clock.now() - startTime) * SPEEDS[this.speedIndex]);
      this.pane.onPlaybackMoved(
        playback.seek(Math.max(reached, playback.nextChangeTime - MAX_IDLE_MS)),
        false,
      );
      this.scheduleFrame();
      this.context.redraw();
    });
  }

  private changeSpeed(delta: number): void {
    this.speedIndex = clamp(this.speedIndex + delta, 0, SPEEDS.length - 1);
  }

  private step(direction: 1 | -1): void {
    this.alarm.clear();
    this.pane.onPlaybackMoved(this.pane.playback.step(direction), direction < 0);
  }

  private seek(ms: number): void {
    this.pane.playback.seek(ms);
    this.pane.onPlaybackMoved([], true);
  }

  private rewind(): void {
    const { playback } = this.pane;
    playback.goTo(playback.milestones[0]);
    this.pane.onPlaybackMoved([], true);
  }
}

/** Plays the replay of any game of ours, and lets the player take over from it. */
export class ReplayView extends PlaybackView {
  constructor(
    context: AppContext,
    private readonly screens: GameScreens,
    private readonly replay: Replay,
  ) {
    super(context, screens.createReplayPane(context, replay));
  }

  override getHelp(): { title: string; text: string[] } {
    const { title, text } = super.getHelp();
    const takeOver = 'Taking over starts a game of your own from this moment. It never counts as a best.';
    return { title, text: [...text, takeOver] };
  }

  protected override getTakeOverHandler(): KeyHandler | false {
    const { gameType, setup } = this.replay;
    return !this.pane.playback.model.isOver && !gameType.isWatchOnly?.(setup) && (() => this.takeOver());
  }

  private takeOver(): void {
    const { context, replay } = this;
    const newGame = {
      ...context.store.createReplay(replay.gameType, replay.setup),
      rulesVersion: replay.rulesVersion,
    };
    context.open(
      this.screens.createResumedView(context, {
        ...newGame,
        practice: true,
        log: this.pane.playback.playedLog,
      }),
    );
  }
}
