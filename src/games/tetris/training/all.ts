import type { MenuListing } from '../modes/Mode';
import type { Trainer } from './Trainer';

/** A trainer's menu entry. The trainer itself is loaded only when it is opened. */
export interface TrainerListing extends MenuListing {
  /** The name that is used in flags and files. */
  readonly name: string;
  load(): Trainer;
}

function createListing(name: string, title: string, blurb: string, load: () => Trainer): TrainerListing {
  return { name, title, blurb, place: ['Train', 4], load };
}

const lazy = {
  opener: () => require('./openers/openerTrainer') as typeof import('./openers/openerTrainer'),
  perfectClear: () => require('./perfectClearTrainer') as typeof import('./perfectClearTrainer'),
  puzzle: () => require('./puzzles/puzzleTrainer') as typeof import('./puzzles/puzzleTrainer'),
  finesse: () => require('./finesseTrainer') as typeof import('./finesseTrainer'),
};

export const PERFECT_CLEAR_LISTING = createListing(
  'pc',
  'Perfect clears',
  'leave the board empty',
  () => lazy.perfectClear().perfectClearTrainer,
);

/** All the trainers, in menu order. */
export const TRAINERS: readonly TrainerListing[] = [
  createListing('opener', 'Openers', 'PCO, TKI, DT and more', () => lazy.opener().openerTrainer),
  PERFECT_CLEAR_LISTING,
  createListing('puzzle', 'Puzzles', 'spins, digs, your mistakes', () => lazy.puzzle().puzzleTrainer),
  createListing('finesse', 'Finesse', 'one piece, fewest keys', () => lazy.finesse().finesseTrainer),
];

export function findTrainer(name: string): TrainerListing | undefined {
  return TRAINERS.find((trainer) => trainer.name === name);
}
