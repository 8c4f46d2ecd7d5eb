import type { TableController } from '../TableController';

/** Lets phones play at a local table. One instance serves a whole evening, and does nothing until it is shown. */
export interface TablePhones {
  readonly isOn: boolean;
  /** Makes phones show and play this game from now on. */
  follow(controller: TableController): void;
  /** Says that a game's screen has closed. The phones are sent home, unless they follow another game by now. */
  release(controller: TableController): void;
  /** Shows the QR code, and turns phones on if they are off. */
  show(): void;
  turnOff(): void;
  /** Returns `players` with those who have joined by phone, and without those who have asked to sit out. */
  getNextPlayers(players: readonly string[]): readonly string[];
}
