// Works out which games belong to one evening. No file names its evening, but each game's seed follows from the one
// before, and its ledger counts the earlier games. An evening forks when it is continued on two computers.

import { getNextSeed } from '../../../core/Random';
import { toNameKey } from '../model/LcrSetup';
import { isSameName, type NameChange } from './People';

/** How many records in a row may be missing from an evening that still counts as one. */
const LONGEST_GAP = 100;

/** A game's place in its evening. */
export interface GamePlace {
  readonly seed: number;
  readonly gamesBefore: number;
  /** Stands for the ledger before the game. It equals the `after` of the game that this one follows. */
  readonly before: string;
}

/** As much of a recorded game as is needed to find its evening and its renames. */
export interface GameOutline extends GamePlace {
  /** The name of its record. */
  readonly id: string;
  readonly startedAt: string;
  readonly finishedAt: string;
  readonly after: string;
  /** The names on the ledger after the game. An account keeps its place through a rename. */
  readonly names: readonly string[];
}

/** Games that each follow the one before. */
export interface Branch<Game extends GameOutline = GameOutline> {
  /** The game of another branch that the first one follows, if that is on record. */
  readonly parent?: Game;
  readonly games: Game[];
}

/** One evening. Its first branch begins it, and each further branch is a fork. */
export interface Lineage<Game extends GameOutline = GameOutline> {
  readonly branches: Branch<Game>[];
}

/** A game, and where it has been put. */
interface Link<Game extends GameOutline> {
  readonly game: Game;
  readonly branch: Branch<Game>;
  readonly lineage: Lineage<Game>;
}

export function leadsTo(earlier: GamePlace, later: GamePlace): boolean {
  const steps = later.gamesBefore - earlier.gamesBefore;
  if (steps < 1 || steps > LONGEST_GAP + 1) return false;
  let { seed } = earlier;
  for (let step = 0; step < steps; step++) seed = getNextSeed(seed);
  return seed === later.seed;
}

/** Groups games into evenings, oldest first. */
export function findLineages<Game extends GameOutline>(games: readonly Game[]): Lineage<Game>[] {
  const lineages: Lineage<Game>[] = [];
  const links: Link<Game>[] = [];
  const byNextSeed = new Map<number, Link<Game>[]>();
  const add = (
    game: Game,
    parent?: Link<Game>,
    lineage: Lineage<Game> = parent?.lineage ?? { branches: [] },
  ): void => {
    const branch = parent && isLast(parent) ? parent.branch : { parent: parent?.game, games: [] };
    if (lineage.branches.length === 0) lineages.push(lineage);
    if (branch.games.length === 0) lineage.branches.push(branch);
    branch.games.push(game);
    const [link, seed] = [{ game, branch, lineage }, getNextSeed(game.seed)];
    links.push(link);
    if (!byNextSeed.get(seed)?.push(link)) byNextSeed.set(seed, [link]);
  };
  // Evenings begun with one --seed share all their seeds, so the ledger decides between them.
  const parentOf = (game: Game): Link<Game> | undefined =>
    findLatest(byNextSeed.get(game.seed) ?? [], ({ after }) => after === game.before);

  const orphans: Game[] = [];
  for (const game of inOrder(games)) {
    const parent = game.gamesBefore > 0 ? parentOf(game) : undefined;
    if (parent || game.gamesBefore === 0) add(game, parent);
    else orphans.push(game);
  }
  // The record before each of these is lost, or was dated later by another computer's clock.
  for (const game of orphans.sort((a, b) => a.gamesBefore - b.gamesBefore)) {
    const parent = parentOf(game);
    const sibling = parent ? undefined : links.findLast((link) => isSamePlace(link.game, game));
    if (sibling) add(game, undefined, sibling.lineage);
    else add(game, parent ?? findLatest(links, (earlier) => leadsTo(earlier, game)));
  }
  return lineages.sort((a, b) => byFinish(a.branches[0].games[0], b.branches[0].games[0]));
}

/** Sorts games by when they finished. A copy of a record is the same game. */
function inOrder<Game extends GameOutline>(games: readonly Game[]): Game[] {
  const sorted = games.toSorted((a, b) => byFinish(a, b) || a.gamesBefore - b.gamesBefore);
  const keyOf = ({ startedAt, seed, gamesBefore }: Game): string => `${startedAt} ${seed} ${gamesBefore}`;
  return [...new Map(sorted.map((game) => [keyOf(game), game])).values()];
}

export function byFinish({ finishedAt: a }: GameOutline, { finishedAt: b }: GameOutline): number {
  return a < b ? -1 : Number(a > b);
}

function isLast({ game, branch }: Link<GameOutline>): boolean {
  return branch.games.at(-1) === game;
}

function isSamePlace(a: GamePlace, b: GamePlace): boolean {
  return a.seed === b.seed && a.gamesBefore === b.gamesBefore && a.before === b.before;
}

/** Finds the latest game that fits. One that ends its branch is preferred, since following any other is a fork. */
function findLatest<Game extends GameOutline>(
  links: readonly Link<Game>[],
  fits: (game: Game) => boolean,
): Link<Game> | undefined {
  return (
    links.findLast((link) => isLast(link) && fits(link.game)) ?? links.findLast(({ game }) => fits(game))
  );
}

/** Returns the names on the ledger at the end of a branch. */
export function lastNamesOf({ games }: Branch): readonly string[] {
  return games[games.length - 1].names;
}

/** The renames made between games. Names that have ever shared a ledger are two people, and are left out. */
export function renamesIn(lineages: readonly Lineage[]): NameChange[] {
  const all = lineages.flatMap(({ branches }) => branches);
  const changes = all.flatMap(({ parent, games }) =>
    games.flatMap(({ names, startedAt: at }, index) =>
      ((index > 0 ? games[index - 1] : parent)?.names ?? []).flatMap((from, place) => {
        const to = names.at(place) ?? from;
        return from === to || isSameName(from, to) ? [] : [{ at, from, to }];
      }),
    ),
  );
  if (changes.length === 0) return [];
  const ledgers = all.map((branch) => new Set(lastNamesOf(branch).map(toNameKey)));
  const haveMet = (a: string, b: string): boolean => ledgers.some((names) => names.has(a) && names.has(b));
  return changes.filter(({ from, to }) => !haveMet(toNameKey(from), toNameKey(to)));
}
