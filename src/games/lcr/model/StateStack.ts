// A game that never ends can reach a million turns, and a whole state for each would take gigabytes.
// So the older states of a very long game are kept as the steps between them, and are played again when needed.

import { Random, type RandomState } from '../../../core/Random';
import { Die, type Face, MOST_DICE } from './Die';
import { facesOf } from './houseRules';
import { afterStep, type Step, stepsOf } from './refit';
import type { LcrSetup } from './table';
import type { Correction, Standing } from './Turn';

/** No game that ends by itself is this long, so only the others are ever packed. */
export const PACKING_THRESHOLD = 20_000;
/** Small, because V8 treats a kind of object as long-lived once it has seen a hundred of them survive. */
const PACK_SIZE = 32;

export interface State extends Standing {
  readonly random: RandomState;
  /** Rolls with at least one die so far: the place in the table's fixed dice. */
  readonly rolls: number;
  /** Set by an edit: the game as it now led here. The history keeps the old way, so that one undo brings it back. */
  readonly rewritten?: readonly State[];
  /** Later steps, waiting for a roll that no longer fitted to be typed again. */
  readonly spare?: readonly Step[];
}

/**
 * What leads from one state to the next: `true` for a roll by chance, the faces of any other roll, the seat that a W
 * takes from, or a correction. A state that none of these gives is kept whole.
 */
type PackedStep = true | string | number | Correction | State;

/** A run of consecutive states. It is plain JSON. */
export interface Pack {
  readonly first: State;
  readonly steps: readonly PackedStep[];
  readonly isCorrected: boolean;
}

/** Returns the state that has this table and this place in the dice. */
export function stateOf(standing: Standing, { random, rolls }: Pick<State, 'random' | 'rolls'>): State {
  // The spread comes last. V8 gives an object that starts with one and then grows a new hidden class each time,
  // which is half a kilobyte of garbage for each turn.
  return { random, rolls, ...standing };
}

export function isCorrection({ rewritten, turn }: State): boolean {
  return (rewritten ?? turn?.correction) !== undefined;
}

export interface StackOptions {
  readonly table: LcrSetup;
  /** Set for a game that is known to be very long. */
  readonly packsFromStart: boolean;
}

/** The states on one side of the present, with the nearest on top. */
export class StateStack {
  /** The states that are not packed, with the nearest last. */
  private loose: State[];
  private packs: Pack[];

  constructor(
    private readonly options: StackOptions,
    private readonly side: 'past' | 'future',
    loose: readonly State[] = [],
    packs: readonly Pack[] = [],
  ) {
    [this.loose, this.packs] = [[...loose], [...packs]];
  }

  get isEmpty(): boolean {
    return this.loose.length === 0 && this.packs.length === 0;
  }

  get contents(): { readonly loose: readonly State[]; readonly packs: readonly Pack[] } {
    return { loose: this.loose, packs: this.packs };
  }

  /** Yields every state from the nearest to the furthest, unpacking only as far as it is read. */
  *fromTop(): Generator<State> {
    for (let index = this.loose.length - 1; index >= 0; index--) yield this.loose[index];
    for (const pack of this.packs.toReversed())
      yield* this.inTimeOrder(unpack(this.options.table, pack)).toReversed();
  }

  push(state: State): void {
    const { loose, packs } = this;
    loose.push(state);
    if (loose.length <= (packs.length > 0 || this.options.packsFromStart ? 3 * PACK_SIZE : PACKING_THRESHOLD))
      return;
    while (loose.length >= 2 * PACK_SIZE) packs.push(toPack(this.inTimeOrder(loose.splice(0, PACK_SIZE))));
  }

  pop(): State | undefined {
    const pack = this.loose.length <= PACK_SIZE ? this.packs.pop() : undefined;
    if (pack) this.loose.unshift(...this.inTimeOrder(unpack(this.options.table, pack)));
    return this.loose.pop();
  }

  clear(): void {
    if (!this.isEmpty) [this.loose, this.packs] = [[], []];
  }

  /** Converts between the stack's order and the order of play, in either direction. */
  private inTimeOrder(states: State[]): State[] {
    return this.side === 'past' ? states : states.toReversed();
  }
}

function toPack(states: readonly State[]): Pack {
  const steps = states.slice(1).map((state, index) => packStep(states[index], state));
  return { first: states[0], steps, isCorrected: states.some(isCorrection) };
}

function packStep(before: State, state: State): PackedStep {
  if (state.rewritten ?? state.spare ?? state.withdrawn?.length !== before.withdrawn?.length) return state;
  const step = stepsOf([before, state]).at(0);
  const isRoll = step !== undefined && 'faces' in step;
  if (state.rolls !== before.rolls + Number(isRoll)) return state;
  if (!step) return '';
  if (!isRoll) return 'take' in step ? step.take : step;
  return state.random.some((word, index) => word !== before.random[index]) || step.faces.join('');
}

function unpack(table: LcrSetup, { first, steps }: Pack): State[] {
  const die = new Die(facesOf(table.rules));
  const states = [first];
  for (const step of steps) states.push(unpackStep(table, die, states[states.length - 1], step));
  return states;
}

function unpackStep(table: LcrSetup, die: Die, before: State, packed: PackedStep): State {
  if (typeof packed === 'object' && 'random' in packed) return packed;
  const random = new Random(before.random);
  const roll = (faces: readonly Face[]): Step => ({ roller: before.seat, faces });
  let step: Step;
  if (packed === true)
    step = roll(
      Array.from({ length: Math.min(MOST_DICE, before.chips[before.seat]) }, () => die.roll(random)),
    );
  else if (typeof packed === 'string') step = roll([...packed].filter((face) => die.has(face)));
  else step = typeof packed === 'number' ? { take: packed } : packed;
  const standing = afterStep(table, before, step);
  if (!standing) throw new Error('A packed step does not fit the state before it.');
  const isRoll = 'faces' in step && step.faces.length > 0;
  return stateOf(standing, { random: random.state, rolls: before.rolls + Number(isRoll) });
}
