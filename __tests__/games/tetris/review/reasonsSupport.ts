// An independent check of the review's reasons. Both variations are played on the engine, and everything is counted
// from its cells and events, without the review's measures or the bot's weights.
import { sum } from '../../../../src/core/numbers';
import { Random } from '../../../../src/core/Random';
import type { Bot } from '../../../../src/games/tetris/bot/Bot';
import { planWithHeuristics } from '../../../../src/games/tetris/bot/search/HeuristicSearch';
import { createMovePlan, getRootMoves } from '../../../../src/games/tetris/bot/search/RootMove';
import type { LockEvent } from '../../../../src/games/tetris/engine/events';
import type { Game } from '../../../../src/games/tetris/engine/Game';
import { getClearName, isDifficult } from '../../../../src/games/tetris/engine/rules/scoring';
import type { GameState } from '../../../../src/games/tetris/movegen/GameState';
import { findKeysFromSpawn } from '../../../../src/games/tetris/movegen/route';
import { compareMove } from '../../../../src/games/tetris/review/coach';
import { leadsToTopOut } from '../../../../src/games/tetris/review/costs';
import { minimiseHolds } from '../../../../src/games/tetris/review/minimiseHolds';
import { findReason } from '../../../../src/games/tetris/review/reasons';
import { createReviewInput } from '../../../../src/games/tetris/review/replayInput';
import { createRetryGame } from '../../../../src/games/tetris/review/retry';
import { selectReviewTarget } from '../../../../src/games/tetris/review/ReviewTarget';
import type { VariationStep } from '../../../../src/games/tetris/review/Variation';
import { recordBotGame } from '../../../support/botGames';
import { createGameOn, playUntilLock, requireGameState } from '../bot/support';

const MODES = [{ mode: 'zen' }, { mode: 'sprint', lines: 20 }, { mode: 'zen' }, { mode: 'dig', rows: 10 }];
const BASE_ATTACK: Record<string, number> = {
  'perfect clear': 10,
  'T-spin triple': 6,
  'T-spin double': 4,
  tetris: 4,
  'T-spin single': 2,
  ...Object.fromEntries(
    [...'IJLSTZ'].flatMap((kind) => [
      [`${kind}-spin mini double`, 1],
      [`${kind}-spin mini single`, 0],
    ]),
  ),
};

/** A stack as columns of booleans, from the floor up. */
type Columns = boolean[][];

/** A variation as the engine played it. */
export interface PlayedVariation {
  readonly steps: readonly VariationStep[];
  readonly locks: readonly LockEvent[];
  /** The stack before the first piece, and after each piece. */
  readonly stacks: readonly Columns[];
  /** The length of the back-to-back chain before the first piece, and after each piece. */
  readonly chains: readonly number[];
  readonly game: Game;
  readonly rowsDug: number;
}

export interface ReasonCase {
  readonly name: string;
  readonly reason: string;
  readonly cost: number;
  readonly isAttack: boolean;
  readonly played: PlayedVariation;
  readonly better: PlayedVariation;
  /** The better variation as the review shows it. */
  readonly shown: PlayedVariation;
}

const getColumns = (game: Game): Columns =>
  Array.from({ length: 10 }, (_, x) => Array.from({ length: 26 }, (_, y) => !game.grid.isFree(19 - y, x)));
const getHeights = (stack: Columns) => stack.map((column) => column.lastIndexOf(true) + 1);
const getMaxHeight = (stack: Columns) => Math.max(...getHeights(stack));
const getWell = (stack: Columns) => getHeights(stack).indexOf(Math.min(...getHeights(stack)));
const findHoles = (stack: Columns) =>
  stack.flatMap((column, x) =>
    column.flatMap((isFull, y) => (!isFull && column.includes(true, y) ? [{ x, y }] : [])),
  );
const countCover = (stack: Columns) =>
  sum(stack.map((column) => column.slice(column.indexOf(false)).filter(Boolean).length));
const countWellRows = (stack: Columns, well = getWell(stack)) =>
  stack[well].filter(
    (_, y) => y >= getHeights(stack)[well] && stack.every((column, x) => x === well || column[y]),
  ).length;
const getBumpiness = (stack: Columns) =>
  sum(
    getHeights(stack)
      .toSpliced(getWell(stack), 1)
      .map((height, x, all) => Math.abs(height - (all[x + 1] ?? height))),
  );
const getPitDepth = (stack: Columns) =>
  sum(
    getHeights(stack)
      .map((height, x, all) => Math.max(0, Math.min(all[x - 1] ?? 99, all[x + 1] ?? 99) - height - 1))
      .toSpliced(getWell(stack), 1),
  );

function countSealed(stack: Columns) {
  const flooded = stack.map((column) => [...column]);
  const flood = (x: number, y: number) => {
    if (flooded[x]?.[y] !== false) return;
    flooded[x][y] = true;
    for (const step of [-1, 1]) {
      flood(x + step, y);
      flood(x, y + step);
    }
  };
  flood(0, 25);
  return flooded.flat().filter((isFull) => !isFull).length;
}

/** Returns the most lines that the engine clears on this stack for a full T-spin, or for a spin of another piece. */
function getMaxSpinLines(stack: Columns, { game }: PlayedVariation, kind = 'T') {
  const rows = stack[0].map((_, y) => stack.map((column) => (column[y] ? '#' : '.')).join('')).reverse();
  const newGame = () =>
    createGameOn(rows.slice(-getMaxHeight(stack) || 26).join(' '), `${kind}O`, { rules: game.rules.id });
  const state = { ...requireGameState(newGame()), canHold: false };
  const spins = getRootMoves(state)
    .map((rootMove) => createMovePlan(state, rootMove, 0))
    .filter(({ spin }) => spin === (kind === 'T' ? 'full' : 'mini'));
  return Math.max(0, ...spins.map(({ keys }) => playUntilLock(newGame(), keys).clear.lines));
}

/**
 * Returns the holes after the first move, each with whether it was a hole before, and whether the move lies over it.
 */
function findHolesAfterMove({ stacks, locks: [{ rows, cells }] }: PlayedVariation) {
  const levels = stacks[0][0].flatMap((_, y) => (rows.includes(19 - y) ? [] : [y]));
  const old = findHoles(stacks[0]);
  return findHoles(stacks[1]).map(({ x, y }) => ({
    x,
    y,
    isOld: old.some((hole) => hole.x === x && hole.y === levels[y]),
    isUnder: cells.some(({ row, col }) => col === x && !rows.includes(row) && 19 - row > levels[y]),
  }));
}

const findNewHoles = (variation: PlayedVariation) =>
  findHolesAfterMove(variation).filter(({ isOld }) => !isOld);
const findOldHoles = (variation: PlayedVariation) =>
  findHolesAfterMove(variation).filter(({ isOld }) => isOld);
const countHoles = (stack: Columns) => findHoles(stack).length;
const getLockName = ({ clear }: LockEvent) => (clear.perfect ? 'perfect clear' : getClearName(clear));
const countClearsNamed = ({ locks }: PlayedVariation, name: string) =>
  locks.filter((lock) => getLockName(lock) === name).length;
/** Returns the attack that a variation sends, and under TETR.IO's rules also the surge that it has stored at its end. */
export const sumAttack = ({ locks, chains, game }: PlayedVariation) =>
  sum(locks.map(({ attack }) => attack)) + (game.rules.id === 'tetrio' ? Math.max(0, chains.at(-1)! - 1) : 0);

/** Returns whether a sentence is true of `variation`, when the alternative is `other`. */
type Claim = (variation: PlayedVariation, other: PlayedVariation, word: string) => boolean;
type Measure = (stack: Columns, variation: PlayedVariation) => number;

const increases = (measure: Measure) => (variation: PlayedVariation) =>
  measure(variation.stacks[1], variation) > measure(variation.stacks[0], variation);
const decreases = (measure: Measure) => increases((stack, variation) => -measure(stack, variation));
const isGreaterNow = (measure: Measure) => (variation: PlayedVariation, other: PlayedVariation) =>
  measure(variation.stacks[1], variation) > measure(other.stacks[1], other);
const isGreaterLater = (measure: Measure) => (variation: PlayedVariation, other: PlayedVariation) =>
  measure(variation.stacks.at(-1)!, variation) > measure(other.stacks.at(-1)!, other);
const countBurntLines = ({ locks, game }: PlayedVariation) =>
  sum(locks.map(({ clear }) => (isDifficult(game.rules, clear) || clear.perfect ? 0 : clear.lines)));

const CLAIMS: [RegExp, Claim][] = [
  [/covered a hole/, (variation) => findNewHoles(variation).length > 0],
  [/covered more cells/, (variation, other) => findNewHoles(variation).length > findNewHoles(other).length],
  [
    /blocked the well/,
    (variation) =>
      countWellRows(variation.stacks[0]) >= 2 &&
      findNewHoles(variation).some(({ x }) => x === getWell(variation.stacks[0])),
  ],
  [/walled in/, increases(countSealed)],
  [/buried a hole/, (variation) => findOldHoles(variation).some(({ isUnder }) => isUnder)],
  [
    /buried the highest hole/,
    (variation) =>
      findOldHoles(variation).some(({ y, isUnder }, _, all) => isUnder && all.every((hole) => hole.y <= y)),
  ],
  [/get rid of a hole/, (variation) => !decreases(countHoles)(variation)],
  [/missed a line clear/, ({ locks }) => locks[0].clear.lines === 0],
  [
    /missed (?:the finish|a finish in (\d))/,
    ({ game, locks }, _, maxPieces = '1') => game.ending !== 'goal' || locks.length > +maxPieces,
  ],
  [
    /missed an? (.*)\./,
    (variation, other, name) =>
      getLockName(variation.locks[0]) !== name &&
      countClearsNamed(variation, name) < countClearsNamed(other, name),
  ],
  [
    /gave up an? (.*) that was/,
    (variation, other, name) => countClearsNamed(variation, name) < countClearsNamed(other, name),
  ],
  [
    /gave up (\d+) lines? of attack/,
    (variation, other, lines) => sumAttack(other) - sumAttack(variation) === +lines,
  ],
  [
    /spent the T/,
    (variation) =>
      variation.locks[0].kind === 'T' &&
      variation.locks[0].clear.spin === 'none' &&
      getMaxSpinLines(variation.stacks[0], variation) > 0,
  ],
  [
    /spoiled an? (.)-spin slot/,
    (variation, _, kind) => decreases((stack) => getMaxSpinLines(stack, variation, kind))(variation),
  ],
  [
    /passed up an? (.)-spin set-up\./,
    (variation, _, kind) => !increases((stack) => getMaxSpinLines(stack, variation, kind))(variation),
  ],
  [
    /passed up a T-spin set-up a few/,
    isGreaterLater((stack, variation) => -getMaxSpinLines(stack, variation)),
  ],
  [/broke back-to-back\./, ({ chains }) => chains[0] > 0 && chains[1] === 0],
  [/before the surge was charged/, ({ chains }) => chains[0] > 1 && chains[0] < 5 && chains[1] === 0],
  [/released the surge/, ({ chains }) => chains[0] >= 5 && chains[1] === 0],
  [/without back-to-back/, ({ chains }) => chains.at(-1) === 0],
  [/small clears/, (variation, other) => countBurntLines(variation) > countBurntLines(other)],
  [/fewer rows ready/, isGreaterLater((stack) => -countWellRows(stack))],
  [/slower dig/, (variation, other) => variation.rowsDug < other.rowsDug],
  [/leads to more holes/, isGreaterLater(countHoles)],
  [/more blocks on top of holes/, isGreaterLater(countCover)],
  [/narrow gap/, increases(getPitDepth)],
  [/made the surface uneven/, increases(getBumpiness)],
  [/left a rougher surface/, isGreaterNow(getBumpiness)],
  [/leads to a rougher surface/, isGreaterLater(getBumpiness)],
  [
    /stacked too near the top/,
    (variation) => increases(getMaxHeight)(variation) && getMaxHeight(variation.stacks[1]) >= 16,
  ],
  [/nearer the top/, isGreaterNow(getMaxHeight)],
  [/leads to a higher stack/, isGreaterLater(getMaxHeight)],
];

/** Returns whether `reason` is true of `variation`. A sentence that has no check is never true. */
export function isReasonTrue(reason: string, variation: PlayedVariation, other: PlayedVariation) {
  const found = CLAIMS.find(([pattern]) => pattern.test(reason));
  return found !== undefined && found[1](variation, other, found[0].exec(reason)![1]);
}

/** Describes a larger loss that the engine can count and the reason ignores, if there is one. */
export function findLargerLoss({ reason, cost, isAttack, played, better }: ReasonCase): string | undefined {
  const named = /(?:missed|gave up) an? (.*?)(?: that was in sight)?\./.exec(reason)?.[1] ?? '';
  const countClearsAtLeast = ({ locks }: PlayedVariation, size: number) =>
    locks.filter((lock) => BASE_ATTACK[getLockName(lock)] >= size).length;
  const gap = isAttack ? sumAttack(better) - sumAttack(played) : 0;
  if (named in BASE_ATTACK) {
    const larger = Object.keys(BASE_ATTACK).find(
      (name) =>
        BASE_ATTACK[name] > BASE_ATTACK[named] &&
        countClearsNamed(better, name) > countClearsNamed(played, name) &&
        countClearsAtLeast(better, BASE_ATTACK[name]) > countClearsAtLeast(played, BASE_ATTACK[name]),
    );
    if (larger) return `a ${larger} was lost too`;
    if (gap < cost / 5) return `only ${gap} of ${cost} lines were attack`;
  }
  if (!/surface|narrow gap/.test(reason)) return undefined;
  if (gap >= cost && gap >= 4) return `${gap} lines of attack were lost`;
  const sealed = countSealed(played.stacks[1]) - Math.max(...better.stacks.slice(0, 2).map(countSealed));
  return sealed >= 3 ? `${sealed} cells were walled in` : undefined;
}

function playVariation(game: Game, steps: readonly VariationStep[]): PlayedVariation {
  const [stacks, chains, rowsToDig] = [[getColumns(game)], [game.streaks.backToBackChain], game.rowsToDig];
  const locks = steps.map(({ hold, placement }) => {
    if (hold) game.apply('hold');
    if (game.piece?.kind !== placement.kind) throw new Error(`The line needs ${placement.kind}.`);
    const locked = playUntilLock(game, findKeysFromSpawn(game.rules, game.grid.snapshot(), placement)!);
    stacks.push(getColumns(game));
    chains.push(game.streaks.backToBackChain);
    return locked;
  });
  return { steps, locks, stacks, chains, game, rowsDug: rowsToDig - game.rowsToDig };
}

/** Plays a seeded game with a random move at about every fifth piece, and returns each placement that gets a reason. */
export function createReasonCases(rules: string, seed: number, effort: number): ReasonCase[] {
  const random = Random.fromSeed(seed, 'slips');
  const carelessBot: Bot = (state, strength) =>
    random.below(5) === 0
      ? createMovePlan(state, random.pick(getRootMoves(state)), 0)
      : planWithHeuristics(state, strength);
  const { pieces, goal } = selectReviewTarget(
    createReviewInput(recordBotGame({ ...MODES[seed % MODES.length], rules, seed }, carelessBot, 40, 300)),
  );
  // The search does not know the rows still to rise in Dig. Top-outs have their own tests.
  const isCheckable = ({ board, remaining }: GameState) =>
    board.length <= 17 && (goal !== 'garbage' || remaining! < 10);
  return pieces.flatMap((piece, index) => {
    const { state } = piece;
    const comparison = isCheckable(state) && compareMove(state, goal, piece.played, effort);
    const reason =
      comparison &&
      comparison.cost >= 1 &&
      !leadsToTopOut(comparison.played) &&
      findReason(state, goal, comparison);
    if (!comparison || !reason) return [];
    const [played, better, shown] = [
      comparison.played.steps,
      comparison.better.steps,
      minimiseHolds(state, goal, comparison.better),
    ].map((steps) => playVariation(createRetryGame(piece, goal), steps));
    const name = `seed ${seed}, piece ${index + 1}, cost ${comparison.cost}: ${reason}`;
    return [{ name, reason, cost: comparison.cost, isAttack: goal === 'attack', played, better, shown }];
  });
}
