import { sum } from '../../../../core/numbers';
import { type Face, MAX_DICE } from '../../model/Die';
import { getDieFaces, getHouseRules } from '../../model/houseRules';
import { listThrows, mapDiceCounts, takeFromRichest, THROW_COUNT } from '../rolls';
import type { LcrPosition } from '../types';
import type { FastDice } from './FastDice';

/**
 * The turns after which a game is abandoned. Under `wild`, three Ws keep emptying the pot, so a game with many chips
 * can outlast any computer.
 */
export const MAX_PLAYOUT_TURNS = 1_000_000;

/** The message that the commands print in place of odds for a game that never ends. */
export const NEVER_ENDS_MESSAGE =
  'Such a game practically never ends, because three Ws keep bringing the pot back. Use fewer chips.';

/** Why a playout stopped: a player won, few enough chips were left, or it reached `MAX_PLAYOUT_TURNS`. */
export type PlayoutEnding = 'won' | 'few chips' | 'too long';

/** Searching this many seats for the richest player takes about as long as one turn. */
const SEATS_PER_WORK = 4;

/** The bits of a packed roll that count its Ls, Cs and Rs. */
const PAYMENT_BITS = 0b111111;

/**
 * Plays random games from one position, using only numbers and typed arrays for speed. The public fields describe
 * where the last game stopped.
 */
export class Playout {
  readonly chips: Int32Array;
  /** The total of the chips that the players hold. */
  total: number = 0;
  /** The winner if there is one, and otherwise the seat that rolls next. */
  seat: number = 0;
  turns: number = 0;
  /** The number of turns with dice. */
  rolls: number = 0;
  /** The effort spent on all games so far, measured in turns. Unlike time, it is the same on every machine. */
  work: number = 0;
  private readonly startingChips: Int32Array;
  private readonly startingTotal: number;
  private readonly needsDots: boolean;
  private readonly rollTable: Uint8Array;

  constructor(
    private readonly position: LcrPosition,
    private readonly dice: FastDice,
  ) {
    const faces = getDieFaces(position.rules);
    const { needsDots } = getHouseRules(position.rules);
    this.startingChips = Int32Array.from(position.chips);
    this.startingTotal = sum(position.chips);
    this.chips = new Int32Array(this.startingChips.length);
    this.needsDots = needsDots;
    this.rollTable = getRollTable(faces);
  }

  /** Plays a game, stopping early once `stopAtChips` or fewer chips are left. */
  play(stopAtChips: number): PlayoutEnding {
    const { chips, startingChips, rollTable, dice, needsDots } = this;
    const seats = chips.length;
    const throws = THROW_COUNT;
    for (let seat = 0; seat < seats; seat++) chips[seat] = startingChips[seat];
    let total = this.startingTotal;
    let seat = this.position.turn;
    let turns = 0;
    let rolls = 0;
    let emptyTurns = 0;
    let previous = (seat + seats - 1) % seats;
    while (total > stopAtChips && turns < MAX_PLAYOUT_TURNS) {
      const held = chips[seat];
      // The only holder of chips is detected on their own turn, which avoids counting holders after every roll.
      if (held === total && !needsDots) return this.stop('won', total, seat, turns - emptyTurns, rolls);
      const next = seat + 1 === seats ? 0 : seat + 1;
      turns++;
      rolls += Number(held !== 0);
      // An empty turn is looked up like any other, as a roll of no dice. A branch around it would be mispredicted too
      // often.
      const roll = rollTable[getDiceCount(held) * throws + dice.nextThrow()];
      if (held === total && (roll & PAYMENT_BITS) === 0) {
        if (roll > 0) total += this.spendWilds(roll >> 6, seat, total);
        return this.stop('won', total, seat, turns, rolls);
      }
      const left = roll & 3;
      const centre = (roll >> 2) & 3;
      const right = (roll >> 4) & 3;
      const wilds = roll >> 6;
      chips[seat] = held - left - centre - right;
      chips[previous] += left;
      chips[next] += right;
      total -= centre;
      if (wilds > 0) total += this.spendWilds(wilds, seat, total);
      emptyTurns = (emptyTurns + 1) * Number(held === 0);
      previous = seat;
      seat = next;
    }
    return this.stop(total > stopAtChips ? 'too long' : 'few chips', total, seat, turns, rolls);
  }

  private stop(
    ending: PlayoutEnding,
    total: number,
    seat: number,
    turns: number,
    rolls: number,
  ): PlayoutEnding {
    this.total = total;
    this.seat = seat;
    this.turns = turns;
    this.rolls = rolls;
    this.work += turns + this.chips.length;
    return ending;
  }

  /** Applies the Ws of a roll, and returns how many chips came back from the pot. */
  private spendWilds(wilds: number, roller: number, total: number): number {
    if (wilds < MAX_DICE) {
      for (let wild = 0; wild < wilds; wild++) takeFromRichest(this.chips, roller);
      this.work += wilds * (2 + Math.floor(this.chips.length / SEATS_PER_WORK));
      return 0;
    }
    const pot = this.position.pot + this.startingTotal - total;
    this.chips[roller] += pot;
    return pot;
  }
}

/**
 * Returns the smaller of `held` and the size of a full hand. `Math.min` compiles to a branch, which random input
 * makes unpredictable.
 */
function getDiceCount(held: number): number {
  const excess = held - MAX_DICE;
  return MAX_DICE + (excess & (excess >> 31));
}

const rollTableCache = new Map<readonly Face[], Uint8Array>();

/**
 * Returns the packed rolls, indexed by `dice * THROW_COUNT + throw`. A roll has two bits each for its Ls, Cs, Rs and
 * Ws, so a roll of only dots is 0.
 */
function getRollTable(faces: readonly Face[]): Uint8Array {
  const rolls =
    rollTableCache.get(faces) ??
    Uint8Array.from(
      mapDiceCounts((dice) => listThrows(faces, dice)).flat(),
      ({ left, centre, right, wilds }) => left | (centre << 2) | (right << 4) | (wilds << 6),
    );
  rollTableCache.set(faces, rolls);
  return rolls;
}
