// Decides whether a member's move is played.

import { InputError } from '../../../../core/errors';
import type { MoveSender } from '../../../../rooms/server/GameServer';
import type { GameSession } from '../../../../storage/GameSession';
import type { Evening } from '../../ledger/Evening';
import type { LCRCommand } from '../../model/commands';
import type { LcrModel } from '../../model/LcrModel';
import type { TablePublisher } from './TablePublisher';

/** Returns whether a guest moved before they had seen the latest command. Such a move is ignored. */
export function isStale(sender: MoveSender, seen: number, { commandCount }: TablePublisher): boolean {
  return seen !== commandCount && !sender.isHost;
}

/** Throws an `InputError` unless the sender may play the command now. */
export function checkMayPlay(
  sender: MoveSender,
  command: LCRCommand,
  { model, setup }: GameSession<Evening, LcrModel>,
): void {
  const hasKey = (key: string): boolean => typeof command === 'object' && key in command;
  if (command === 'chance' || hasKey('retype') || (hasKey('faces') && !setup.realDice))
    throw new InputError('The room rolls the dice.');
  if (command === 'roll' && (model.isOver || model.victims.length > 0 || model.table.winnersOnly))
    throw new InputError('There is nothing to roll now.');
  if (sender.isLeader) return;
  if (command !== 'roll' && !hasKey('take') && !hasKey('faces'))
    throw new InputError('Only the host can do that.');
  if (sender.seat !== model.standing.seat) throw new InputError(`It is ${model.currentPlayer.name}'s turn.`);
}
