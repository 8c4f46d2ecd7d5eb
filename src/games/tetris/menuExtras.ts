import type { MenuListing } from './modes/Mode';

/** The menu's entries that are ways to play a mode, instead of modes themselves. */
export const MENU_EXTRAS = {
  race: { name: 'race', title: 'Race', blurb: 'beside your best game', place: ['Versus', 3] },
} satisfies Record<string, MenuListing & { readonly name: string }>;
