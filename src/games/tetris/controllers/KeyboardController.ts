import type { Key } from '../../../terminal/keys';
import type { Binding, KeyDef } from '../../../ui/bindings';
import type { ViewContext } from '../../../ui/View';
import { type Action, type Handling, HELD_ACTIONS, type HeldAction } from '../engine/commands';
import type { GameEvent } from '../engine/events';
import { DROP_GUARD_SETTING, type HandlingSettings, readHandling } from '../settings';
import type { ControlledBoard, Controller } from './Controller';

/** A hard drop this soon after a piece locks by itself is ignored, because it was probably meant for that piece. */
const DROP_GUARD_MS = 200;

/** Turns the player's keys into commands: presses and releases if the terminal has them, and taps otherwise. */
export class KeyboardController implements Controller {
  private readonly keysDown: Set<HeldAction> = new Set();
  private handling: Handling;
  private hasSentHandling: boolean = false;
  private isHardDropping: boolean = false;
  private dropGuardEnd: number = -Infinity;

  constructor(
    private readonly context: ViewContext,
    private readonly board: ControlledBoard,
    private readonly handlingSettings: HandlingSettings,
    /** Whether the game may consider a key to be held. The log of a resumed game can end with keys still down. */
    private gameMayHaveKeysDown: boolean,
  ) {
    this.handling = readHandling(context.settings, handlingSettings);
  }

  /** Returns bindings for the game's actions. This player's key ids are the action's name plus `idSuffix`. */
  getBindings(defs: readonly KeyDef[], idSuffix: string = ''): Binding[] {
    return defs.flatMap((def) => {
      const action = this.board.getGame().rules.actions.find((candidate) => candidate + idSuffix === def.id);
      return action
        ? [{ ...def, press: (key) => this.onPress(action, key), release: () => this.onRelease(action) }]
        : [];
    });
  }

  onEvents(events: readonly GameEvent[]): void {
    if (
      !this.isHardDropping &&
      events.some(({ type }) => type === 'locked') &&
      this.context.settings.get(DROP_GUARD_SETTING)
    )
      this.dropGuardEnd = this.context.clock.now() + DROP_GUARD_MS;
  }

  stop(): void {
    if (this.gameMayHaveKeysDown) this.board.send('releaseAll');
    this.gameMayHaveKeysDown = false;
    this.keysDown.clear();
  }

  /**
   * Applies any handling that was changed during a pause. It also presses the held keys again, because after a
   * countdown the game no longer knows that they are down.
   */
  start(): void {
    this.updateHandling();
    for (const action of this.keysDown) this.sendKeyDown(action);
  }

  private get hasHandling(): boolean {
    return this.board.getGame().rules.hasHandling;
  }

  private onPress(action: Action, { isRepeat }: Key): void {
    const heldAction =
      this.hasHandling &&
      this.context.reportsReleases &&
      HELD_ACTIONS.find((candidate) => candidate === action);
    // A repeat of a key that is not known to be down means that the key was held through a pause.
    const ignoresRepeat = heldAction
      ? this.keysDown.has(heldAction)
      : this.hasHandling || action === 'hardDrop';
    if (isRepeat && ignoresRepeat) return;
    if (heldAction) this.keysDown.add(heldAction);
    if (!this.board.isInPlay()) return;
    if (heldAction) this.sendKeyDown(heldAction);
    else if (action !== 'hardDrop' || !this.isDropGuarded) this.sendTap(action);
  }

  private get isDropGuarded(): boolean {
    // A lock may already be due, if its timer is late.
    this.board.catchUp();
    return this.context.clock.now() < this.dropGuardEnd;
  }

  private sendTap(action: Action): void {
    this.sendHandlingOnce();
    this.isHardDropping = action === 'hardDrop';
    this.board.send(action);
    this.isHardDropping = false;
  }

  private sendKeyDown(action: HeldAction): void {
    this.sendHandlingOnce();
    this.gameMayHaveKeysDown = true;
    this.board.send(`+${action}`);
  }

  private onRelease(action: Action): void {
    const heldAction = HELD_ACTIONS.find((candidate) => candidate === action);
    if (heldAction && this.keysDown.delete(heldAction) && this.gameMayHaveKeysDown)
      this.board.send(`-${heldAction}`);
  }

  /**
   * Sends the handling before the first key. Sending it earlier would open the game paused, since its log would not
   * be empty.
   */
  private sendHandlingOnce(): void {
    if (this.hasSentHandling || !this.hasHandling) return;
    this.hasSentHandling = true;
    this.board.send(this.handling);
  }

  /** Sends the handling again if its settings have changed. */
  private updateHandling(): void {
    const handling = readHandling(this.context.settings, this.handlingSettings);
    // This runs before the first frame, where loading `isDeepStrictEqual` would delay the launch.
    if (JSON.stringify(handling) === JSON.stringify(this.handling)) return;
    this.handling = handling;
    this.hasSentHandling = false;
    this.sendHandlingOnce();
  }
}
