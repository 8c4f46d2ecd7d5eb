import type { ResultData } from '../../../core/GameType';
import type { RecordSummary } from '../../../storage/RecordIndex';
import { RATES } from '../engine/rates';
import { findMode } from '../modes';
import { matchGameType } from '../replays/gameTypes';
import type { MatchResult } from '../replays/schemas';

type StoredTotals = Pick<MatchResult, 'pieces' | 'attack' | 'garbageCleared' | 'timeMs'>;

/** The keys that earlier releases did not export. */
export const ADDED_MATCH_KEYS = [...Object.keys(RATES), ...(matchGameType.addedFigures ?? [])];

/** Returns a game's result for JSON and CSV. A match gains the rates of its first seat, and of each seat. */
export function getExportedResult({ game, mode, result }: RecordSummary): ResultData {
  if (game !== 'tetris' || !findMode(mode)?.match) return result;
  const match = result as MatchResult;
  return { ...withRates(match), ...(match.seats && { seats: match.seats.map(withRates) }) };
}

function withRates(stored: StoredTotals): ResultData {
  const totals = { ...stored, time: stored.timeMs };
  const rates = Object.entries(RATES).map(([key, rate]) => {
    const value = rate.of(totals);
    return [key, value === undefined ? null : Number(value.toFixed(3))] as const;
  });
  return { ...stored, ...Object.fromEntries(rates) };
}
