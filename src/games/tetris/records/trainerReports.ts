import { formatInteger, formatPercent } from '../../../text/format';
import { type TrainerListing, TRAINERS } from '../training/all';
import {
  countSolved,
  createEmptyProgress,
  getWeakness,
  type TrainerProgress,
  type TrainingScore,
} from '../training/progress';
import { openProgressFile } from '../training/ProgressStore';

/** The number of tries over which a trainer's recent solve rate is measured. */
export const RECENT_TRIES = 20;

/** A trainer and the player's progress in it. */
export interface TrainerReport {
  readonly listing: TrainerListing;
  readonly progress: TrainerProgress;
}

/** Returns a report for every trainer, including those that have not been tried. */
export function createTrainerReports(stored: readonly TrainerProgress[]): TrainerReport[] {
  return TRAINERS.map((listing) => ({
    listing,
    progress: stored.find(({ name }) => name === listing.name) ?? createEmptyProgress(listing.name),
  }));
}

/**
 * Reads the reports from training.json. Throws an `InputError` if the file is damaged or comes from a newer version.
 */
export function readTrainerReports(folder: string): TrainerReport[] {
  return createTrainerReports(openProgressFile(folder).read().trainers);
}

export const TRAINER_REPORT_HEADINGS = [
  '',
  'Tries',
  'Solved',
  `Last ${RECENT_TRIES}`,
  'Streak',
  'Best streak',
];

export function formatTrainerReport({ listing, progress }: TrainerReport): string[] {
  const { tries, solved, recent, streak, bestStreak } = progress;
  const rates =
    tries > 0
      ? [solved / tries, getRecentSolveRate(recent)].map((rate) => formatPercent(rate, 0))
      : ['-', '-'];
  return [listing.title, formatInteger(tries), ...rates, formatInteger(streak), formatInteger(bestStreak)];
}

/** Returns the recent solve rate, from 0 to 1, as it was after the first `count` results. */
export function getRecentSolveRate(recent: string, count: number = recent.length): number {
  const latest = recent.slice(Math.max(0, count - RECENT_TRIES), count);
  return countSolved(latest) / latest.length;
}

/** Returns the score for each kind of exercise, weakest first. */
export function getKindsByWeakness({ kinds }: TrainerProgress): TrainingScore[] {
  return kinds.toSorted((a, b) => getWeakness(b) - getWeakness(a) || a.tries - b.tries);
}
