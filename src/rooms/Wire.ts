import type { ToGuest } from './messages';

/** Carries lines of text to the other end, whole and in order, until it ends. */
export interface Wire {
  /** Whether it reaches another process, and so can go silent. */
  readonly isRemote: boolean;
  /** Whether the other end has yet to take what was sent. */
  readonly isBacklogged: boolean;
  listen(onLine: (line: string) => void, onEnd: () => void): void;
  send(line: string): void;
  /** What has been sent still arrives, if it can. This end hears nothing more. */
  close(): void;
}

export const TOO_LONG = 'A message was too long for the room.';

/** Tells the other end why the wire is about to be closed. */
export function sendBye(wire: Wire, reason: string): void {
  wire.send(JSON.stringify({ type: 'bye', reason } satisfies ToGuest));
}

class MemoryWire implements Wire {
  readonly isRemote = false;
  readonly isBacklogged = false;
  other: MemoryWire | undefined;
  private onLine: ((line: string) => void) | undefined;
  private onEnd: (() => void) | undefined;

  /** `contain` runs whatever this end does on hearing something. */
  constructor(private readonly contain: (action: () => void) => void) {}

  listen(onLine: (line: string) => void, onEnd: () => void): void {
    [this.onLine, this.onEnd] = [onLine, onEnd];
  }

  send(line: string): void {
    const { other } = this;
    other?.soon(() => other.onLine?.(line));
  }

  close(): void {
    const { other } = this;
    other?.soon(() => other.onEnd?.());
    this.other = this.onLine = this.onEnd = undefined;
  }

  /** Never at once, so that neither end is entered while it is speaking. */
  private soon(action: () => void): void {
    queueMicrotask(() => this.contain(action));
  }
}

const plainly = (action: () => void): void => action();

/** Two ends within this process. `contain` keeps a fault at the guest's end from the room's. */
export function wirePair(contain: (action: () => void) => void = plainly): [rooms: Wire, guests: Wire] {
  const [rooms, guests] = [new MemoryWire(plainly), new MemoryWire(contain)];
  [rooms.other, guests.other] = [guests, rooms];
  return [rooms, guests];
}
