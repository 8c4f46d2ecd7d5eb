import type { Random } from '../../../../core/Random';
import { planWithHeuristics } from '../../bot/search/HeuristicSearch';
import type { LockEvent } from '../../engine/events';
import { Game } from '../../engine/Game';
import { Grid } from '../../engine/Grid';
import type { RuleSet } from '../../engine/rules/RuleSet';
import { createSetup, getMode } from '../../modes';
import { type GameState, getGameState, getGoal } from '../../movegen/GameState';
import type { Placement } from '../../movegen/placement';
import {
  countGarbageRows,
  getDigSlack,
  type PuzzleAim,
  type PuzzleProblem,
  solvePuzzle,
} from './solvePuzzle';

/** A problem together with a solution. */
export interface Puzzle extends PuzzleProblem {
  readonly answer: readonly Placement[];
}

interface BotTurn {
  readonly state: GameState;
  readonly locked: LockEvent;
}

/** Enough effort to build T-spins and dig well, at about a millisecond per piece. */
const BOT_EFFORT = 1500;
const PIECES_PER_GAME = 80;
/** The first pieces of a game are skipped, because early stacks all look alike. */
const SKIPPED_PIECES = 8;
/** A dig with more slack than this can take many seconds to solve. */
const MAX_SLACK = 10;
const SEED_COUNT = 2 ** 31;
const DIG_SETUP = { mode: 'dig', rows: 100 };
const SETUP_BY_AIM = { spin: { mode: 'zen' }, clears: DIG_SETUP, garbage: DIG_SETUP };

/**
 * Finds a puzzle by running bot games until the bot achieves an aim of this type in `pieces` pieces, and a search
 * finds no shorter way.
 */
export function findPuzzle(rules: RuleSet, type: PuzzleAim['type'], pieces: number, random: Random): Puzzle {
  for (;;) {
    const turns: BotTurn[] = [];
    for (const turn of playBotGame(rules, SETUP_BY_AIM[type], random.below(SEED_COUNT))) {
      turns.push(turn);
      const problem = turns.length >= SKIPPED_PIECES + pieces && toProblem(type, turns.slice(-pieces));
      const answer = problem && !hasShorterSolution(rules, problem) && solvePuzzle(rules, problem);
      if (answer) return { ...problem, answer };
    }
  }
}

function* playBotGame(rules: RuleSet, source: { mode: string }, seed: number): Generator<BotTurn> {
  const mode = getMode(source);
  const game = new Game(createSetup(mode, seed, { ...source, countdown: 0 }), { ...mode, rules });
  while (game.tally.pieces < PIECES_PER_GAME) {
    const state = getGameState(game);
    const plan = state && planWithHeuristics(state, { goal: getGoal(game), effort: BOT_EFFORT });
    const locked = plan?.keys.flatMap((key) => game.apply(key)).find((event) => event.type === 'locked');
    if (!state || !locked) return;
    yield { state, locked };
  }
}

/** Turns the bot's play in these turns into a problem, or returns undefined if it met no aim of this type. */
function toProblem(type: PuzzleAim['type'], turns: readonly BotTurn[]): PuzzleProblem | undefined {
  const pieces = turns.length;
  const { board, pose, next, held } = turns[0].state;
  const last = turns[pieces - 1];
  const { spin, lines } = last.locked.clear;
  if (!held) return undefined;
  const start = { board, held, queue: [pose.kind, ...next].slice(0, pieces) };
  if (type === 'spin')
    return spin === 'full' && lines >= 2 ? { ...start, aim: { type, lines, pieces } } : undefined;
  if (type === 'clears')
    return turns.every(({ locked }) => locked.clear.lines > 0)
      ? { ...start, aim: { type, pieces } }
      : undefined;
  const rowsDug = turns.reduce((rows, turn) => rows + countGarbageCleared(turn), 0);
  if (rowsDug < 2 || countGarbageCleared(last) === 0) return undefined;
  // Remove the garbage rows that the bot did not reach.
  const dig = {
    ...start,
    board: board.slice(0, board.length - countGarbageRows(board) + rowsDug),
    aim: { type, pieces },
  };
  return getDigSlack(dig) <= MAX_SLACK ? dig : undefined;
}

function countGarbageCleared({ state, locked }: BotTurn): number {
  return locked.rows.filter((row) => row >= Grid.HEIGHT - countGarbageRows(state.board)).length;
}

/** Returns whether the aim can be met with fewer pieces. A combo needs all its pieces by definition. */
function hasShorterSolution(rules: RuleSet, { board, queue, held, aim }: PuzzleProblem): boolean {
  if (aim.type === 'clears') return false;
  const pieces = [held, ...queue];
  // A finished slot that only needs its T is not a puzzle, so a T-spin must fail whichever piece is left out.
  const omissions = aim.type === 'spin' ? [...pieces.keys()] : [queue.length];
  return omissions.some((omitted) => {
    const [spare, ...rest] = pieces.toSpliced(omitted, 1);
    return solvePuzzle(rules, { board, held: spare, queue: rest, aim: { ...aim, pieces: rest.length } });
  });
}
