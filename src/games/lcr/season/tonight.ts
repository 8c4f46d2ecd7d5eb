import type { Replay } from '../../../core/GameType';
import type { Evening } from '../ledger/Evening';
import type { Ledger } from '../ledger/Ledger';
import { type Debt, outstanding } from './debts';
import { type PastEvening, placeOf } from './evenings';
import { type GameOutline, leadsTo } from './lineage';
import { isSameName, People } from './People';
import type { Season } from './Season';

/** An evening in play, as part of its season. */
export interface Tonight {
  readonly season: Season;
  readonly ledger: Ledger;
  /** What this evening leaves to pay. */
  readonly due: readonly Debt[];
  /** What its players still owe each other from other evenings. */
  readonly carried: readonly Debt[];
  /** What would clear both. */
  readonly inAll: readonly Debt[];
}

export function tonight(
  season: Season,
  { setup, startedAt, practice }: Pick<Replay<Evening>, 'setup' | 'startedAt' | 'practice'>,
  stored: Ledger,
): Tonight {
  if (practice) return { season, ledger: stored, due: [], carried: [], inAll: [] };
  const evening = findEvening(season.evenings, setup, startedAt);
  // The money is the same on record, where a rename before an unfinished game is not yet known.
  const recorded = evening?.ledger.games === stored.games ? evening.ledger : stored;
  // Games of this evening that were played on another computer are carried over.
  const whole = evening && evening.ledger.games > stored.games ? evening.ledger : recorded;
  const isHere = (name: string): boolean =>
    [...stored.accounts, ...recorded.accounts].some((one) =>
      isSameName(season.people.nameOf(one.name), name),
    );
  const others = season.debts(season.evenings.filter((one) => one !== evening));
  const due = season.dueFor(recorded, evening);
  // What was paid in advance is in `others` as a debt the other way, and is not one.
  const carried = outstanding([...others, ...season.debtsIn(whole)], due).filter(
    ({ from, to }) => isHere(from) && isHere(to),
  );
  // Names stay as they are at the table, unless someone has asked for another.
  const ledger = new People(season.book.names).ledger(stored);
  return { season, ledger, due, carried, inAll: outstanding([...carried, ...due], []) };
}

/** Finds the evening on record that has the game in play, or the games before it. */
function findEvening(
  evenings: readonly PastEvening[],
  setup: Evening,
  startedAt: string,
): PastEvening | undefined {
  const place = placeOf(setup);
  const having = (fits: (game: GameOutline) => boolean): PastEvening | undefined =>
    evenings.findLast(({ games }) => games.some(fits));
  return (
    having((game) => game.startedAt === startedAt && game.seed === place.seed) ??
    having((game) => game.after === place.before && leadsTo(game, place)) ??
    having((game) => leadsTo(game, place))
  );
}
