import type { Evening } from '../../games/lcr/ledger/Evening';
import type { LcrModel } from '../../games/lcr/model/LcrModel';
import type { Turn } from '../../games/lcr/model/TableState';
import { getTurns } from '../../games/lcr/model/turns';
import { OddsHistory } from '../../games/lcr/odds/OddsHistory';
import type { Odds } from '../../games/lcr/odds/types';
import type { LcrClient } from '../../games/lcr/online/client/LcrClient';
import { isSameMemberName } from '../../rooms/names';
import { formatPercent } from '../../text/format';
import type { PhoneSession } from '../connection/PhoneSession';
import type { SeatConnection } from '../connection/SeatConnection';

/** What the parts of the page need to know about the game, as this phone sees it. */
export interface TableSummary {
  readonly evening: Evening;
  readonly game: LcrModel;
  /** The names of the players, by seat. */
  readonly names: readonly string[];
  /** The connection for each seat that this phone holds. */
  readonly ownSeats: ReadonlyMap<number, SeatConnection>;
  /** The seat that must roll or choose now. It is undefined if the game is over or follows no rolls. */
  readonly activeSeat: number | undefined;
  /** The latest roll or correction. */
  readonly lastTurn: Turn | undefined;
  /** The latest odds that the host has sent. */
  readonly odds: Odds | undefined;
}

export function createTableSummary({ evening, game, odds }: LcrClient, session: PhoneSession): TableSummary {
  const { players: names, winnersOnly } = game.table;
  const ownSeats = session.seats
    .map((own) => [names.findIndex((name) => isSameMemberName(name, own.seat?.name ?? '')), own] as const)
    .filter(([seat]) => seat >= 0);
  const history = new OddsHistory(game, odds);
  history.update();
  return {
    evening,
    game,
    names,
    ownSeats: new Map(ownSeats),
    activeSeat: game.isOver || winnersOnly ? undefined : game.standing.seat,
    lastTurn: getTurns(game).findLast(({ faces, correction }) => faces.length > 0 || correction),
    odds: winnersOnly || history.neverEnds ? undefined : history.knownOdds.at(-1)?.odds,
  };
}

/** Returns a seat's chance to win, such as `31%`. Only a finished game shows 0% or 100%. */
export function formatChance({ odds, game }: TableSummary, seat: number): string {
  const chance = odds?.win.at(seat);
  if (chance === undefined) return '…';
  if (game.isOver || game.standing.gone?.includes(seat)) return formatPercent(chance, 0);
  return chance < 0.005 ? '<1%' : chance >= 0.995 ? '>99%' : formatPercent(chance, 0);
}
