// An independent check of the review's reasons. Both lines are played on the engine, and everything is counted from
// its cells and events, without the review's measures or the bot's weights.
import { sum } from '../../../../src/core/numbers';
import { Random } from '../../../../src/core/Random';
import type { Bot } from '../../../../src/games/tetris/bot/Bot';
import { planWithHeuristics } from '../../../../src/games/tetris/bot/search/HeuristicSearch';
import { createMovePlan, getRootMoves } from '../../../../src/games/tetris/bot/search/RootMove';
import type { LockEvent } from '../../../../src/games/tetris/engine/events';
import type { Game } from '../../../../src/games/tetris/engine/Game';
import { modernRules } from '../../../../src/games/tetris/engine/rules/modern';
import { getClearName, isDifficult } from '../../../../src/games/tetris/engine/rules/scoring';
import type { GameState } from '../../../../src/games/tetris/movegen/GameState';
import { findKeysFromSpawn } from '../../../../src/games/tetris/movegen/route';
import { compareMove } from '../../../../src/games/tetris/review/coach';
import { topsOut } from '../../../../src/games/tetris/review/costs';
import { minimiseHolds } from '../../../../src/games/tetris/review/minimiseHolds';
import { findReason } from '../../../../src/games/tetris/review/reasons';
import { createReviewInput } from '../../../../src/games/tetris/review/replayInput';
import { createRetryGame } from '../../../../src/games/tetris/review/retry';
import { selectReviewTarget } from '../../../../src/games/tetris/review/ReviewTarget';
import type { VariationStep } from '../../../../src/games/tetris/review/Variation';
import { botGame } from '../../../support/botGames';
import { gameOn, play, seen } from '../bot/support';

const MODES = [{ mode: 'zen' }, { mode: 'sprint', lines: 20 }, { mode: 'zen' }, { mode: 'dig', rows: 10 }];
const BASE_ATTACK: Record<string, number> = {
  'perfect clear': 10,
  'T-spin triple': 6,
  'T-spin double': 4,
  tetris: 4,
  'T-spin single': 2,
  'T-spin mini double': 1,
  'T-spin mini single': 0,
};

/** A stack as columns of booleans, from the floor up. */
type Columns = boolean[][];

/** A line of play as the engine played it. */
export interface Line {
  readonly steps: readonly VariationStep[];
  readonly locks: readonly LockEvent[];
  /** The stack before the first piece, and after each piece. */
  readonly stacks: readonly Columns[];
  readonly chained: readonly boolean[];
  readonly game: Game;
  readonly dug: number;
}

export interface Case {
  readonly name: string;
  readonly reason: string;
  readonly cost: number;
  readonly isAttack: boolean;
  readonly played: Line;
  readonly better: Line;
  /** The better line as the review shows it. */
  readonly shown: Line;
}

const columnsOf = (game: Game): Columns =>
  Array.from({ length: 10 }, (_, x) => Array.from({ length: 26 }, (_, y) => !game.grid.isFree(19 - y, x)));
const heightsOf = (stack: Columns) => stack.map((column) => column.lastIndexOf(true) + 1);
const heightOf = (stack: Columns) => Math.max(...heightsOf(stack));
const wellOf = (stack: Columns) => heightsOf(stack).indexOf(Math.min(...heightsOf(stack)));
const holesOf = (stack: Columns) =>
  stack.flatMap((column, x) =>
    column.flatMap((isFull, y) => (!isFull && column.includes(true, y) ? [{ x, y }] : [])),
  );
const coverOf = (stack: Columns) =>
  sum(stack.map((column) => column.slice(column.indexOf(false)).filter(Boolean).length));
const readyRowsOf = (stack: Columns, well = wellOf(stack)) =>
  stack[well].filter(
    (_, y) => y >= heightsOf(stack)[well] && stack.every((column, x) => x === well || column[y]),
  ).length;
const bumpsOf = (stack: Columns) =>
  sum(
    heightsOf(stack)
      .toSpliced(wellOf(stack), 1)
      .map((height, x, all) => Math.abs(height - (all[x + 1] ?? height))),
  );
const pitsOf = (stack: Columns) =>
  sum(
    heightsOf(stack)
      .map((height, x, all) => Math.max(0, Math.min(all[x - 1] ?? 99, all[x + 1] ?? 99) - height - 1))
      .toSpliced(wellOf(stack), 1),
  );

function sealedOf(stack: Columns) {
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

/** The most lines that the engine gives for a T-spin on this stack. */
function spinLinesOf(stack: Columns) {
  const rows = stack[0].map((_, y) => stack.map((column) => (column[y] ? '#' : '.')).join('')).reverse();
  const newGame = () => gameOn(rows.slice(-heightOf(stack) || 26).join(' '), 'TO');
  const sight = { ...seen(newGame()), canHold: false };
  const spins = getRootMoves(sight)
    .map((opening) => createMovePlan(sight, opening, 0))
    .filter(({ spin }) => spin === 'full');
  return Math.max(0, ...spins.map(({ keys }) => play(newGame(), keys).clear.lines));
}

/** The holes after the first move, each with whether that cell was a hole before it, and whether the move is over it. */
function holesAfterMove({ stacks, locks: [{ rows, cells }] }: Line) {
  const levels = stacks[0][0].flatMap((_, y) => (rows.includes(19 - y) ? [] : [y]));
  const old = holesOf(stacks[0]);
  return holesOf(stacks[1]).map(({ x, y }) => ({
    x,
    y,
    isOld: old.some((hole) => hole.x === x && hole.y === levels[y]),
    isUnder: cells.some(({ row, col }) => col === x && !rows.includes(row) && 19 - row > levels[y]),
  }));
}

const newHolesOf = (line: Line) => holesAfterMove(line).filter(({ isOld }) => !isOld);
const oldHolesOf = (line: Line) => holesAfterMove(line).filter(({ isOld }) => isOld);
const holeCount = (stack: Columns) => holesOf(stack).length;
const nameOf = ({ clear }: LockEvent) => (clear.perfect ? 'perfect clear' : getClearName(clear));
const countOf = ({ locks }: Line, name: string) => locks.filter((lock) => nameOf(lock) === name).length;
export const attackOf = ({ locks }: Line) => sum(locks.map(({ attack }) => attack));

/** Says whether a sentence is true of `line`, when the alternative is `other`. */
type Claim = (line: Line, other: Line, word: string) => boolean;
type Measure = (stack: Columns) => number;

const rose = (measure: Measure) => (line: Line) => measure(line.stacks[1]) > measure(line.stacks[0]);
const fell = (measure: Measure) => rose((stack) => -measure(stack));
const moreNow = (measure: Measure) => (line: Line, other: Line) =>
  measure(line.stacks[1]) > measure(other.stacks[1]);
const moreLater = (measure: Measure) => (line: Line, other: Line) =>
  measure(line.stacks.at(-1)!) > measure(other.stacks.at(-1)!);
const burntBy = ({ locks }: Line) =>
  sum(locks.map(({ clear }) => (isDifficult(modernRules, clear) || clear.perfect ? 0 : clear.lines)));

const CLAIMS: [RegExp, Claim][] = [
  [/covered a hole/, (line) => newHolesOf(line).length > 0],
  [/covered more cells/, (line, other) => newHolesOf(line).length > newHolesOf(other).length],
  [
    /blocked the well/,
    (line) =>
      readyRowsOf(line.stacks[0]) >= 2 && newHolesOf(line).some(({ x }) => x === wellOf(line.stacks[0])),
  ],
  [/walled in/, rose(sealedOf)],
  [/buried a hole/, (line) => oldHolesOf(line).some(({ isUnder }) => isUnder)],
  [
    /buried the highest hole/,
    (line) => oldHolesOf(line).some(({ y, isUnder }, _, all) => isUnder && all.every((hole) => hole.y <= y)),
  ],
  [/get rid of a hole/, (line) => !fell(holeCount)(line)],
  [/missed a line clear/, ({ locks }) => locks[0].clear.lines === 0],
  [
    /missed (?:the finish|a finish in (\d))/,
    ({ game, locks }, _, most = '1') => game.ending !== 'goal' || locks.length > +most,
  ],
  [
    /missed a (.*)\./,
    (line, other, name) => nameOf(line.locks[0]) !== name && countOf(line, name) < countOf(other, name),
  ],
  [/gave up a (.*) that was/, (line, other, name) => countOf(line, name) < countOf(other, name)],
  [/gave up (\d+) lines? of attack/, (line, other, lines) => attackOf(other) - attackOf(line) === +lines],
  [
    /spent the T/,
    ({ locks: [lock], stacks }) =>
      lock.kind === 'T' && lock.clear.spin === 'none' && spinLinesOf(stacks[0]) > 0,
  ],
  [/spoiled a T-spin slot/, fell(spinLinesOf)],
  [/passed up a T-spin set-up\./, (line) => !rose(spinLinesOf)(line)],
  [/passed up a T-spin set-up a few/, moreLater((stack) => -spinLinesOf(stack))],
  [/broke back-to-back/, ({ chained }) => chained[0] && !chained[1]],
  [/without back-to-back/, ({ chained }) => !chained.at(-1)],
  [/small clears/, (line, other) => burntBy(line) > burntBy(other)],
  [/fewer rows ready/, moreLater((stack) => -readyRowsOf(stack))],
  [/slower dig/, (line, other) => line.dug < other.dug],
  [/leads to more holes/, moreLater(holeCount)],
  [/more blocks on top of holes/, moreLater(coverOf)],
  [/narrow gap/, rose(pitsOf)],
  [/made the surface uneven/, rose(bumpsOf)],
  [/left a rougher surface/, moreNow(bumpsOf)],
  [/leads to a rougher surface/, moreLater(bumpsOf)],
  [/stacked too near the top/, (line) => rose(heightOf)(line) && heightOf(line.stacks[1]) >= 16],
  [/nearer the top/, moreNow(heightOf)],
  [/leads to a higher stack/, moreLater(heightOf)],
];

/** Says whether `reason` is true of `line`. A sentence that has no check is true of nothing. */
export function isTrueOf(reason: string, line: Line, other: Line) {
  const found = CLAIMS.find(([pattern]) => pattern.test(reason));
  return found !== undefined && found[1](line, other, found[0].exec(reason)![1]);
}

/** Returns how a reason passes over a larger loss that the engine can count, if it does. */
export function largerLoss({ reason, cost, isAttack, played, better }: Case): string | undefined {
  const named = /(?:missed|gave up) a (.*?)(?: that was in sight)?\./.exec(reason)?.[1] ?? '';
  const atLeast = ({ locks }: Line, size: number) =>
    locks.filter((lock) => BASE_ATTACK[nameOf(lock)] >= size).length;
  const gap = isAttack ? attackOf(better) - attackOf(played) : 0;
  if (named in BASE_ATTACK) {
    const larger = Object.keys(BASE_ATTACK).find(
      (name) =>
        BASE_ATTACK[name] > BASE_ATTACK[named] &&
        countOf(better, name) > countOf(played, name) &&
        atLeast(better, BASE_ATTACK[name]) > atLeast(played, BASE_ATTACK[name]),
    );
    if (larger) return `a ${larger} was lost too`;
    if (gap < cost / 5) return `only ${gap} of ${cost} lines were attack`;
  }
  if (!/surface|narrow gap/.test(reason)) return undefined;
  if (gap >= cost && gap >= 4) return `${gap} lines of attack were lost`;
  const sealed = sealedOf(played.stacks[1]) - Math.max(...better.stacks.slice(0, 2).map(sealedOf));
  return sealed >= 3 ? `${sealed} cells were walled in` : undefined;
}

function playLine(game: Game, steps: readonly VariationStep[]): Line {
  const [stacks, chained, rowsToDig] = [[columnsOf(game)], [game.tally.chained], game.rowsToDig];
  const locks = steps.map(({ hold, placement }) => {
    if (hold) game.apply('hold');
    if (game.piece?.kind !== placement.kind) throw new Error(`The line needs ${placement.kind}.`);
    const locked = play(game, findKeysFromSpawn(game.rules, game.grid.snapshot(), placement)!);
    stacks.push(columnsOf(game));
    chained.push(game.tally.chained);
    return locked;
  });
  return { steps, locks, stacks, chained, game, dug: rowsToDig - game.rowsToDig };
}

/** Plays a seeded game with a random move at about every fifth piece, and returns each placement that gets a reason. */
export function casesOf(seed: number, effort: number): Case[] {
  const random = Random.fromSeed(seed, 'slips');
  const careless: Bot = (sight, strength) =>
    random.below(5) === 0
      ? createMovePlan(sight, random.pick(getRootMoves(sight)), 0)
      : planWithHeuristics(sight, strength);
  const { pieces, goal } = selectReviewTarget(
    createReviewInput(botGame({ ...MODES[seed % MODES.length], seed }, careless, 40, 300)),
  );
  // The search knows nothing of the rows still to rise in Dig. Top-outs have their own tests.
  const isCheckable = ({ board, remaining }: GameState) =>
    board.length <= 17 && (goal !== 'garbage' || remaining! < 10);
  return pieces.flatMap((piece, index) => {
    const { state } = piece;
    const weighing = isCheckable(state) && compareMove(state, goal, piece.played, effort);
    const reason =
      weighing && weighing.cost >= 1 && !topsOut(weighing.played) && findReason(state, goal, weighing);
    if (!weighing || !reason) return [];
    const [played, better, shown] = [
      weighing.played.steps,
      weighing.better.steps,
      minimiseHolds(state, goal, weighing.better),
    ].map((steps) => playLine(createRetryGame(piece, goal), steps));
    const name = `seed ${seed}, piece ${index + 1}, cost ${weighing.cost}: ${reason}`;
    return [{ name, reason, cost: weighing.cost, isAttack: goal === 'attack', played, better, shown }];
  });
}
