import type { Replay } from '../../../core/GameType';
import type { Evening } from '../ledger/Evening';
import type { Ledger, LedgerPayment } from '../ledger/Ledger';
import { isMatchingName } from '../model/LcrSetup';
import { type Debt, netDebts } from './debts';
import { type GameOutline, isSeedAncestor } from './EveningTree';
import { NameResolver } from './NameResolver';
import { getGamePlace, type PastEvening } from './PastEvening';
import type { Season } from './Season';

/** The ledger and debts of the evening in play, in the context of its season. */
export interface EveningAccounts {
  readonly season: Season;
  readonly ledger: Ledger;
  /** When the evening's first game began. */
  readonly startedAt: string;
  /** The evening's payments, if any has been made since the ledger asked for it. */
  readonly payments?: readonly LedgerPayment[];
  /** What has to be handed back, because a winner was changed after it was paid. `carriedOver` includes it. */
  readonly refunds?: readonly Debt[];
  /** The debts that this evening leaves to pay. */
  readonly due: readonly Debt[];
  /** The debts between this evening's players that remain from other evenings. */
  readonly carriedOver: readonly Debt[];
  /** The payments that would clear both `due` and `carriedOver`. */
  readonly combined: readonly Debt[];
}

/** Returns the accounts of the evening in play, whose ledger so far is `gameLedger`. Practice leaves no debts. */
export function getEveningAccounts(
  season: Season,
  { setup, startedAt, practice }: Pick<Replay<Evening>, 'setup' | 'startedAt' | 'practice'>,
  gameLedger: Ledger,
): EveningAccounts {
  if (practice) return { season, ledger: gameLedger, startedAt, due: [], carriedOver: [], combined: [] };
  const evening = findEvening(season.evenings, setup, startedAt);
  // The recorded ledger has the same money, and uses the season's names. The game's ledger may not, because a rename
  // made before an unfinished game is not on record yet.
  const recordedLedger = evening?.ledger.games === gameLedger.games ? evening.ledger : gameLedger;
  // Games of this evening that were played on another computer are carried over.
  const fullLedger = evening && evening.ledger.games > gameLedger.games ? evening.ledger : recordedLedger;
  const isPresent = (name: string): boolean =>
    [...gameLedger.accounts, ...recordedLedger.accounts].some((account) =>
      isMatchingName(season.nameResolver.resolve(account.name), name),
    );
  const otherDebts = season.getDebts(season.evenings.filter((other) => other !== evening));
  const due = season.getDebtsDue(recordedLedger, evening);
  // A payment made in advance appears in `otherDebts` as a debt in the other direction, and must not be shown as one.
  const carriedOver = netDebts([...otherDebts, ...season.getLedgerDebts(fullLedger)], due).filter(
    ({ from, to }) => isPresent(from) && isPresent(to),
  );
  // Names stay as they are at the table, unless someone has explicitly renamed them.
  const ledger = new NameResolver(season.peopleData.names).mergeAccounts(gameLedger);
  const payments = season.findPaymentsMade(recordedLedger, evening);
  const refunds = season.getRefunds(fullLedger, evening);
  const combined = netDebts([...carriedOver, ...due], []);
  return {
    season,
    ledger,
    startedAt: evening?.startedAt ?? startedAt,
    payments,
    refunds,
    due,
    carriedOver,
    combined,
  };
}

/** Finds the recorded evening that has the game in play, or the games before it. */
export function findEvening(
  evenings: readonly PastEvening[],
  setup: Evening,
  startedAt: string,
): PastEvening | undefined {
  const place = getGamePlace(setup);
  const findEveningWith = (matches: (game: GameOutline) => boolean): PastEvening | undefined =>
    evenings.findLast(({ games }) => games.some(matches));
  return (
    findEveningWith((game) => game.startedAt === startedAt && game.seed === place.seed) ??
    findEveningWith(
      (game) => game.fingerprintAfter === place.fingerprintBefore && isSeedAncestor(game, place),
    ) ??
    findEveningWith((game) => isSeedAncestor(game, place))
  );
}
