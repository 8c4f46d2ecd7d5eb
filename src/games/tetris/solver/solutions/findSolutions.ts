import { InputError } from '../../../../core/errors';
import { checkMemory } from '../../../../core/memory';
import { formatCount, formatInteger } from '../../../../text/format';
import type { PieceType } from '../../engine/geometry';
import { hasHold } from '../../engine/rules/RuleSet';
import { getMaskBelow, toBitboard } from '../../movegen/Bitboard';
import type { Placement } from '../../movegen/placement';
import { checkQueueCount, type ClearProblem } from '../ClearProblem';
import type { QueuePatternList } from '../QueuePatternList';
import { findSetCover } from '../setCover/findSetCover';
import { type BitSet, countMembers, hasMember, listMembers, uniteBitSets } from './bitSet';
import { LockChecker } from './LockChecker';
import { QueueIndex } from './QueueIndex';
import { TiledStack } from './TiledStack';
import { causesDeadlock, findMarkedCells, listTiles, type Tile } from './tiles';
import { TilingSearch } from './TilingSearch';

export const MAX_SOLUTION_QUEUES = 250_000;
const MAX_TILINGS = 1_000_000;
/** The higher limit for a few queues, which give up on most tilings early. It fits one queue on four empty rows. */
const FEW_QUEUES = { maxQueues: 10, maxTilings: 10_000_000 };
/** The limit on tilings times queues, which bounds both the time and the memory. */
const MAX_PAIRS = 5_000_000_000;

/** One way to fill the board, in any order, with the queues that can play it. */
export interface Solution {
  readonly tiles: readonly Tile[];
  /** The positions of those queues in the list of all queues. */
  readonly queues: BitSet;
  readonly queueCount: number;
}

/** Every solution of a problem, as plain data. */
export interface SolutionList {
  /** All the queues, in alphabetical order. */
  readonly queues: readonly string[];
  /** The queues that no solution covers, in the same order. */
  readonly failing: readonly string[];
  /** The solutions, starting with the one that covers the most queues. */
  readonly solutions: readonly Solution[];
}

/** The fewest solutions that together cover every solvable queue. */
export interface MinimalSet {
  readonly solutions: readonly Solution[];
  /** False if the search reached its limit of work, so that a smaller set may exist. */
  readonly isProved: boolean;
}

/**
 * Finds every solution that some queue can play. `onProgress` receives a fraction from 0 to 1. Throws an `InputError`
 * before the long work starts if the problem is too large.
 */
export function findSolutions(
  { rules, board, lines, saves }: ClearProblem,
  patterns: QueuePatternList,
  onProgress?: (done: number) => void,
): SolutionList {
  const queues = checkQueueCount(patterns, MAX_SOLUTION_QUEUES).listQueues();
  const index = new QueueIndex(queues, hasHold(rules));
  const cells = findMarkedCells(board, lines, '.');
  const tilings = new TilingSearch(cells, listTiles(lines, getMaskBelow(lines)), index);
  checkSize(cells.length / 4, tilings.count, queues.length);

  const bitboard = toBitboard(board);
  const checker = new LockChecker(rules);
  const solutions: Solution[] = [];
  let visited = 0;
  tilings.forEach((tiles, done) => {
    const covered = index.findBuildingQueues(new TiledStack(bitboard, tiles, checker), saves);
    if (covered) solutions.push({ tiles, queues: covered, queueCount: countMembers(covered) });
    if (++visited % 256 === 0) onProgress?.(done);
  }, causesDeadlock);
  const solved = uniteBitSets(
    solutions.map((solution) => solution.queues),
    queues.length,
  );
  return {
    queues,
    failing: queues.filter((_, position) => !hasMember(solved, position)),
    solutions: solutions.sort((a, b) => b.queueCount - a.queueCount),
  };
}

/** Finds a minimal set, in the order of the list. `onProgress` receives the share of the limit of work that is used. */
export function findMinimalSet(
  { queues, solutions }: SolutionList,
  onProgress?: (done: number) => void,
): MinimalSet {
  const choices = queues.map((): number[] => []);
  solutions.forEach((solution, number) => {
    for (const position of listMembers(solution.queues)) choices[position].push(number);
  });
  const { columns, isProved } = findSetCover(
    choices.filter((numbers) => numbers.length > 0),
    { onProgress },
  );
  return { solutions: columns.map((number) => solutions[number]), isProved };
}

/** Returns the placements with which a queue plays a solution. By default that is the first queue that it covers. */
export function getSolutionMoves(
  { rules, board }: ClearProblem,
  { tiles, queues: covered }: Solution,
  queues: readonly string[],
  position: number = listMembers(covered, 1)[0],
): Placement[] {
  const moves = new TiledStack(toBitboard(board), tiles, new LockChecker(rules)).findMoves([
    ...queues[position],
  ] as PieceType[]);
  if (!moves) throw new Error(`The queue ${queues[position]} cannot play that solution.`);
  return moves;
}

function checkSize(pieces: number, tilings: number, queues: number): void {
  const mostTilings = queues <= FEW_QUEUES.maxQueues ? FEW_QUEUES.maxTilings : MAX_TILINGS;
  const limit = Math.min(mostTilings, Math.floor(MAX_PAIRS / queues));
  if (tilings <= limit) return checkMemory((tilings * queues) / 8);
  const ways = Number.isFinite(tilings) ? `${formatInteger(tilings)} ways` : 'more ways than can be counted';
  throw new InputError(
    `That is too large to list: ${formatCount(pieces, 'piece')} fit together in ${ways}, and the limit for ${formatCount(queues, 'queue')} is ${formatInteger(limit)}. Place a piece first, or name more of the queue.`,
  );
}
