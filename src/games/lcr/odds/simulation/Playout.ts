import { sum } from '../../../../core/numbers';
import { type Face, MOST_DICE } from '../../model/Die';
import { facesOf, rulesOf } from '../../model/houseRules';
import { byDice, everyThrow, takeFromRichest, THROWS } from '../rolls';
import type { Position } from '../types';
import type { Cup } from './Cup';

/** Under `wild`, three Ws keep emptying the pot, and a game with many chips can outlast any computer. */
export const LONGEST_GAME = 1_000_000;

/** What the commands say of such a game, in place of odds. */
export const NEVER_ENDS =
  'Such a game practically never ends, because three Ws keep bringing the pot back. Use fewer chips.';

/** A playout stops when it is won, when few enough chips are left, or at `LONGEST_GAME` turns. */
export type Ending = 'won' | 'few chips' | 'too long';

/** Searching this many seats for the richest takes about as long as a turn. */
const SEATS_PER_WORK = 4;

/** The bits of a packed roll that count its Ls, Cs and Rs. */
const PAYMENTS = 0b111111;

/** Plays one position out again and again, on bare numbers. The fields describe where the last game stopped. */
export class Playout {
  readonly chips: Int32Array;
  /** The chips that the players hold. */
  total: number = 0;
  /** The winner, or else the seat to roll. */
  seat: number = 0;
  turns: number = 0;
  /** The turns that had dice. */
  rolls: number = 0;
  /** The effort spent on all games so far, in turns. Unlike time, it is the same on every machine. */
  work: number = 0;
  private readonly opening: Int32Array;
  private readonly openingTotal: number;
  private readonly needsDots: boolean;
  private readonly shown: Uint8Array;

  constructor(
    private readonly position: Position,
    private readonly cup: Cup,
  ) {
    const faces = facesOf(position.rules);
    const { needsDots } = rulesOf(position.rules);
    this.opening = Int32Array.from(position.chips);
    this.openingTotal = sum(position.chips);
    this.chips = new Int32Array(this.opening.length);
    this.needsDots = needsDots;
    this.shown = packedRolls(faces);
  }

  /** Plays a game, but no further than to `fewChips` chips. */
  play(fewChips: number): Ending {
    const { chips, opening, shown, cup, needsDots } = this;
    const seats = chips.length;
    const throws = THROWS;
    for (let seat = 0; seat < seats; seat++) chips[seat] = opening[seat];
    let total = this.openingTotal;
    let seat = this.position.turn;
    let turns = 0;
    let rolls = 0;
    let emptyTurns = 0;
    let previous = (seat + seats - 1) % seats;
    while (total > fewChips && turns < LONGEST_GAME) {
      const held = chips[seat];
      // A sole holder shows when their turn comes round, which saves counting holders after every roll.
      if (held === total && !needsDots) return this.stop('won', total, seat, turns - emptyTurns, rolls);
      const next = seat + 1 === seats ? 0 : seat + 1;
      turns++;
      rolls += Number(held !== 0);
      // An empty turn rolls no dice, like any other turn: a branch around it would be guessed wrong too often.
      const roll = shown[diceFor(held) * throws + cup.throw()];
      if (held === total && (roll & PAYMENTS) === 0) {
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
    return this.stop(total > fewChips ? 'too long' : 'few chips', total, seat, turns, rolls);
  }

  private stop(ending: Ending, total: number, seat: number, turns: number, rolls: number): Ending {
    this.total = total;
    this.seat = seat;
    this.turns = turns;
    this.rolls = rolls;
    this.work += turns + this.chips.length;
    return ending;
  }

  /** Says how many chips came back from the pot. */
  private spendWilds(wilds: number, roller: number, total: number): number {
    if (wilds < MOST_DICE) {
      for (let wild = 0; wild < wilds; wild++) takeFromRichest(this.chips, roller);
      this.work += wilds * (2 + Math.floor(this.chips.length / SEATS_PER_WORK));
      return 0;
    }
    const pot = this.position.pot + this.openingTotal - total;
    this.chips[roller] += pot;
    return pot;
  }
}

/** The lesser of `held` and `MOST_DICE`. `Math.min` compiles to a branch, which chance keeps defeating. */
function diceFor(held: number): number {
  const spare = held - MOST_DICE;
  return MOST_DICE + (spare & (spare >> 31));
}

const packed = new Map<readonly Face[], Uint8Array>();

/** At `dice * THROWS + throw`: two bits each for the Ls, Cs, Rs and Ws, so that only dots is 0. */
function packedRolls(faces: readonly Face[]): Uint8Array {
  const rolls =
    packed.get(faces) ??
    Uint8Array.from(
      byDice((dice) => everyThrow(faces, dice)).flat(),
      ({ left, centre, right, wilds }) => left | (centre << 2) | (right << 4) | (wilds << 6),
    );
  packed.set(faces, rolls);
  return rolls;
}
