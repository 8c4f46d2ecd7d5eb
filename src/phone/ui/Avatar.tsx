import type { JSX } from 'preact';

/** The golden angle, which keeps the hues of nearby seats far apart. */
const HUE_STEP = 137.5;

/** Returns the style that gives an element its seat's colour. */
export function getSeatColour(seat: number): Record<string, number> {
  return { '--hue': (30 + seat * HUE_STEP) % 360 };
}

/** Returns a name's first letter or digit in upper case. For a name with neither, it returns the first character. */
export function getInitial(name: string): string {
  const [initial = ''] = /[\p{L}\p{N}]/u.exec(name) ?? name;
  return initial.toUpperCase();
}

/** A player's initial in their seat's colour. */
export function Avatar({ name, seat }: { name: string; seat: number }): JSX.Element {
  return (
    <span class="avatar" style={getSeatColour(seat)} aria-hidden="true">
      {getInitial(name)}
    </span>
  );
}
