// Builds and checks the commands whose meaning depends on the evening's ledger, which the game itself does not know.

import { InputError } from '../../../core/errors';
import type { LCRCommand } from '../model/commands';
import type { LcrModel } from '../model/LcrModel';
import { hasSettled, type LeaverSettlement } from '../model/TableState';
import { type Evening, getCurrentLedger, getStayingPlayers } from './Evening';
import { findChangedLeaver, getLeaverPayments } from './leavers';
import { findAccount } from './Ledger';
import { findWinnerChangeRefusal } from './winnerChanges';

/** A game of an evening that takes commands, whether it is played here or in a room. */
export interface PlayableTable {
  readonly evening: Evening;
  readonly game: LcrModel;
  /** Applies a command and returns the resulting game. Throws if the command is refused. */
  play(command: LCRCommand): LcrModel;
}

/**
 * Returns the command that settles the account of someone who goes home. Throws if they are still in a game that is
 * not over.
 */
export function createLeaverSettlement(
  evening: Evening,
  game: LcrModel,
  name: string,
  isPaid: boolean,
): LeaverSettlement {
  const preview = game.clone();
  preview.apply({ settle: name, payments: [], isPaid });
  const payments = getLeaverPayments(getCurrentLedger(evening, preview), name, getStayingPlayers(preview));
  return { settle: name, payments, isPaid };
}

/** Throws if a command does not fit the evening's ledger, or would change what a leaver was told to pay. */
export function checkAgainstLedger(evening: Evening, game: LcrModel, command: LCRCommand): void {
  if (typeof command === 'string' || 'faces' in command || 'take' in command) return;
  if ('settle' in command) return checkSettlement(evening, game, command);
  const before = getCurrentLedger(evening, game);
  const refusal = 'wonBy' in command ? findWinnerChangeRefusal(before, command) : undefined;
  if (refusal) throw new InputError(refusal);
  if (!game.standing.moneyEvents && !('wonBy' in command)) return;
  const preview = game.clone();
  preview.apply(command);
  const after = getCurrentLedger(evening, preview);
  const leaver = findChangedLeaver(before, after);
  if (leaver)
    throw new InputError(`${leaver.name} has settled up and gone, and this would change their amount.`);
  const lostChange = before.recentGames?.find(({ number, winner }) => {
    const isTarget = number > evening.ledger.games || ('wonBy' in command && command.game === number);
    return (
      !isTarget && after.recentGames?.some((other) => other.number === number && other.winner !== winner)
    );
  });
  if (lostChange)
    throw new InputError(
      `That would cancel the change to game ${lostChange.number}. Undo that change first.`,
    );
}

function checkSettlement(evening: Evening, game: LcrModel, command: LeaverSettlement): void {
  const { settle: name, isPaid } = command;
  if (!findAccount(getCurrentLedger(evening, game), name))
    throw new InputError(`${name} has not played tonight.`);
  if (hasSettled(game.standing, name)) throw new InputError(`${name} has already settled up.`);
  if (getStayingPlayers(game).every((player) => player === name))
    throw new InputError(`${name} is the last one here. End the evening from the ledger instead.`);
  if (
    JSON.stringify(command.payments) !==
    JSON.stringify(createLeaverSettlement(evening, game, name, isPaid).payments)
  )
    throw new InputError(`What ${name} owes has changed. Settle up again.`);
}
