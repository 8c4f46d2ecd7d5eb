/**
 * The interface of every game's model. A model is pure: time arrives through `advanceTo` and randomness through its
 * seed, so a game is fully described by its setup and its timed commands.
 */
export interface Model<Command = unknown, Event = unknown, Snapshot = unknown> {
  /** Applies a command at the current game time, and returns the events that it caused. */
  apply(command: Command): Event[];
  /**
   * Runs everything that is due up to and including `ms`, and returns the events. The outcome is the same however the
   * time is divided between calls.
   */
  advanceTo(ms: number): Event[];
  /** The game time at which something next happens without a command, if anything will. */
  readonly nextDue: number | undefined;
  readonly isOver: boolean;
  /** What pauses the game. If this is absent, both a stall and a loss of focus pause it. */
  readonly pausing?: PausePolicy;
  /** Returns plain data from which `restore` rebuilds the game on a model with the same setup. */
  snapshot(): Snapshot;
  restore(snapshot: Snapshot): void;
}

/** Says which interruptions pause a game. A game that other people are playing too cannot be paused. */
export interface PausePolicy {
  /** Whether the game's clock stops while the process is frozen. */
  readonly onStall: boolean;
  /** Whether the game pauses when the terminal loses the focus. */
  readonly onFocusLost: boolean;
}

export type CommandOf<M extends Model> = Parameters<M['apply']>[0];
export type EventOf<M extends Model> = ReturnType<M['apply']>[number];

/** One line of a game's log: a command with its time, or only a time that play is known to have reached. */
export type LogEntry<Command = unknown> = readonly [ms: number, command?: Command];

/** Advances a model to an entry's time, applies the entry's command if it has one, and returns the events. */
export function playEntry<M extends Model>(model: M, [ms, command]: LogEntry<CommandOf<M>>): EventOf<M>[] {
  const events = model.advanceTo(ms);
  return command === undefined ? events : [...events, ...model.apply(command)];
}
