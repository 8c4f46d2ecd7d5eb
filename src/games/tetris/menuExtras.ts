import type { MenuListing } from './modes/Mode';

/** The menu's entries that are neither modes nor trainers. */
export const MENU_EXTRAS = {
  race: { name: 'race', title: 'Race', blurb: 'beside your best game', place: ['Versus', 3] },
  lab: { name: 'lab', title: 'Rotation lab', blurb: 'why a Classic turn is refused', place: ['Train', 5] },
  tetrio: { name: 'tetrio', title: 'TETR.IO', blurb: 'import and review your games', place: ['Train', 6] },
} satisfies Record<string, MenuListing & { readonly name: string }>;
