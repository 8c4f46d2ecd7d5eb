/** All in which one version of the rules differs from another. A stored game is played by its own. */
export interface Edition {
  /** Whether the rule set's cap limits the rows of garbage that rise on one lock. */
  readonly capsGarbage: boolean;
  /** Whether gravity acts between the steps of a slide. */
  readonly slidesFall: boolean;
  /** Whether a match's garbage is in its log. If not, it crosses by itself. */
  readonly logsGarbage: boolean;
  /** Whether the last boards of a round draw by topping out together. If not, the first seat wins. */
  readonly hasDraws: boolean;
  /** Whether a slide beside taps is held to the shortest way with slides. If not, to that with taps alone. */
  readonly weighsSlides: boolean;
}

const EDITIONS: readonly Edition[] = [
  { capsGarbage: false, slidesFall: false, logsGarbage: false, hasDraws: false, weighsSlides: false },
  { capsGarbage: true, slidesFall: true, logsGarbage: true, hasDraws: true, weighsSlides: false },
  { capsGarbage: true, slidesFall: true, logsGarbage: true, hasDraws: true, weighsSlides: true },
];

export const RULES_VERSION = EDITIONS.length;

export function editionOf(rulesVersion: number): Edition {
  return EDITIONS[rulesVersion - 1];
}
