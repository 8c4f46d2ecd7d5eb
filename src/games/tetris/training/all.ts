import type { MenuListing } from '../modes/Mode';
import type { Trainer } from './Trainer';

/** What the menu knows of a trainer. The rest loads when it is opened. */
export interface TrainerListing extends MenuListing {
  /** In flags and files. */
  readonly name: string;
  load(): Trainer;
}

function listing(name: string, title: string, blurb: string, load: () => unknown): TrainerListing {
  return { name, title, blurb, place: ['Train', 4], load: () => (load() as { trainer: Trainer }).trainer };
}

/** One line for each trainer, in the order of the menu. Its file exports it as `trainer`. */
export const TRAINERS: readonly TrainerListing[] = [
  listing('opener', 'Openers', 'PCO, TKI, DT and more', () => require('./openers/openerTrainer')),
  listing('pc', 'Perfect clears', 'leave the board empty', () => require('./perfectClearTrainer')),
  listing('puzzle', 'Puzzles', 'spins, digs, your mistakes', () => require('./puzzles/puzzleTrainer')),
  listing('finesse', 'Finesse', 'one piece, fewest keys', () => require('./finesseTrainer')),
];

export function findTrainer(name: string): TrainerListing | undefined {
  return TRAINERS.find((trainer) => trainer.name === name);
}
