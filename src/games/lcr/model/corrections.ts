import { InputError } from '../../../core/errors';
import { sum } from '../../../core/numbers';
import { formatCount } from '../../../text/format';
import { getHouseRules } from './houseRules';
import { HouseRulesGame } from './HouseRulesGame';
import type { LcrSetup } from './LcrSetup';
import { type Correction, getOccupiedSeats, type TableState } from './TableState';

/**
 * Returns the state after a correction, or throws if the correction is impossible. The total number of chips never
 * changes: the pot gets all that the players do not hold.
 */
export function applyCorrection(table: LcrSetup, before: TableState, correction: Correction): TableState {
  const total = sum(before.chips) + before.pot;
  const { chips, seat, gone } = getCorrectedSeats(table, before, correction);
  if (sum(chips) > total)
    throw new InputError(`That makes ${formatCount(sum(chips), 'chip')}, and the game has only ${total}.`);
  const turn = { number: before.turn?.number ?? 0, seat: before.seat, faces: [], transfers: [], correction };
  const { withdrawn } = before;
  const absentSeats = { ...(gone && { gone }), ...(withdrawn && { withdrawn }) };
  const state = { chips, pot: total - sum(chips), seat, turn, wilds: 0, ...absentSeats };
  const winner =
    'winner' in correction ? correction.winner : new HouseRulesGame(table, state).outcome?.winner;
  if (winner === null && !getHouseRules(table.rules).needsDots)
    throw new InputError('Under these rules somebody keeps a chip, and wins.');
  return winner === undefined ? state : { outcome: { winner }, ...state };
}

/** Returns whether nobody has rolled yet and no correction has moved a chip. */
export function isBeforeFirstRoll(table: LcrSetup, state: TableState): boolean {
  const { turn, chips } = state;
  return !turn?.number && getOccupiedSeats(state).every((seat) => chips[seat] === table.chips);
}

/** Returns the state after a player leaves before the first roll, taking their chips out of the game. */
export function applyWithdrawal(table: LcrSetup, before: TableState, seat: number): TableState {
  const afterLeaving = applyCorrection(table, before, { leave: seat });
  return { ...afterLeaving, pot: before.pot, withdrawn: [...(before.withdrawn ?? []), seat] };
}

function getCorrectedSeats(
  table: LcrSetup,
  before: TableState,
  correction: Correction,
): Pick<TableState, 'chips' | 'seat' | 'gone'> {
  const assertSeated = (seat: number): void => {
    if (seat >= table.players.length) throw new InputError(`There is no seat ${seat}.`);
    if (before.gone?.includes(seat)) throw new InputError(`${table.players[seat]} has left the game.`);
  };
  if ('winner' in correction) {
    if (correction.winner !== null) assertSeated(correction.winner);
    return { ...before, chips: before.chips.map((count, seat) => (seat === correction.winner ? count : 0)) };
  }
  if ('leave' in correction) {
    const { leave } = correction;
    assertSeated(leave);
    if (before.outcome) throw new InputError('The game is over, so nobody can leave it.');
    const seat = before.seat === leave ? new HouseRulesGame(table, before).nextSeat : before.seat;
    return { chips: before.chips.with(leave, 0), seat, gone: [...(before.gone ?? []), leave] };
  }
  const { chips, seat } = correction;
  if (chips.length !== table.players.length)
    throw new InputError(`Give the chips of ${table.players.length} players, not of ${chips.length}.`);
  assertSeated(seat);
  chips.forEach((count, index) => count > 0 && assertSeated(index));
  return { ...before, chips, seat };
}
