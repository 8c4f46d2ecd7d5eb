import { type PieceType } from '../../../../src/games/tetris/engine/geometry';
import { getRotationSystem } from '../../../../src/games/tetris/engine/RotationSystem';
import { getAttackPackets } from '../../../../src/games/tetris/engine/rules/attack';
import { type ClearType, describeClear, NO_STREAKS } from '../../../../src/games/tetris/engine/rules/scoring';
import { findSpins, getSpinAt } from '../../../../src/games/tetris/engine/rules/spins';
import { tetrioRules } from '../../../../src/games/tetris/engine/rules/tetrio';
import { parseOptions } from '../../../../src/games/tetris/tetrio/options';
import { createTetrioRuleSet } from '../../../../src/games/tetris/tetrio/ruleSet';
import { simulateGame } from '../../../../src/games/tetris/tetrio/simulateGame';
import { findEngineDifferences } from '../../../support/tetrioInEngine';
import { createTetrioMatchFile, LEAGUE_FILE_OPTIONS, readTetrioJson } from '../../../support/tetrioReplays';

const createRules = (changes: object = {}) =>
  createTetrioRuleSet(parseOptions({ ...LEAGUE_FILE_OPTIONS, seed: 1, ...changes }, undefined).options);

function getPackets(changes: object, type: Partial<ClearType>, before: Partial<typeof NO_STREAKS> = {}) {
  const rules = createRules(changes);
  const clear = { kind: 'I', lines: 4, spin: 'none', perfect: false, ...type } as const;
  return getAttackPackets(rules, describeClear(rules, { ...NO_STREAKS, ...before }, clear));
}

test('the options of a league file give the playable rule set', () =>
  expect(createRules()).toBe(tetrioRules));

test('any other options give a rule set whose id names the difference', () =>
  expect(createRules({ nextcount: 3 })).toMatchObject({ id: 'tetrio {"nextcount":3}', previews: 3 }));

test('a rule set keeps the league rules that its options do not change', () => {
  const { attack, ...rest } = createRules({ nextcount: 3 });
  const { id, summary, previews } = tetrioRules;
  expect({ ...tetrioRules, ...rest, id, summary, previews }).toEqual(tetrioRules);
  expect(attack).toMatchObject({ surgeFrom: 5, smallestSurge: 4, perfectClear: 5, garbageBonus: 1 });
});

test('options that a file leaves out are the defaults, and not the league rules', () => {
  const rules = createTetrioRuleSet(parseOptions({ version: 19, seed: 1 }, undefined).options);
  expect(rules.actions).not.toContain('half');
  expect(rules.spins.immobilePieces).toEqual([]);
  expect(rules.attack).toMatchObject({ perfectClear: 10, surgeFrom: undefined, garbageBonus: 0 });
});

test.each([
  [0, 4],
  [1, 5],
  [2, 5],
  [3, 6],
  [7, 6],
  [8, 7],
  [24, 8],
])('under chaining, back-to-back %i of tetrises sends %i', (backToBackChain, rows) =>
  expect(getPackets({ b2bchaining: true }, {}, { backToBackChain })).toEqual([rows]),
);

test('before 16 February 2025 the opener phase was a piece shorter', () =>
  expect(parseOptions({ ...LEAGUE_FILE_OPTIONS, seed: 1 }, '2025-01-01T00:00:00Z').options.openerphase).toBe(
    13,
  ));

test('a surge begins at the base plus one', () => {
  const options = { b2bcharge_at: 2, b2bcharge_base: 0 };
  expect(getPackets(options, { lines: 1 }, { backToBackChain: 2 })).toEqual([]);
  expect(getPackets(options, { lines: 1 }, { backToBackChain: 3 })).toEqual([1]);
  expect(getPackets(options, { lines: 1 }, { backToBackChain: 8 })).toEqual([2, 2, 2]);
});

test.each([
  ['multiplier', 10],
  ['classic guideline', 7],
  ['modern guideline', 6],
  ['none', 4],
])('with the combo table %s, a tetris as the seventh clear in a row sends %i', (combotable, rows) =>
  expect(getPackets({ combotable }, {}, { combo: 5 })).toEqual([rows]),
);

test('a full spin that clears four lines sends 10, and under mini-only a T-spin double sends 1', () => {
  expect(getPackets({ spinbonuses: 'all' }, { spin: 'full' })).toEqual([10]);
  expect(getPackets({ spinbonuses: 'mini-only' }, { kind: 'T', lines: 2, spin: 'full' })).toEqual([1]);
});

test.each([
  ['none', 'none', 'none'],
  ['T-spins', 'none', 'none'],
  ['T-spins+', 'mini', 'none'],
  ['all-mini', 'none', 'mini'],
  ['all-mini+', 'mini', 'mini'],
  ['all', 'none', 'full'],
  ['all+', 'mini', 'full'],
])('under %s, a stuck T without corners is %s, and a stuck S is %s', (spinbonuses, forT, forS) => {
  const stuck = { filledAt: () => 0, immobile: () => 1 };
  const getSpin = (kind: PieceType) =>
    getSpinAt(findSpins(createRules({ spinbonuses }).spins, kind, 0, stuck), 1, false);
  expect(getSpin('T')).toBe(forT);
  expect(getSpin('S')).toBe(forS);
});

test.each([
  [
    'SRS+',
    [
      [0, 1],
      [0, 2],
    ],
  ],
  [
    'SRS',
    [
      [0, 1],
      [0, -1],
    ],
  ],
  ['none', [[0, 1]]],
])('the kick set %s decides the first kick of the I', (kickset, shifts) =>
  expect(getRotationSystem(createRules({ kickset })).shifts('I', 0, 'cw').slice(0, 2)).toEqual(shifts),
);

describe('given the same placements and garbage', () => {
  const simulate = (options = {}) =>
    readTetrioJson(createTetrioMatchFile({ rounds: 1, pieces: 90, effort: 100, options })).games.map(
      simulateGame,
    );
  const league = simulate();

  test.each([
    ['the league rules', league],
    ['an early margin time', simulate({ garbagemargin: 301, garbageincrease: 0.031 })],
    ['the first season', simulate({ b2bchaining: true, b2bcharging: false, spinbonuses: 'T-spins' })],
  ])('the engine makes the same attacks under %s', (_, games) => {
    const placements = games.flatMap((game) => game.placements);
    expect(placements.some(({ clear }) => clear.spin !== 'none' && clear.backToBack)).toBe(true);
    expect(placements.some(({ attack, sent }) => sent < attack)).toBe(true);
    expect(games.flatMap((game) => findEngineDifferences(game.rules, game.placements))).toEqual([]);
  });

  test('an engine with another rule makes other attacks', () =>
    expect(
      league.flatMap(({ placements }) =>
        findEngineDifferences(
          { ...tetrioRules, attack: { ...tetrioRules.attack, backToBack: [0] } },
          placements,
        ),
      ),
    ).not.toEqual([]));
});
