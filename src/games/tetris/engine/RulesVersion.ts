/**
 * The ways in which one version of the engine's rules differs from another. A stored game is replayed by the version
 * that it was played under.
 */
export interface RulesVersion {
  /** Whether the rule set's cap limits the rows of garbage that rise on one lock. */
  readonly capsGarbage: boolean;
  /** Whether gravity acts between the steps of a slide. */
  readonly slidesFall: boolean;
  /** Whether a match's log has its garbage commands. If not, the match delivers garbage by itself. */
  readonly logsGarbage: boolean;
  /** Whether the last boards of a round draw by topping out together. If not, the first seat wins. */
  readonly hasDraws: boolean;
  /**
   * Whether a placement that mixes slides and taps is compared with the shortest route that uses slides. If not, it
   * is compared with taps alone.
   */
  readonly comparesSlidesWithSlides: boolean;
}

const RULES_VERSIONS: readonly RulesVersion[] = [
  {
    capsGarbage: false,
    slidesFall: false,
    logsGarbage: false,
    hasDraws: false,
    comparesSlidesWithSlides: false,
  },
  { capsGarbage: true, slidesFall: true, logsGarbage: true, hasDraws: true, comparesSlidesWithSlides: false },
  { capsGarbage: true, slidesFall: true, logsGarbage: true, hasDraws: true, comparesSlidesWithSlides: true },
];

export const TETRIS_RULES_VERSION = RULES_VERSIONS.length;

export function getRulesVersion(rulesVersion: number): RulesVersion {
  return RULES_VERSIONS[rulesVersion - 1];
}
