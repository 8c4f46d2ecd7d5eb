// A game that never ends can reach a million turns, and storing a whole state for each would take gigabytes. So the
// older states of a very long game are stored as the steps between them, and are replayed when needed.

import { Random, type RandomState } from '../../../core/Random';
import { Die } from './Die';
import { getDieFaces } from './houseRules';
import { HouseRulesGame } from './HouseRulesGame';
import type { LcrSetup } from './LcrSetup';
import { applyStep, type GameStep, getStepsBetween } from './steps';
import { type Correction, isLedgerEvent, type TableState } from './TableState';

/** The number of states at which packing starts. No game that ends by itself is this long. */
export const PACKING_THRESHOLD = 20_000;
/**
 * The number of states in a pack. It is small, because V8 treats a kind of object as long-lived once it has seen a
 * hundred of them survive.
 */
const PACK_SIZE = 32;

/** An entry in the undo history: the state of the table, plus the state of the dice. */
export interface HistoryState extends TableState {
  /** The state of the generator that rolls the dice. */
  readonly random: RandomState;
  /** The number of rolls so far that had at least one die. It is the index of the next of the setup's fixed dice. */
  readonly rolls: number;
  /**
   * Set by an edit: the earlier states of the edited game. The history also keeps the unedited states, so that a
   * single undo brings them back.
   */
  readonly rewritten?: readonly HistoryState[];
  /** Later steps that were set aside, until the roll that no longer fits is typed again. */
  readonly spare?: readonly GameStep[];
}

/**
 * The step from one state to the next: `true` for a random roll, the faces of any other roll, the seat that a W takes
 * from, or a correction. A state that none of these can reproduce is stored whole.
 */
type PackedStep = true | string | number | Correction | HistoryState;

/** A run of consecutive states, stored as plain JSON: the first state, and the steps to the others. */
export interface StatePack {
  readonly first: HistoryState;
  readonly steps: readonly PackedStep[];
  readonly isCorrected: boolean;
}

/** Combines a table state and a dice state into a history entry. */
export function toHistoryState(
  tableState: TableState,
  { random, rolls }: Pick<HistoryState, 'random' | 'rolls'>,
): HistoryState {
  // The spread must come last. V8 creates a new hidden class for each object that starts with a spread and then
  // grows, which is half a kilobyte of garbage for each turn.
  return { random, rolls, ...tableState };
}

/** Returns whether a correction of play or an edited roll produced this state. A change to the ledger is neither. */
export function isCorrection({ rewritten, turn }: HistoryState): boolean {
  return rewritten !== undefined || (turn?.correction !== undefined && !isLedgerEvent(turn.correction));
}

export interface StateStackOptions {
  readonly table: LcrSetup;
  /** Whether to pack without waiting for the threshold, because the game is known to be very long. */
  readonly packsFromStart: boolean;
}

/** The undo stack or the redo stack, with the state nearest to the present on top. */
export class StateStack {
  /** The states that are not packed, with the nearest last. */
  private unpacked: HistoryState[];
  private packs: StatePack[];

  constructor(
    private readonly options: StateStackOptions,
    private readonly side: 'past' | 'future',
    unpacked: readonly HistoryState[] = [],
    packs: readonly StatePack[] = [],
  ) {
    [this.unpacked, this.packs] = [[...unpacked], [...packs]];
  }

  get isEmpty(): boolean {
    return this.unpacked.length === 0 && this.packs.length === 0;
  }

  get contents(): { readonly unpacked: readonly HistoryState[]; readonly packs: readonly StatePack[] } {
    return { unpacked: this.unpacked, packs: this.packs };
  }

  /** Yields every state from the nearest to the furthest, unpacking only as far as the caller reads. */
  *iterateFromTop(): Generator<HistoryState> {
    for (let index = this.unpacked.length - 1; index >= 0; index--) yield this.unpacked[index];
    for (const pack of this.packs.toReversed())
      yield* this.toTimeOrder(unpack(this.options.table, pack)).toReversed();
  }

  push(state: HistoryState): void {
    const { unpacked, packs } = this;
    unpacked.push(state);
    if (
      unpacked.length <= (packs.length > 0 || this.options.packsFromStart ? 3 * PACK_SIZE : PACKING_THRESHOLD)
    )
      return;
    while (unpacked.length >= 2 * PACK_SIZE)
      packs.push(toPack(this.toTimeOrder(unpacked.splice(0, PACK_SIZE))));
  }

  pop(): HistoryState | undefined {
    const pack = this.unpacked.length <= PACK_SIZE ? this.packs.pop() : undefined;
    if (pack) this.unpacked.unshift(...this.toTimeOrder(unpack(this.options.table, pack)));
    return this.unpacked.pop();
  }

  clear(): void {
    if (!this.isEmpty) [this.unpacked, this.packs] = [[], []];
  }

  /** Converts between the stack's order and the order of play, in either direction. */
  private toTimeOrder(states: HistoryState[]): HistoryState[] {
    return this.side === 'past' ? states : states.toReversed();
  }
}

function toPack(states: readonly HistoryState[]): StatePack {
  const steps = states.slice(1).map((state, index) => packStep(states[index], state));
  return { first: states[0], steps, isCorrected: states.some(isCorrection) };
}

function packStep(before: HistoryState, state: HistoryState): PackedStep {
  if (state.rewritten ?? state.spare ?? state.withdrawn?.length !== before.withdrawn?.length) return state;
  const step = getStepsBetween([before, state]).at(0);
  const isRoll = step !== undefined && 'faces' in step;
  if (state.rolls !== before.rolls + Number(isRoll)) return state;
  if (!step) return '';
  if (!isRoll) return 'take' in step ? step.take : step;
  return state.random.some((word, index) => word !== before.random[index]) || step.faces.join('');
}

function unpack(table: LcrSetup, { first, steps }: StatePack): HistoryState[] {
  const die = new Die(getDieFaces(table.rules));
  const states = [first];
  for (const step of steps) states.push(unpackStep(table, die, states[states.length - 1], step));
  return states;
}

function unpackStep(table: LcrSetup, die: Die, before: HistoryState, packed: PackedStep): HistoryState {
  if (typeof packed === 'object' && 'random' in packed) return packed;
  if (packed === true) {
    const [game, random] = [new HouseRulesGame(table, before), new Random(before.random)];
    game.playTurn(game.rollDice(random));
    return toHistoryState(game.toTableState(), { random: random.state, rolls: before.rolls + 1 });
  }
  let step: GameStep;
  if (typeof packed === 'string')
    step = { roller: before.seat, faces: [...packed].filter((face) => die.hasFace(face)) };
  else step = typeof packed === 'number' ? { take: packed } : packed;
  const tableState = applyStep(table, before, step);
  if (!tableState) throw new Error('A packed step does not fit the state before it.');
  const isRoll = 'faces' in step && step.faces.length > 0;
  return toHistoryState(tableState, { random: before.random, rolls: before.rolls + Number(isRoll) });
}
