import { sum } from '../../../core/numbers';
import { Random } from '../../../core/Random';
import { formatCount } from '../../../text/format';
import { findShortestKeys } from '../engine/finesse';
import { areSameCells, PIECE_TYPES } from '../engine/geometry';
import { Grid } from '../engine/Grid';
import { getRuleSet } from '../engine/rules';
import { PIECE_SHAPES } from '../movegen/PieceShape';
import { packPlacement, type Placement, unpackPlacement } from '../movegen/placement';
import { getWeakness, type TrainingScore } from './progress';
import type { Trainer } from './Trainer';

interface Target extends Placement {
  /** The piece, its facing and its leftmost column, such as `T right, column 4`. */
  readonly name: string;
}

const FACING_NAMES = ['flat', 'right', 'over', 'left'];
/** The largest share of the exercises that one weak target gets. All weak targets together get at most half. */
const MAX_SHARE_PER_WEAK_TARGET = 0.25;
const RANDOM_RESOLUTION = 1_000_000;

/** Every placement on an empty board. Facings that cover the same cells count once. */
export const FINESSE_TARGETS: readonly Target[] = PIECE_SHAPES.filter(
  ({ id, canonicalId }) => id === canonicalId,
).flatMap((shape) =>
  Array.from({ length: Grid.WIDTH - shape.width + 1 }, (_, x) => ({
    ...unpackPlacement(packPlacement(shape.id, x, 0)),
    name: `${shape.kind} ${FACING_NAMES[shape.facing]}, column ${x + 1}`,
  })),
);

/** Picks a target, weighted by weakness. Returns undefined if this exercise should not go to a weak target. */
function pickWeakTarget(
  targets: readonly Target[],
  scores: readonly TrainingScore[],
  random: Random,
): Target | undefined {
  const weaknessByName = new Map(scores.map((score) => [score.name, getWeakness(score)]));
  const weights = targets.map(({ name }) => weaknessByName.get(name) ?? 0);
  let point =
    (random.below(RANDOM_RESOLUTION) / RANDOM_RESOLUTION) *
    Math.max(1 / MAX_SHARE_PER_WEAK_TARGET, 2 * sum(weights));
  return targets.find((_, index) => (point -= weights[index]) < 0);
}

/** Trains placing a single piece with the fewest keys. */
export const finesseTrainer: Trainer = {
  help: 'Put each piece on its outline with the fewest keys. A piece that you miss comes straight back, and is dealt more often until you have it. Drops are free, and a half turn is never needed.',
  getTopics: () => PIECE_TYPES,
  autoAdvances: true,

  generate({ seed, rules, topic, scores, previous }) {
    const random = Random.fromSeed(seed, 'finesse');
    const targets = FINESSE_TARGETS.filter(
      ({ kind, name }) => (topic ?? kind) === kind && name !== previous?.kind,
    );
    const { name, ...placement } = pickWeakTarget(targets, scores, random) ?? random.pick(targets);
    const keys = findShortestKeys(getRuleSet(rules), placement.kind, placement.cells, {
      holdToWall: true,
      halfTurn: false,
    });
    return {
      kind: name,
      title: 'Finesse',
      task: 'Put it on the outline, with the fewest keys.',
      rules,
      board: [],
      queue: [placement.kind],
      held: null,
      answer: [{ ...placement, keys: [...keys, 'hardDrop'] }],
    };
  },

  getOutline: ({ answer }) => answer,

  // The engine counts the key presses, so a terminal without key releases is judged the same way as in a game.
  judge({ answer: [target] }, { locks: [{ kind, cells, clear, fault }] }) {
    if (!areSameCells(cells, target.cells))
      return { isSolved: false, text: 'That was not the outline. Try:', keys: target.keys };
    if (!fault && clear.spin === 'none') return { isSolved: true, text: `A clean ${kind}.` };
    const problem = fault ? `took ${formatCount(fault.used, 'key')}` : 'needs no spin';
    return { isSolved: false, text: `${kind} ${problem}. Try:`, keys: target.keys };
  },
};
