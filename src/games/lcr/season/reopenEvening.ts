import { InputError } from '../../../core/errors';
import { hasGameType } from '../../../core/GameType';
import { getNextSeed } from '../../../core/Random';
import type { GameStore } from '../../../storage/GameStore';
import { lcrGameType } from '../gameType';
import type { Evening } from '../ledger/Evening';
import { getRolledOverPot } from '../ledger/Ledger';
import { checkAgainstLedger, type PlayableTable } from '../ledger/ledgerCommands';
import { LcrModel } from '../model/LcrModel';
import { PLAYER_COUNT_RANGE } from '../model/LcrSetup';
import { findEvening } from './EveningAccounts';
import { getLedgerAfterPastGame, type PastEvening } from './PastEvening';
import type { Season } from './Season';

/**
 * Returns a table that takes a change to the ledger of an evening that has ended. The change is logged in one more game
 * of that evening, which is never played, so no record is rewritten. Throws if the evening can still be continued.
 */
export function reopenEvening(store: GameStore, season: Season, past: PastEvening): PlayableTable {
  const isOpen = store.unfinished
    .readHeaders()
    .some(
      (game) =>
        hasGameType(game, lcrGameType) && findEvening(season.evenings, game.setup, game.startedAt) === past,
    );
  if (isOpen) throw new InputError('This evening is still open. Continue it, and use the ledger there.');
  const evening = createFollowingGame(past);
  const game = new LcrModel(evening.table);
  return {
    evening,
    game,
    play(command) {
      checkAgainstLedger(evening, game, command);
      const session = store.startSession(store.createReplay(lcrGameType, evening));
      session.runner.apply(command);
      session.discard();
      return session.model;
    },
  };
}

function createFollowingGame({ branches: [{ games }] }: PastEvening): Evening {
  const last = games[games.length - 1];
  const { table } = last.setup;
  const ledger = getLedgerAfterPastGame(last);
  // Seating someone who has settled up would lift the protection of their amount.
  const unsettled = ledger.accounts.flatMap(({ name, hasSettled }) => (hasSettled ? [] : [name]));
  const players =
    unsettled.length < PLAYER_COUNT_RANGE.min ? table.players : unsettled.slice(0, PLAYER_COUNT_RANGE.max);
  const pot = getRolledOverPot(ledger);
  return {
    ...last.setup,
    room: undefined,
    ledger,
    table: { ...table, players, pot, first: 0, seed: getNextSeed(table.seed), dice: [] },
  };
}
