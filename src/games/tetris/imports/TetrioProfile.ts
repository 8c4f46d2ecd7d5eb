import { join } from 'node:path';
import * as v from 'valibot';
import { groupBy } from '../../../core/groupBy';
import { sum } from '../../../core/numbers';
import { integerSchema, numberSchema } from '../../../core/schemas';
import { JsonFile } from '../../../storage/JsonFile';
import { getPieceNumber } from '../replays/placements';
import { findNameIndex } from '../replays/scopeFlags';
import type { Mistake } from '../review/findMistakes';
import { isVerified, type ReviewTarget } from '../review/ReviewTarget';
import type { TetrioMatch } from '../tetrio/TetrioMatch';

/** The most reviewed games that are kept. The oldest are dropped. */
const MAX_REVIEWED_GAMES = 2000;

const reviewedGameSchema = v.object({
  match: v.string(),
  round: integerSchema(),
  player: v.string(),
  mistakes: v.array(
    v.object({ piece: integerSchema(), kind: v.string(), cost: numberSchema({ min: 0, max: 1000 }) }),
  ),
});
type ReviewedGame = v.InferOutput<typeof reviewedGameSchema>;

const profileSchema = v.object({
  /** The user's names on TETR.IO, the latest first. */
  names: v.array(v.string()),
  /** The handling that was last offered after an import, so that the same offer is made only once. */
  offeredHandling: v.optional(v.string()),
  reviewed: v.array(reviewedGameSchema),
});
type ProfileContent = v.InferOutput<typeof profileSchema>;

type Players = Pick<TetrioMatch, 'players'>;

/** What each kind of mistake has cost in the reviewed games, in lines of attack. */
export interface MistakeCosts {
  readonly games: number;
  /** The kinds, costliest first. */
  readonly kinds: readonly { readonly kind: string; readonly count: number; readonly cost: number }[];
}

/** Returns the name under which the user played a match, given their names. */
export function findOwnName(ownNames: readonly string[], { players }: Players): string | undefined {
  const names = players.map(({ name }) => name);
  const index = ownNames.map((name) => findNameIndex(names, name)).find((found) => found >= 0);
  return index === undefined ? undefined : names[index];
}

/** What the program remembers of the user's play on TETR.IO: who they are, and what their reviews found. */
export class TetrioProfile {
  private readonly file: JsonFile<ProfileContent>;

  constructor(dataFolder: string) {
    this.file = new JsonFile<ProfileContent>(join(dataFolder, 'tetrio.json'), {
      format: 'lcr-tui tetrio',
      version: 1,
      schema: profileSchema,
      empty: { names: [], reviewed: [] },
    });
  }

  readNames(): readonly string[] {
    return this.file.read().names;
  }

  /** Remembers a name as the user's. Earlier names stay theirs, unless they played against it in one of `matches`. */
  rememberName(name: string, matches: readonly Players[]): void {
    const played = matches.filter((match) => findOwnName([name], match));
    this.file.update((content) => ({
      ...content,
      names: [name, ...content.names.filter((old) => !played.some((match) => findOwnName([old], match)))],
    }));
  }

  /** Notes that a handling is being offered. Returns false if it was also the last to be offered. */
  noteHandlingOffer(handling: string): boolean {
    const isNew = this.file.read().offeredHandling !== handling;
    if (isNew) this.file.update((content) => ({ ...content, offeredHandling: handling }));
    return isNew;
  }

  /**
   * Adds what a review found in its verified games. A game that is reviewed again gains only the mistakes that are new.
   * A race to a finish is left out, because its costs are in pieces.
   */
  addReview(match: string, player: string, target: ReviewTarget, mistakes: readonly Mistake[]): void {
    const { pieces, goal } = target;
    const rounds = new Set(
      pieces.flatMap(({ round = 1 }, index) => (isVerified(target, index) ? round : [])),
    );
    if (goal !== 'attack' || rounds.size === 0) return;
    const games = [...rounds].map((round) => ({
      match,
      round,
      player,
      mistakes: mistakes
        .filter(({ index }) => (pieces[index].round ?? 1) === round)
        .map(({ index, kind, cost }) => ({ piece: getPieceNumber(pieces, index), kind, cost })),
    }));
    this.file.update((content) => ({
      ...content,
      reviewed: games.reduce(withReviewedGame, content.reviewed).slice(-MAX_REVIEWED_GAMES),
    }));
  }

  forgetReviews(match: string): void {
    this.file.update((content) => ({
      ...content,
      reviewed: content.reviewed.filter((game) => game.match !== match),
    }));
  }

  readMistakeCosts(): MistakeCosts {
    const { names, reviewed } = this.file.read();
    const games = reviewed.filter(({ player }) => findNameIndex(names, player) >= 0);
    const mistakes = games.flatMap((game) => game.mistakes);
    const kinds = [...groupBy(mistakes, ({ kind }) => kind)].map(([kind, group]) => ({
      kind,
      count: group.length,
      cost: sum(group.map(({ cost }) => cost)),
    }));
    return { games: games.length, kinds: kinds.sort((a, b) => b.cost - a.cost) };
  }
}

function withReviewedGame(games: ReviewedGame[], game: ReviewedGame): ReviewedGame[] {
  const known = games.find(
    ({ match, round, player }) => match === game.match && round === game.round && player === game.player,
  );
  if (!known) return [...games, game];
  const added = game.mistakes.filter(({ piece }) => !known.mistakes.some((old) => old.piece === piece));
  return games.with(games.indexOf(known), { ...known, mistakes: [...known.mistakes, ...added] });
}
