// Opens the review of a TETR.IO match, and finds out whose review it should be.

import { type AppContext, catchInputError, type View } from '../../../../ui/View';
import { Dialog } from '../../../../ui/widgets/Dialog';
import { createTetrioReviewSource } from '../../review/tetrioInput';
import { ReviewView } from '../../review/ui/ReviewView';
import type { SimulatedGame } from '../../tetrio/simulateGame';
import { getPlayerIndex, type TetrioMatch } from '../../tetrio/TetrioMatch';
import { TetrioProfile } from '../TetrioProfile';

/** The most names that fit in a question on the smallest screen. */
const MAX_NAME_CHOICES = 10;

export interface SimulatedMatch {
  readonly match: TetrioMatch;
  readonly games: readonly SimulatedGame[];
}

/** Creates the review of the player `name`. The mistakes of `ownName` go to Puzzles and Records. */
export function createMatchReview(
  context: AppContext,
  { match, games }: SimulatedMatch,
  { name, round, ownName }: { name: string; round?: number; ownName?: string },
): View {
  const source = createTetrioReviewSource(match, games, ownName);
  const player = getPlayerIndex(match, name);
  const profile = new TetrioProfile(context.store.folder);
  return new ReviewView(context, source, { player, round }, (target, mistakes) =>
    profile.addReview(match.id, ownName ?? name, target, mistakes),
  );
}

/**
 * Creates the question of which of `names` the user is, and remembers the answer. `onAnswer` gets undefined if they are
 * none of them.
 */
export function createNameQuestion(
  context: AppContext,
  names: readonly string[],
  matches: readonly Pick<TetrioMatch, 'players'>[],
  onAnswer: (name: string | undefined) => void,
): Dialog {
  const answer = (name: string): void => {
    catchInputError(context, () => new TetrioProfile(context.store.folder).rememberName(name, matches));
    onAnswer(name);
  };
  return new Dialog(
    context,
    'Which player are you?',
    ['Your answer is remembered. Only your games make puzzles and figures.'],
    [
      ...names.slice(0, MAX_NAME_CHOICES).map((name) => ({ label: name, run: () => answer(name) })),
      { label: names.length > 1 ? 'None of them' : 'Somebody else', run: () => onAnswer(undefined) },
    ],
  );
}

/** Creates the question that comes before the review of a match in which the user is not known. */
export function createPlayerQuestion(context: AppContext, simulated: SimulatedMatch, round?: number): View {
  const { match } = simulated;
  const names = match.players.map(({ name }) => name);
  const review = (name: string, ownName?: string): void =>
    context.open(createMatchReview(context, simulated, { name, round, ownName }));
  const choices = names.slice(0, MAX_NAME_CHOICES).map((name) => ({ label: name, run: () => review(name) }));
  const question = createNameQuestion(context, names, [match], (name) =>
    name === undefined ? context.open(new Dialog(context, 'Review whom?', [], choices)) : review(name, name),
  );
  question.isOverlay = false;
  return question;
}
