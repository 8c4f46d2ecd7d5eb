import type { Settings } from '../storage/Settings';
import type { Store } from '../storage/Store';
import { BareApp, type BareServices } from './BareApp';
import type { AppContext } from './View';

export interface AppOptions extends BareServices {
  readonly store: Store;
  readonly settings: Settings;
  readonly conflictCopies: readonly string[];
  readonly newSeed: () => number;
  readonly isSeeded: boolean;
}

/** The app of whoever runs the program: it has their games and their settings file. */
export class App extends BareApp implements AppContext {
  declare readonly settings: Settings;
  readonly store: Store;
  readonly conflictCopies: readonly string[];
  readonly newSeed: () => number;
  readonly isSeeded: boolean;

  constructor(services: AppOptions) {
    super(services);
    ({ store: this.store, newSeed: this.newSeed, isSeeded: this.isSeeded } = services);
    this.conflictCopies = services.conflictCopies;
    this.store.backlog.onWarning = (message) => this.notify(message, 'warning');
    this.store.backlog.onChange = () => {
      if (this.isUnsaved) return this.redraw();
      this.announce('Saved again.', 'note');
      this.views.at(-1)?.onSavedLate?.();
    };
  }

  override get isUnsaved(): boolean {
    return this.store.backlog.isBehind;
  }

  override finish(): string[] {
    return [...super.finish(), ...this.store.close()];
  }
}
