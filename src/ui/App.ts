import type { GameStore } from '../storage/GameStore';
import type { Settings } from '../storage/Settings';
import { BaseApp, type BaseAppOptions } from './BaseApp';
import type { AppContext } from './View';

export interface AppOptions extends BaseAppOptions {
  readonly store: GameStore;
  readonly settings: Settings;
  /** A warning for each conflict copy that a sync program has left in the program's folders. */
  readonly conflictCopies: readonly string[];
  readonly newSeed: () => number;
  readonly isSeeded: boolean;
}

/** The app of the local user. It adds the game store and the settings file to `BaseApp`. */
export class App extends BaseApp implements AppContext {
  declare readonly settings: Settings;
  readonly store: GameStore;
  readonly conflictCopies: readonly string[];
  readonly newSeed: () => number;
  readonly isSeeded: boolean;

  constructor(options: AppOptions) {
    super(options);
    ({ store: this.store, newSeed: this.newSeed, isSeeded: this.isSeeded } = options);
    this.conflictCopies = options.conflictCopies;
    this.store.retryQueue.onWarning = (message) => this.notify(message, 'warning');
    this.store.retryQueue.onChange = () => {
      if (this.isUnsaved) return this.redraw();
      this.showNotice('Saved again.', 'note');
      this.views.at(-1)?.onSaveRecovered?.();
    };
  }

  override get isUnsaved(): boolean {
    return this.store.retryQueue.hasFailures;
  }

  override shutDown(): string[] {
    return [...super.shutDown(), ...this.store.close()];
  }
}
