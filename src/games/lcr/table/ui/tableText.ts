// The names and colours that the table's panes share.

import type { Style } from '../../../../terminal/style';
import { shortenNames, toDrawable } from '../../../../text/text';
import type { Span } from '../../../../ui/Canvas';
import type { Hue, Theme } from '../../../../ui/Theme';
import type { LcrModel } from '../../model/LcrModel';
import type { ChipHolder } from '../../model/TableState';

/** The last seat is next to the first, so these hues are never repeated. */
const FIRST_HUES: readonly Hue[] = ['orange', 'blue', 'green'];
const LATER_HUES: readonly (Hue | undefined)[] = ['magenta', 'yellow', 'cyan', 'red', 'purple', undefined];

/** Returns a seat's colour, which differs from the colours of its neighbours. */
export function getSeatStyle(seat: number, theme: Theme): Style {
  const hue = FIRST_HUES.at(seat) ?? LATER_HUES[(seat - FIRST_HUES.length) % LATER_HUES.length];
  return hue ? theme.getHueStyle(hue) : theme.plain;
}

/** The shortened names of each list of players, by width. A frame asks for dozens, and each depends on all the others. */
const shortNamesCache = new WeakMap<readonly string[], Map<number, string[]>>();

/**
 * Returns a player's name in at most `width` columns, shortened so that it differs from every other name at the
 * table.
 */
export function getSeatName(seat: number, { table }: LcrModel, width: number): string {
  const namesByWidth = shortNamesCache.get(table.players) ?? new Map<number, string[]>();
  const names = namesByWidth.get(width) ?? shortenNames(table.players.map(toDrawable), width);
  shortNamesCache.set(table.players, namesByWidth.set(width, names));
  return names[seat];
}

/** Returns a player's name in their seat's colour, shortened to `width` columns. */
export function formatSeatName(
  seat: number,
  game: LcrModel,
  theme: Theme,
  width: number,
): Exclude<Span, string> {
  return [getSeatName(seat, game, width), getSeatStyle(seat, theme)];
}

/** Returns a player's full name in their seat's colour, or `potLabel` for the pot. */
export function formatChipHolder(
  holder: ChipHolder,
  { table }: LcrModel,
  theme: Theme,
  potLabel: string = 'the pot',
): Exclude<Span, string> {
  return holder === 'pot' ? [potLabel, theme.plain] : [table.players[holder], getSeatStyle(holder, theme)];
}
