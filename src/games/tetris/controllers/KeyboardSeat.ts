import type { Key } from '../../../terminal/keys';
import type { Binding, KeyDef } from '../../../ui/bindings';
import type { ViewContext } from '../../../ui/View';
import { type Action, HELD_ACTIONS, type HeldAction } from '../engine/commands';
import type { GameEvent } from '../engine/events';
import { DROP_GUARD_SETTING, type HandlingSettings } from '../settings';
import type { Place, Seat } from './Seat';

/** How long after a piece has locked by itself a hard drop is taken to have been meant for it. */
const GUARD_TIME = 200;

/** Turns the player's keys into commands: presses and releases where the terminal has them, and taps elsewhere. */
export class KeyboardSeat implements Seat {
  private readonly down: Set<HeldAction> = new Set();
  private isPrepared: boolean = false;
  private isDropping: boolean = false;
  private guardedUntil: number = -Infinity;

  constructor(
    private readonly context: ViewContext,
    private readonly place: Place,
    private readonly handling: HandlingSettings,
    /** A resumed log may end with keys still down. */
    private mayBeDown: boolean,
  ) {}

  /** `side` is what follows an action's name in the ids of this player's keys. */
  bindings(defs: readonly KeyDef[], side: string = ''): Binding[] {
    return defs.flatMap((def) => {
      const action = this.place.game().rules.actions.find((one) => one + side === def.id);
      return action
        ? [{ ...def, press: (key) => this.press(action, key), release: () => this.release(action) }]
        : [];
    });
  }

  hear(events: readonly GameEvent[]): void {
    if (
      !this.isDropping &&
      events.some(({ type }) => type === 'locked') &&
      this.context.settings.get(DROP_GUARD_SETTING)
    )
      this.guardedUntil = this.context.clock.now() + GUARD_TIME;
  }

  stop(): void {
    if (this.mayBeDown) this.place.send('releaseAll');
    this.mayBeDown = false;
    this.down.clear();
  }

  /** After a countdown the game knows of no key that is down, though the player's fingers have not moved. */
  start(): void {
    for (const action of this.down) this.hold(action);
  }

  private get hasHandling(): boolean {
    return this.place.game().rules.hasHandling;
  }

  private press(action: Action, { isRepeat }: Key): void {
    const held =
      this.hasHandling && this.context.reportsReleases && HELD_ACTIONS.find((one) => one === action);
    // A repeat of a key not known to be down is one held through a pause.
    const isRepeated = held ? this.down.has(held) : this.hasHandling || action === 'hardDrop';
    if (isRepeat && isRepeated) return;
    if (held) this.down.add(held);
    if (!this.place.isInPlay()) return;
    if (held) this.hold(held);
    else if (action !== 'hardDrop' || !this.isGuarded) this.tap(action);
  }

  private get isGuarded(): boolean {
    // The lock may be due, and its timer late.
    this.place.catchUp();
    return this.context.clock.now() < this.guardedUntil;
  }

  private tap(action: Action): void {
    this.prepare();
    this.isDropping = action === 'hardDrop';
    this.place.send(action);
    this.isDropping = false;
  }

  private hold(action: HeldAction): void {
    this.prepare();
    this.mayBeDown = true;
    this.place.send(`+${action}`);
  }

  private release(action: Action): void {
    const held = HELD_ACTIONS.find((one) => one === action);
    if (held && this.down.delete(held) && this.mayBeDown) this.place.send(`-${held}`);
  }

  /** Handling is logged with the first key: a log with anything in it would open paused. */
  private prepare(): void {
    if (this.isPrepared || !this.hasHandling) return;
    this.isPrepared = true;
    const { settings } = this.context;
    this.place.send({
      das: settings.get(this.handling.das),
      arr: settings.get(this.handling.arr),
      softDrop: settings.get(this.handling.softDrop),
    });
  }
}
