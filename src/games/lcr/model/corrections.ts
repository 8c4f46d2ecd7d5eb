import { InputError } from '../../../core/errors';
import { sum } from '../../../core/numbers';
import { formatCount } from '../../../text/format';
import { rulesOf } from './houseRules';
import { type LcrSetup, seatBeside, seatedAt } from './table';
import type { Correction, Standing } from './Turn';

/** The table once it is put right. No chip is made or lost: the pot has all that the players lack. */
export function corrected(table: LcrSetup, before: Standing, correction: Correction): Standing {
  const total = sum(before.chips) + before.pot;
  const { chips, seat, gone } = changed(table, before, correction);
  if (sum(chips) > total)
    throw new InputError(`That makes ${formatCount(sum(chips), 'chip')}, and the game has only ${total}.`);
  const turn = { number: before.turn?.number ?? 0, seat: before.seat, faces: [], transfers: [], correction };
  const { withdrawn } = before;
  const absent = { ...(gone && { gone }), ...(withdrawn && { withdrawn }) };
  const standing = { chips, pot: total - sum(chips), seat, turn, wilds: 0, ...absent };
  const winner = 'winner' in correction ? correction.winner : winnerOf(table, standing);
  if (winner === null && !rulesOf(table.rules).needsDots)
    throw new InputError('Under these rules somebody keeps a chip, and wins.');
  return winner === undefined ? standing : { outcome: { winner }, ...standing };
}

/** Whether nobody has rolled, and no chip has been moved by a correction. */
export function isBeforeFirstRoll(table: LcrSetup, standing: Standing): boolean {
  const { turn, chips } = standing;
  return !turn?.number && seatedAt(standing).every((seat) => chips[seat] === table.chips);
}

/** Returns the table after a player leaves before the first roll, taking their chips out of the game. */
export function afterWithdrawal(table: LcrSetup, before: Standing, seat: number): Standing {
  const left = corrected(table, before, { leave: seat });
  return { ...left, pot: before.pot, withdrawn: [...(before.withdrawn ?? []), seat] };
}

function changed(
  table: LcrSetup,
  before: Standing,
  correction: Correction,
): Pick<Standing, 'chips' | 'seat' | 'gone'> {
  const checkSeated = (seat: number): void => {
    if (seat >= table.players.length) throw new InputError(`There is no seat ${seat}.`);
    if (before.gone?.includes(seat)) throw new InputError(`${table.players[seat]} has left the game.`);
  };
  if ('winner' in correction) {
    if (correction.winner !== null) checkSeated(correction.winner);
    return { ...before, chips: before.chips.map((held, seat) => (seat === correction.winner ? held : 0)) };
  }
  if ('leave' in correction) {
    const { leave } = correction;
    checkSeated(leave);
    if (before.outcome) throw new InputError('The game is over, so nobody can leave it.');
    const seat = before.seat === leave ? seatBeside(before, leave, 1) : before.seat;
    return { chips: before.chips.with(leave, 0), seat, gone: [...(before.gone ?? []), leave] };
  }
  const { chips, seat } = correction;
  if (chips.length !== table.players.length)
    throw new InputError(`Give the chips of ${table.players.length} players, not of ${chips.length}.`);
  checkSeated(seat);
  chips.forEach((held, at) => held > 0 && checkSeated(at));
  return { ...before, chips, seat };
}

function winnerOf({ rules }: LcrSetup, { chips, gone = [] }: Standing): number | null | undefined {
  const holders = chips.flatMap((held, seat) => (held > 0 ? [seat] : []));
  if (holders.length === 0) return null;
  const isAlone = gone.length === chips.length - 1;
  return holders.length === 1 && (isAlone || !rulesOf(rules).needsDots) ? holders[0] : undefined;
}
