import type { Setting } from '../core/Setting';
import type { Keymap } from './Keymap';
import type { ViewContext } from './View';

export interface Caveat {
  readonly settings: readonly Setting[];
  readonly brief: string;
  readonly detail: string;
}

/** A game's part of the settings screen. */
export interface GameSettings {
  readonly title: string;
  readonly settings: readonly Setting[];
  readonly keymaps: readonly Keymap[];
  /** Why some of its settings have no effect here, if that is so. */
  caveat?(context: ViewContext): Caveat | undefined;
}
