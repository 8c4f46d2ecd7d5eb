import type { Key } from '../../../terminal/input';
import type { Binding, KeyDef } from '../../../ui/bindings';
import type { Shell } from '../../../ui/View';
import { type Action, type Command, HELD_ACTIONS, type HeldAction } from '../model/commands';
import type { RuleSet } from '../rules/RuleSet';
import { HANDLING } from '../settings';

/** Turns the player's keys into commands: presses and releases where the terminal has them, and taps elsewhere. */
export class Keyboard {
  private readonly down: Set<HeldAction> = new Set();
  private isPrepared: boolean = false;

  constructor(
    private readonly shell: Shell,
    private readonly rules: RuleSet,
    private readonly send: (command: Command) => void,
    /** A resumed log may end with keys still down. */
    private mayBeDown: boolean,
  ) {}

  get wantsReleases(): boolean {
    return this.rules.name === 'modern';
  }

  bindings(defs: readonly KeyDef[]): Binding[] {
    return defs.flatMap((def) => {
      const action = this.rules.actions.find((one) => one === def.id);
      return action
        ? [{ ...def, press: (key) => this.press(action, key), release: () => this.release(action) }]
        : [];
    });
  }

  releaseAll(): void {
    if (this.mayBeDown) this.send('releaseAll');
    this.mayBeDown = false;
    this.down.clear();
  }

  /** A new round starts with no key down, though the player's fingers have not moved. */
  pressAgain(): void {
    for (const action of this.down) this.send(`+${action}`);
  }

  private press(action: Action, { isRepeat }: Key): void {
    this.prepare();
    const held =
      this.wantsReleases && this.shell.reportsReleases && HELD_ACTIONS.find((one) => one === action);
    if (!held) return isRepeat ? undefined : this.send(action);
    // A repeat of a key not known to be down is one held through a pause.
    if (isRepeat && this.down.has(held)) return;
    this.down.add(held);
    this.mayBeDown = true;
    this.send(`+${held}`);
  }

  private release(action: Action): void {
    const held = HELD_ACTIONS.find((one) => one === action);
    if (held && this.down.delete(held)) this.send(`-${held}`);
  }

  /** Handling is logged with the first key, so that a game nobody touched leaves nothing to resume. */
  private prepare(): void {
    if (this.isPrepared || !this.wantsReleases) return;
    this.isPrepared = true;
    const { settings } = this.shell;
    this.send({
      das: settings.get(HANDLING.das),
      arr: settings.get(HANDLING.arr),
      softDrop: settings.get(HANDLING.softDrop),
    });
  }
}
