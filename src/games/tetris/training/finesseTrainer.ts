import { sum } from '../../../core/numbers';
import { Random } from '../../../core/Random';
import { formatCount } from '../../../text/format';
import { findShortestKeys } from '../engine/finesse';
import { areSameCells, PIECE_TYPES } from '../engine/geometry';
import { Grid } from '../engine/Grid';
import { PIECE_SHAPES } from '../movegen/PieceShape';
import { packPlacement, type Placement, unpackPlacement } from '../movegen/placement';
import { EXERCISE_RULES } from './play';
import { type Score, weakness } from './progress';
import type { Trainer } from './Trainer';

interface Target extends Placement {
  /** Such as `T right, column 4`: its facing, and its leftmost column. */
  readonly name: string;
}

const FACINGS = ['flat', 'right', 'over', 'left'];
/** Each weak target adds up to this to the share of deals that go to weak ones, which stops at a half. */
const SHARE_OF_A_WEAKNESS = 0.25;
const GRAIN = 1_000_000;

/** Every place on an empty floor. Two facings that look alike are one. */
export const TARGETS: readonly Target[] = PIECE_SHAPES.filter(
  ({ id, canonicalId }) => id === canonicalId,
).flatMap((form) =>
  Array.from({ length: Grid.WIDTH - form.width + 1 }, (_, x) => ({
    ...unpackPlacement(packPlacement(form.id, x, 0)),
    name: `${form.kind} ${FACINGS[form.facing]}, column ${x + 1}`,
  })),
);

function weakAmong(targets: readonly Target[], scores: readonly Score[], random: Random): Target | undefined {
  const known = new Map(scores.map((score) => [score.name, weakness(score)]));
  const weights = targets.map(({ name }) => known.get(name) ?? 0);
  let point = (random.below(GRAIN) / GRAIN) * Math.max(1 / SHARE_OF_A_WEAKNESS, 2 * sum(weights));
  return targets.find((_, index) => (point -= weights[index]) < 0);
}

export const trainer: Trainer = {
  help: 'Put each piece on its outline with the fewest keys. A piece that you miss comes straight back, and is dealt more often until you have it. Drops are free, and a half turn is never needed.',
  topics: () => PIECE_TYPES,
  isBrisk: true,

  deal({ seed, topic, scores, previous }) {
    const random = Random.fromSeed(seed, 'finesse');
    const targets = TARGETS.filter(({ kind, name }) => (topic ?? kind) === kind && name !== previous?.kind);
    const { name, ...landing } = weakAmong(targets, scores, random) ?? random.pick(targets);
    const keys = findShortestKeys(EXERCISE_RULES.rules, landing.kind, landing.cells, {
      holdToWall: true,
      halfTurn: false,
    });
    return {
      kind: name,
      title: 'Finesse',
      task: 'Put it on the outline, with the fewest keys.',
      board: [],
      queue: [landing.kind],
      held: null,
      answer: [{ ...landing, keys: [...keys, 'hardDrop'] }],
    };
  },

  outline: ({ answer }) => answer,

  // The engine counts the presses, so a terminal without releases is judged here as it is in a game.
  judge({ answer: [target] }, { locks: [{ kind, cells, clear, fault }] }) {
    if (!areSameCells(cells, target.cells))
      return { isSolved: false, text: 'That was not the outline. Try:', keys: target.keys };
    if (!fault && clear.spin === 'none') return { isSolved: true, text: `A clean ${kind}.` };
    const waste = fault ? `took ${formatCount(fault.used, 'key')}` : 'needs no spin';
    return { isSolved: false, text: `${kind} ${waste}. Try:`, keys: target.keys };
  },
};
