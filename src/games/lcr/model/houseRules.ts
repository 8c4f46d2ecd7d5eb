import { type Face, STANDARD_FACES, WILD_FACES } from './Die';

export const RULE_NAMES = ['standard', 'dot-to-win', 'wild'] as const;
export type RuleName = (typeof RULE_NAMES)[number];

export interface HouseRule {
  readonly title: string;
  readonly summary: string;
  readonly faces: readonly Face[];
  /** Whether the last player with chips has still to roll only dots. */
  readonly needsDots: boolean;
}

export const HOW_TO_PLAY =
  'Roll one die for each chip you hold, three at most. L passes a chip to the player above you in the list, R to the one below, and C to the pot; a dot keeps it. With no chips you are still in, and may be passed one.';

export const HOUSE_RULES: Readonly<Record<RuleName, HouseRule>> = {
  standard: {
    title: 'Standard',
    summary: 'The last player with chips wins the pot.',
    faces: STANDARD_FACES,
    needsDots: false,
  },
  'dot-to-win': {
    title: 'Dot to win',
    summary: 'The last player with chips must roll only dots, or the pot may roll over.',
    faces: STANDARD_FACES,
    needsDots: true,
  },
  wild: {
    title: 'Wild',
    summary: 'A W takes a chip from any player, and three Ws take the pot.',
    faces: WILD_FACES,
    needsDots: false,
  },
};

/** The seats that a W can take from, in the order they play after `roller`. */
export function victimsOf(chips: readonly number[], roller: number): number[] {
  const others = chips.slice(1).map((_, i) => (roller + 1 + i) % chips.length);
  return others.filter((seat) => chips[seat] > 0);
}

/** Whom autoplay and the odds take from: the richest, and on a tie the one who plays soonest. */
export function richestVictim(chips: readonly number[], roller: number): number {
  return victimsOf(chips, roller).reduce((best, seat) => (chips[seat] > chips[best] ? seat : best));
}
