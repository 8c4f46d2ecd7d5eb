import type { Style } from '../../../terminal/style';
import type { Span } from '../../../ui/Canvas';
import type { Hue, Theme } from '../../../ui/Theme';
import type { LCRGame } from '../model/LCRGame';
import type { Holder, Transfer, Turn } from '../model/Turn';

/** The last seat sits beside the first, so the first hues are never used again. */
const FIRST_HUES: readonly Hue[] = ['orange', 'blue', 'green'];
const LATER_HUES: readonly (Hue | undefined)[] = ['magenta', 'yellow', 'cyan', 'red', 'purple', undefined];

export function seatStyle(seat: number, theme: Theme): Style {
  const hue = FIRST_HUES.at(seat) ?? LATER_HUES[(seat - FIRST_HUES.length) % LATER_HUES.length];
  return hue ? theme.hue(hue) : theme.plain;
}

export function holderSpan(
  holder: Holder,
  { table }: LCRGame,
  theme: Theme,
  pot: string = 'the pot',
): Exclude<Span, string> {
  return holder === 'pot' ? [pot, theme.plain] : [table.players[holder], seatStyle(holder, theme)];
}

/** Chips that went the same way, as one transfer. */
export function merged({ transfers }: Turn): Transfer[] {
  const routes = new Map<string, Transfer>();
  for (const { from, to, chips } of transfers) {
    routes.set(`${from}>${to}`, { from, to, chips: chips + (routes.get(`${from}>${to}`)?.chips ?? 0) });
  }
  return [...routes.values()];
}

/** What a turn did to one holder's chips. */
export function gainOf(holder: Holder, turn: Turn | undefined): number {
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
