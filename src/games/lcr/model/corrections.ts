import { InputError } from '../../../core/errors';
import { sum } from '../../../core/numbers';
import { formatCount } from '../../../text/format';
import { getHouseRules } from './houseRules';
import { HouseRulesGame } from './HouseRulesGame';
import { isMatchingName, type LcrSetup, validatePlayers } from './LcrSetup';
import {
  type Correction,
  countAllChips,
  getOccupiedSeats,
  getPlayerNames,
  getSeatingState,
  getSeatOrder,
  hasSettled,
  isLedgerEvent,
  isMoneyEvent,
  type LedgerEvent,
  type TableState,
} from './TableState';

/**
 * Returns the state after a correction, or throws if the correction is impossible. Only a buy-in or a cash-out changes
 * the total number of chips, and the pot gets all that the players do not hold.
 */
export function applyCorrection(table: LcrSetup, before: TableState, correction: Correction): TableState {
  const turn = { number: before.turn?.number ?? 0, seat: before.seat, faces: [], transfers: [], correction };
  const seats = isLedgerEvent(correction) ? before : getCorrectedSeats(table, before, correction);
  const total = countAllChips(before) + countChipsBought(table, correction);
  const { chips, seat } = seats;
  if (sum(chips) > total)
    throw new InputError(`That makes ${formatCount(sum(chips), 'chip')}, and the game has only ${total}.`);
  const moneyEvents = isMoneyEvent(correction)
    ? [...(before.moneyEvents ?? []), correction]
    : before.moneyEvents;
  const seating = getSeatingState({ ...seats, moneyEvents });
  const state = { chips, pot: total - sum(chips), seat, turn, wilds: 0, ...seating };
  const winner = isLedgerEvent(correction) ? before.outcome?.winner : findWinner(table, state, correction);
  if (winner === null && !getHouseRules(table.rules).needsDots)
    throw new InputError('Under these rules somebody keeps a chip, and wins.');
  if (winner === undefined) checkSettledPlayersHaveLeft(table, state);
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

/** Returns the number of chips that a correction adds to the game, which is negative for a cash-out. */
function countChipsBought(table: LcrSetup, correction: Correction): number {
  if ('cashOut' in correction) return -correction.count;
  return 'buy' in correction || 'join' in correction ? table.chips : 0;
}

/** Returns the winning seat after a correction, null if nobody wins, or undefined if play goes on. */
function findWinner(table: LcrSetup, state: TableState, correction: Correction): number | null | undefined {
  if ('winner' in correction) return correction.winner;
  if (!table.winnersOnly) return new HouseRulesGame(table, state).outcome?.winner;
  // With no rolls entered, the chips do not show who holds what, so they cannot decide the game.
  const seats = getOccupiedSeats(state);
  return seats.length === 1 ? seats[0] : undefined;
}

/** Throws if someone who has settled up would still be playing, since they could then win or lose more. */
function checkSettledPlayersHaveLeft(table: LcrSetup, state: TableState): void {
  const names = getPlayerNames(table, state);
  const name = getOccupiedSeats(state)
    .map((seat) => names[seat])
    .find((player) => hasSettled(state, player));
  if (name) throw new InputError(`${name} cannot both settle up and play on in this game.`);
}

function getCorrectedSeats(
  table: LcrSetup,
  before: TableState,
  correction: Exclude<Correction, LedgerEvent>,
): TableState {
  const names = getPlayerNames(table, before);
  const assertSeated = (seat: number): void => {
    if (seat >= names.length) throw new InputError(`There is no seat ${seat}.`);
    if (before.gone?.includes(seat)) throw new InputError(`${names[seat]} has left the game.`);
  };
  if ('winner' in correction) {
    if (correction.winner !== null) assertSeated(correction.winner);
    return { ...before, chips: before.chips.map((count, seat) => (seat === correction.winner ? count : 0)) };
  }
  if ('chips' in correction) {
    const { chips, seat } = correction;
    if (chips.length !== names.length)
      throw new InputError(`Give the chips of ${names.length} players, not of ${chips.length}.`);
    assertSeated(seat);
    chips.forEach((count, index) => count > 0 && assertSeated(index));
    return { ...before, chips, seat };
  }
  if ('leave' in correction || 'cashOut' in correction) {
    const leaver = 'leave' in correction ? correction.leave : correction.cashOut;
    assertSeated(leaver);
    if (before.outcome) throw new InputError('The game is over, so nobody can leave it.');
    const chips = 'count' in correction ? gatherChips(table, before, leaver, correction.count) : before.chips;
    const seat = before.seat === leaver ? new HouseRulesGame(table, before).nextSeat : before.seat;
    return { ...before, chips: chips.with(leaver, 0), seat, gone: [...(before.gone ?? []), leaver] };
  }
  if (before.outcome) throw new InputError('The game is over, so nobody can buy in.');
  if ('buy' in correction) {
    assertSeated(correction.buy);
    return {
      ...before,
      chips: before.chips.with(correction.buy, before.chips[correction.buy] + table.chips),
    };
  }
  assertSeated(correction.after);
  const leaver = before.gone?.find((seat) => isMatchingName(names[seat], correction.join));
  if (leaver !== undefined)
    throw new InputError(`${names[leaver]} has left this game. Undo that, or seat them in the next.`);
  validatePlayers([...names, correction.join]);
  const order = getSeatOrder(before);
  return {
    ...before,
    chips: [...before.chips, table.chips],
    order: order.toSpliced(order.indexOf(correction.after) + 1, 0, names.length),
  };
}

/**
 * Returns the players' chips as they must be for `leaver` to cash out `count`. If rolls are entered, the leaver must
 * hold that many. If only winners are, the leaver may have won them unseen, so they come from the pot or the others.
 */
function gatherChips(table: LcrSetup, before: TableState, leaver: number, count: number): readonly number[] {
  const most = getMaxCashOut(table, before, leaver);
  if (count > most)
    throw new InputError(
      `${getPlayerNames(table, before)[leaver]} can cash out at most ${formatCount(most, 'chip')}.`,
    );
  let missing = Math.max(0, count - before.chips[leaver] - before.pot);
  return before.chips.map((held, seat) => {
    const taken = seat === leaver ? 0 : Math.min(held, missing);
    missing -= taken;
    return held - taken;
  });
}

/** Returns the most chips that a leaver can be holding. While a game goes on, somebody else holds at least one. */
export function getMaxCashOut({ winnersOnly }: LcrSetup, state: TableState, seat: number): number {
  return winnersOnly ? countAllChips(state) - 1 : state.chips[seat];
}
