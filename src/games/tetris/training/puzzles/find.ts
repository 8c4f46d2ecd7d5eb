import type { Random } from '../../../../core/Random';
import { planWithHeuristics } from '../../bot/search/HeuristicSearch';
import type { LockEvent } from '../../engine/events';
import { Game } from '../../engine/Game';
import { Grid } from '../../engine/Grid';
import type { RuleSet } from '../../engine/rules/RuleSet';
import { createSetup, getMode } from '../../modes';
import { type GameState, getGameState, getGoal } from '../../movegen/GameState';
import type { Placement } from '../../movegen/placement';
import { type Aim, garbageIn, type Problem } from './aims';
import { slackOf, solve } from './solve';

export interface Puzzle extends Problem {
  readonly answer: readonly Placement[];
}

interface Turn {
  readonly sight: GameState;
  readonly locked: LockEvent;
}

/** Enough to build T-spins and to dig well, at a millisecond a piece. */
const EFFORT = 1500;
const GAME_LENGTH = 80;
/** Before this the stacks of all games look alike. */
const OPENING = 8;
/** A looser dig can take many seconds to prove. */
const MOST_SLACK = 10;
const SEEDS = 2 ** 31;
const DIGGING = { mode: 'dig', rows: 100 };
const SOURCES = { spin: { mode: 'zen' }, clears: DIGGING, garbage: DIGGING };

/** Watches the bot until it does such a thing in so many pieces, and search proves that there is no shorter way. */
export function findPuzzle(rules: RuleSet, type: Aim['type'], pieces: number, random: Random): Puzzle {
  for (;;) {
    const turns: Turn[] = [];
    for (const turn of botTurns(rules, SOURCES[type], random.below(SEEDS))) {
      turns.push(turn);
      const problem = turns.length >= OPENING + pieces && problemIn(type, turns.slice(-pieces));
      const answer = problem && !hasShortCut(rules, problem) && solve(rules, problem);
      if (answer) return { ...problem, answer };
    }
  }
}

function* botTurns(rules: RuleSet, source: { mode: string }, seed: number): Generator<Turn> {
  const mode = getMode(source);
  const game = new Game(createSetup(mode, seed, { ...source, countdown: 0 }), { ...mode, rules });
  while (game.tally.pieces < GAME_LENGTH) {
    const sight = getGameState(game);
    const plan = sight && planWithHeuristics(sight, { goal: getGoal(game), effort: EFFORT });
    const locked = plan?.keys.flatMap((key) => game.apply(key)).find((event) => event.type === 'locked');
    if (!sight || !locked) return;
    yield { sight, locked };
  }
}

/** What the bot did in these turns, set as a problem, if it is of the type. */
function problemIn(type: Aim['type'], turns: readonly Turn[]): Problem | undefined {
  const pieces = turns.length;
  const { board, pose, next, held } = turns[0].sight;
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
  const dug = turns.reduce((rows, turn) => rows + garbageClearedIn(turn), 0);
  if (dug < 2 || garbageClearedIn(last) === 0) return undefined;
  // The floor takes the place of the garbage that it did not reach.
  const dig = {
    ...start,
    board: board.slice(0, board.length - garbageIn(board) + dug),
    aim: { type, pieces },
  };
  return slackOf(dig) <= MOST_SLACK ? dig : undefined;
}

function garbageClearedIn({ sight, locked }: Turn): number {
  return locked.rows.filter((row) => row >= Grid.HEIGHT - garbageIn(sight.board)).length;
}

/** Whether fewer pieces will do. A combo takes all of its pieces by its nature. */
function hasShortCut(rules: RuleSet, { board, queue, held, aim }: Problem): boolean {
  if (aim.type === 'clears') return false;
  const pieces = [held, ...queue];
  // A slot that only waits for its T is no puzzle, so a T-spin must not work with any one piece left out.
  const omissions = aim.type === 'spin' ? [...pieces.keys()] : [queue.length];
  return omissions.some((omitted) => {
    const [spare, ...rest] = pieces.toSpliced(omitted, 1);
    return solve(rules, { board, held: spare, queue: rest, aim: { ...aim, pieces: rest.length } });
  });
}
