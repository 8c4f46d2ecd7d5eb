import { formatInteger, formatPercent } from '../../../text/format';
import { type TrainerListing, TRAINERS } from '../training/all';
import { progressFile } from '../training/Logbook';
import { noProgress, type Progress, type Score, solvedIn, weakness } from '../training/progress';

/** A trainer's recent share is of this many tries. */
export const LATELY = 20;

/** How one trainer has been going. */
export interface Report {
  readonly listing: TrainerListing;
  readonly progress: Progress;
}

/** One for each trainer, tried or not. */
export function reportsOf(stored: readonly Progress[]): Report[] {
  return TRAINERS.map((listing) => ({
    listing,
    progress: stored.find(({ name }) => name === listing.name) ?? noProgress(listing.name),
  }));
}

/** Throws an `InputError` if the file is damaged or newer. */
export function readReports(folder: string): Report[] {
  return reportsOf(progressFile(folder).read().trainers);
}

export const REPORT_HEADINGS = ['', 'Tries', 'Solved', `Last ${LATELY}`, 'Streak', 'Best streak'];

export function reportRow({ listing, progress }: Report): string[] {
  const { tries, solved, recent, streak, bestStreak } = progress;
  const shares =
    tries > 0 ? [solved / tries, shareOf(recent)].map((share) => formatPercent(share, 0)) : ['-', '-'];
  return [listing.title, formatInteger(tries), ...shares, formatInteger(streak), formatInteger(bestStreak)];
}

/** The share solved lately, as it stood after the first `count` results. */
export function shareOf(recent: string, count: number = recent.length): number {
  const lately = recent.slice(Math.max(0, count - LATELY), count);
  return solvedIn(lately) / lately.length;
}

export function weakestFirst({ kinds }: Progress): Score[] {
  return kinds.toSorted((a, b) => weakness(b) - weakness(a) || a.tries - b.tries);
}
