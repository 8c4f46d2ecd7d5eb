// Works out which games belong to one evening. No file names its evening, but each game's seed is derived from the
// previous game's seed, and its ledger counts the earlier games. An evening forks when it is continued on two
// computers.

import { getNextSeed } from '../../../core/Random';
import { isMatchingName, toNameKey } from '../model/LcrSetup';
import type { NameChange } from './NameResolver';

/** The most consecutive records that may be missing without splitting an evening in two. */
const MAX_MISSING_RECORDS = 100;

/** A game's place in its evening. */
export interface GamePlace {
  readonly seed: number;
  readonly gamesBefore: number;
  /** A fingerprint of the ledger before the game. It equals the `fingerprintAfter` of the previous game. */
  readonly fingerprintBefore: string;
}

/** The parts of a recorded game that are needed to find its evening and its renames. */
export interface GameOutline extends GamePlace {
  /** The name of the game's record. */
  readonly id: string;
  readonly startedAt: string;
  readonly finishedAt: string;
  readonly fingerprintAfter: string;
  /** The names on the ledger after the game. A renamed account keeps its position. */
  readonly names: readonly string[];
}

/** A sequence of games in which each game follows the previous game. */
export interface EveningBranch<Game extends GameOutline = GameOutline> {
  /** The game in another branch that this branch's first game follows, if it is on record. */
  readonly parent?: Game;
  readonly games: Game[];
}

/** The games of one evening. The first branch starts the evening, and each further branch is a fork. */
export interface EveningTree<Game extends GameOutline = GameOutline> {
  readonly branches: EveningBranch<Game>[];
}

/** A game, with the branch and the tree that it was added to. */
interface GameNode<Game extends GameOutline> {
  readonly game: Game;
  readonly branch: EveningBranch<Game>;
  readonly tree: EveningTree<Game>;
}

/**
 * Returns whether the seed of `later` is derived from the seed of `earlier`, allowing for missing records between
 * them.
 */
export function isSeedAncestor(earlier: GamePlace, later: GamePlace): boolean {
  const steps = later.gamesBefore - earlier.gamesBefore;
  if (steps < 1 || steps > MAX_MISSING_RECORDS + 1) return false;
  let { seed } = earlier;
  for (let step = 0; step < steps; step++) seed = getNextSeed(seed);
  return seed === later.seed;
}

/** Groups games into evenings, oldest first. */
export function buildEveningTrees<Game extends GameOutline>(games: readonly Game[]): EveningTree<Game>[] {
  const trees: EveningTree<Game>[] = [];
  const nodes: GameNode<Game>[] = [];
  const byNextSeed = new Map<number, GameNode<Game>[]>();
  const add = (
    game: Game,
    parent?: GameNode<Game>,
    tree: EveningTree<Game> = parent?.tree ?? { branches: [] },
  ): void => {
    const branch = parent && isLastInBranch(parent) ? parent.branch : { parent: parent?.game, games: [] };
    if (tree.branches.length === 0) trees.push(tree);
    if (branch.games.length === 0) tree.branches.push(branch);
    branch.games.push(game);
    const [node, seed] = [{ game, branch, tree }, getNextSeed(game.seed)];
    nodes.push(node);
    if (!byNextSeed.get(seed)?.push(node)) byNextSeed.set(seed, [node]);
  };
  // Evenings that were started with the same --seed share all their seeds, so the ledger tells them apart.
  const findParent = (game: Game): GameNode<Game> | undefined =>
    findLatest(
      byNextSeed.get(game.seed) ?? [],
      ({ fingerprintAfter }) => fingerprintAfter === game.fingerprintBefore,
    );

  const orphans: Game[] = [];
  for (const game of sortAndDeduplicate(games)) {
    const parent = game.gamesBefore > 0 ? findParent(game) : undefined;
    if (parent || game.gamesBefore === 0) add(game, parent);
    else orphans.push(game);
  }
  // The record before each orphan is lost, or was dated later by another computer's clock.
  for (const game of orphans.sort((a, b) => a.gamesBefore - b.gamesBefore)) {
    const parent = findParent(game);
    const sibling = parent ? undefined : nodes.findLast((node) => isSamePlace(node.game, game));
    if (sibling) add(game, undefined, sibling.tree);
    else add(game, parent ?? findLatest(nodes, (earlier) => isSeedAncestor(earlier, game)));
  }
  return trees.sort((a, b) => compareByFinishTime(a.branches[0].games[0], b.branches[0].games[0]));
}

/** Sorts games by when they finished, and drops copies of the same record. */
function sortAndDeduplicate<Game extends GameOutline>(games: readonly Game[]): Game[] {
  const sorted = games.toSorted((a, b) => compareByFinishTime(a, b) || a.gamesBefore - b.gamesBefore);
  const getKey = ({ startedAt, seed, gamesBefore }: Game): string => `${startedAt} ${seed} ${gamesBefore}`;
  return [...new Map(sorted.map((game) => [getKey(game), game])).values()];
}

export function compareByFinishTime({ finishedAt: a }: GameOutline, { finishedAt: b }: GameOutline): number {
  return a < b ? -1 : Number(a > b);
}

function isLastInBranch({ game, branch }: GameNode<GameOutline>): boolean {
  return branch.games.at(-1) === game;
}

function isSamePlace(a: GamePlace, b: GamePlace): boolean {
  return a.seed === b.seed && a.gamesBefore === b.gamesBefore && a.fingerprintBefore === b.fingerprintBefore;
}

/**
 * Finds the latest matching game. A game that ends its branch is preferred, because following any other game makes a
 * fork.
 */
function findLatest<Game extends GameOutline>(
  nodes: readonly GameNode<Game>[],
  matches: (game: Game) => boolean,
): GameNode<Game> | undefined {
  return (
    nodes.findLast((node) => isLastInBranch(node) && matches(node.game)) ??
    nodes.findLast(({ game }) => matches(game))
  );
}

/** Returns the names on the ledger at the end of a branch. */
export function getFinalNames({ games }: EveningBranch): readonly string[] {
  return games[games.length - 1].names;
}

/**
 * Returns the renames that were made between games. Two names that have ever shared a ledger are two people, so a
 * rename between them is left out.
 */
export function findRenames(trees: readonly EveningTree[]): NameChange[] {
  const allBranches = trees.flatMap(({ branches }) => branches);
  const changes = allBranches.flatMap(({ parent, games }) =>
    games.flatMap(({ names, startedAt: at }, index) =>
      ((index > 0 ? games[index - 1] : parent)?.names ?? []).flatMap((from, position) => {
        const to = names.at(position) ?? from;
        return from === to || isMatchingName(from, to) ? [] : [{ at, from, to }];
      }),
    ),
  );
  if (changes.length === 0) return [];
  const ledgers = allBranches.map((branch) => new Set(getFinalNames(branch).map(toNameKey)));
  const haveSharedLedger = (a: string, b: string): boolean =>
    ledgers.some((names) => names.has(a) && names.has(b));
  return changes.filter(({ from, to }) => !haveSharedLedger(toNameKey(from), toNameKey(to)));
}
