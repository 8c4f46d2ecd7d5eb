import type { Listing } from './modes/Mode';

/** Entries of the menu that are ways to play a mode, and no modes themselves. */
export const EXTRAS = {
  race: { name: 'race', title: 'Race', blurb: 'beside your best game', place: ['Versus', 3] },
} satisfies Record<string, Listing & { readonly name: string }>;
