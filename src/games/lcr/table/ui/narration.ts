import type { Style } from '../../../../terminal/style';
import { shortenName, toDrawable } from '../../../../text/text';
import type { Span } from '../../../../ui/Canvas';
import type { Hue, Theme } from '../../../../ui/Theme';
import type { LCRGame } from '../../model/LCRGame';
import type { ChipHolder, ChipTransfer, Turn } from '../../model/TableState';

/** The last seat sits beside the first, so the first hues are never used again. */
const FIRST_HUES: readonly Hue[] = ['orange', 'blue', 'green'];
const LATER_HUES: readonly (Hue | undefined)[] = ['magenta', 'yellow', 'cyan', 'red', 'purple', undefined];

export function seatStyle(seat: number, theme: Theme): Style {
  const hue = FIRST_HUES.at(seat) ?? LATER_HUES[(seat - FIRST_HUES.length) % LATER_HUES.length];
  return hue ? theme.getHueStyle(hue) : theme.plain;
}

/** Returns a player's name in at most `width` columns, and unlike that of anyone else at the table. */
export function seatName(seat: number, { table }: LCRGame, width: number): string {
  return shortenName(toDrawable(table.players[seat]), table.players.map(toDrawable), width);
}

/** Returns a player's name in their seat's colour, shortened to `width` columns. */
export function seatSpan(seat: number, game: LCRGame, theme: Theme, width: number): Exclude<Span, string> {
  return [seatName(seat, game, width), seatStyle(seat, theme)];
}

export function holderSpan(
  holder: ChipHolder,
  { table }: LCRGame,
  theme: Theme,
  pot: string = 'the pot',
): Exclude<Span, string> {
  return holder === 'pot' ? [pot, theme.plain] : [table.players[holder], seatStyle(holder, theme)];
}

/** Chips that went the same way, as one transfer. */
export function merged({ transfers }: Turn): ChipTransfer[] {
  const routes = new Map<string, ChipTransfer>();
  for (const { from, to, chips } of transfers) {
    routes.set(`${from}>${to}`, { from, to, chips: chips + (routes.get(`${from}>${to}`)?.chips ?? 0) });
  }
  return [...routes.values()];
}

/** What a turn did to one holder's chips. */
export function gainOf(holder: ChipHolder, turn: Turn | undefined): number {
  return (turn?.transfers ?? []).reduce(
    (gain, { from, to, chips }) => gain + chips * (Number(to === holder) - Number(from === holder)),
    0,
  );
}

/** Every turn so far, with the one that is waiting for a victim. */
export function turnsOf(game: LCRGame): Turn[] {
  const { recentStandings, standing } = game;
  return [...recentStandings, ...(standing.wilds > 0 ? [standing] : [])].flatMap(({ turn }) => turn ?? []);
}

/** Names the chip that the waiting W takes: `a chip`, or `chip 1 of 2`, since each W is spent by itself. */
export function chipToTake({ standing: { turn, wilds } }: LCRGame): string {
  const rolled = turn?.faces.filter((face) => face === 'W').length ?? wilds;
  return rolled > 1 ? `chip ${rolled - wilds + 1} of ${rolled}` : 'a chip';
}
