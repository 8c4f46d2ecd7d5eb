import { Alarm } from '../../core/clock';
import type { Replay } from '../../core/GameType';
import { clamp } from '../../core/numbers';
import { formatBar, formatStopwatch } from '../../text/format';
import { type Binding, bindKeys, defineKey, withoutRepeat } from '../../ui/bindings';
import { type Canvas, getLineWidth, type Span } from '../../ui/Canvas';
import { centreRect, type Rect, type Size, splitCols, splitRows } from '../../ui/Rect';
import type { AppContext, View } from '../../ui/View';
import type { GameScreens, ReplayPane } from '../GameEntry';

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
const SEEK = 10_000;
const SHORTEST_FRAME = 16;
/** The clock on screen still moves while nothing else does. */
const LONGEST_FRAME = 200;
/** A wait longer than this, with nothing to see, is cut short. */
const LONGEST_LULL = 2000;

/** Plays any game's replay: the game draws, and this keeps the time. */
export class ReplayView implements View {
  private readonly pane: ReplayPane;
  private readonly alarm: Alarm;
  private speed: number = SPEEDS.indexOf(1);

  constructor(
    private readonly context: AppContext,
    private readonly screens: GameScreens,
    private readonly replay: Replay,
  ) {
    this.pane = screens.spectate(context, replay);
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
    return {
      title: 'Replay',
      text: [step, 'Taking over starts a game of your own from this moment. It never counts as a best.'],
    };
  }

  getBindings(): Binding[] {
    const { playback } = this.pane;
    const own = bindKeys(REPLAY_KEYS, {
      pause: () => (this.alarm.isSet ? this.alarm.clear() : this.play()),
      stepBack: () => this.step(-1),
      stepOn: () => this.step(1),
      faster: () => this.changeSpeed(1),
      slower: () => this.changeSpeed(-1),
      seekBack: () => this.seek(playback.cursor.time - SEEK),
      seekOn: () => this.seek(playback.cursor.time + SEEK),
      takeOver:
        !playback.model.isOver &&
        !this.replay.gameType.isWatchOnly?.(this.replay.setup) &&
        (() => this.takeOver()),
      start: () => this.rewind(),
      end: () => this.seek(Infinity),
      tenth: ({ name }) => this.seek((playback.end.time * Number(name)) / 10),
    });
    const named = own.map((one) =>
      one.id === 'pause' && !this.alarm.isSet ? { ...one, hint: 'play' } : one,
    );
    return named.toSpliced(
      named.findIndex(({ id }) => id === 'seekBack'),
      0,
      ...(this.pane.bindings?.() ?? []),
    );
  }

  draw(canvas: Canvas): void {
    const [stage, strip] = splitRows(canvas.area, -1);
    this.pane.draw(canvas, stage);
    this.drawProgress(canvas, centreRect(strip, 78, 1));
  }

  private drawProgress(canvas: Canvas, row: Rect): void {
    const { theme } = canvas;
    const { cursor, end, isAtEnd } = this.pane.playback;
    const state = isAtEnd ? 'Ended ' : this.alarm.isSet ? 'Replay' : 'Paused';
    const times: Span[] = [` ${formatStopwatch(cursor.time, 1)} / ${formatStopwatch(end.time, 1)}`];
    const [status, rest] = splitCols(row, 13);
    const [track, clock] = splitCols(rest, -getLineWidth(times));
    const [done, left] = formatBar(isAtEnd ? 1 : cursor.time / Math.max(1, end.time), track.width, '━─');
    canvas.write(status, [
      [state, theme.strong],
      [` ×${SPEEDS[this.speed]}`, theme.dim],
    ]);
    canvas.write(track, [
      [done, theme.accent],
      [left, theme.border],
    ]);
    canvas.write(clock, times);
    for (let col = 0; col < track.width; col++) {
      canvas.onClick({ ...track, x: track.x + col, width: 1 }, () =>
        this.seek((end.time * col) / (track.width - 1)),
      );
    }
  }

  private play(): void {
    if (this.pane.playback.isAtEnd) this.rewind();
    this.schedule();
  }

  private schedule(): void {
    const { clock } = this.context;
    const { playback } = this.pane;
    if (playback.isAtEnd) return this.alarm.clear();
    const from = clock.now();
    const wait = (playback.nextChangeTime - playback.cursor.time) / SPEEDS[this.speed];
    this.alarm.set(clamp(wait, SHORTEST_FRAME, LONGEST_FRAME), () => {
      const reached = playback.cursor.time + Math.round((clock.now() - from) * SPEEDS[this.speed]);
      this.pane.follow(playback.seek(Math.max(reached, playback.nextChangeTime - LONGEST_LULL)), false);
      this.schedule();
      this.context.redraw();
    });
  }

  private changeSpeed(by: number): void {
    this.speed = clamp(this.speed + by, 0, SPEEDS.length - 1);
  }

  private step(direction: 1 | -1): void {
    this.alarm.clear();
    this.pane.follow(this.pane.playback.step(direction), direction < 0);
  }

  private seek(ms: number): void {
    this.pane.playback.seek(ms);
    this.pane.follow([], true);
  }

  private rewind(): void {
    const { playback } = this.pane;
    playback.goTo(playback.milestones[0]);
    this.pane.follow([], true);
  }

  private takeOver(): void {
    const { context, replay } = this;
    const fresh = {
      ...context.store.createReplay(replay.gameType, replay.setup),
      rulesVersion: replay.rulesVersion,
    };
    context.open(
      this.screens.resume(context, { ...fresh, practice: true, log: this.pane.playback.playedLog }),
    );
  }
}
