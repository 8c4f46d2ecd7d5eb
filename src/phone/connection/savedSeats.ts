// Keeps this phone's seats in the browser's storage, so that a reload returns to them. Only the latest room is kept.

import * as v from 'valibot';
import { parseJson } from '../../core/schemas';

const STORAGE_KEY = 'lcr-tui seats';

const savedSeatsSchema = v.object({
  version: v.literal(1),
  code: v.string(),
  seats: v.array(v.object({ name: v.string(), key: v.string() })),
});

type SavedSeats = v.InferOutput<typeof savedSeatsSchema>;
/** A name, and the key to its seat. */
export type SavedSeat = SavedSeats['seats'][number];

function read(): SavedSeats | undefined {
  try {
    return v.parse(savedSeatsSchema, parseJson(localStorage.getItem(STORAGE_KEY) ?? ''));
  } catch {
    // Nothing is saved yet, or the browser forbids storage.
    return undefined;
  }
}

export function readSavedCode(): string | undefined {
  return read()?.code;
}

export function readSavedSeats(code: string): SavedSeat[] {
  const saved = read();
  return saved?.code.toLowerCase() === code.toLowerCase() ? saved.seats : [];
}

export function saveSeats(code: string, seats: SavedSeat[]): void {
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify({ version: 1, code, seats } satisfies SavedSeats));
  } catch {
    // Without storage the seats last until a reload, after which the host can give them back.
  }
}
