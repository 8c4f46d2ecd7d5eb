import type { MenuListing } from './modes/Mode';

/** The menu's entries that are neither modes nor trainers. */
export const MENU_EXTRAS = {
  race: { name: 'race', title: 'Race', blurb: 'beside your best game', place: ['Versus', 3] },
  tetrio: { name: 'tetrio', title: 'TETR.IO', blurb: 'import and review your games', place: ['Study', 1] },
  study: {
    name: 'study',
    title: 'Study a board',
    blurb: 'its perfect clears, with a drill',
    place: ['Study', 2],
  },
  lab: { name: 'lab', title: 'Rotation lab', blurb: 'why a Classic turn is refused', place: ['Study', 3] },
} satisfies Record<string, MenuListing & { readonly name: string }>;
