import type { PieceType } from '../../../src/games/tetris/engine/geometry';
import { classicRules } from '../../../src/games/tetris/engine/rules/classic';
import type { Spin } from '../../../src/games/tetris/engine/rules/RuleSet';
import { describeClear } from '../../../src/games/tetris/engine/rules/scoring';
import { tetrioRules } from '../../../src/games/tetris/engine/rules/tetrio';
import { getClearTable } from '../../../src/games/tetris/play/clearCounts';

const createClear = (kind: PieceType, lines: number, spin: Spin = 'none', perfect = false) =>
  describeClear(tetrioRules, { combo: 1, backToBackChain: 1 }, { kind, lines, spin, perfect });

const EVERY_TYPE = [
  ...[0, 1, 2, 3].flatMap((lines) => [
    ...(['S', 'T', 'L'] as const).map((kind) => createClear(kind, lines, 'mini')),
    createClear('T', lines, 'full'),
    createClear('J', lines),
  ]),
  createClear('I', 4, 'none', true),
];

test('a table with room names each spin, and lists the plain clears that never happened', () => {
  const clears = [createClear('S', 2, 'mini'), createClear('T', 2, 'full'), createClear('S', 2, 'mini')];
  expect(getClearTable(clears, 10, tetrioRules).map((row) => row.join(' '))).toEqual([
    'Single 0',
    'Double 0',
    'Triple 0',
    'Tetris 0',
    'T-spin double 1',
    'S-spin mini double 2',
    'Back-to-back 3',
    'Longest combo 2',
  ]);
});

test('a table that is too long groups the minis first', () => {
  const rows = Object.fromEntries(getClearTable(EVERY_TYPE, 11, tetrioRules));
  expect(rows['Mini spin clears']).toBe('9');
  expect(rows['T-spin triple']).toBe('1');
});

test('every type of clear fits in the nine rows of the smallest table', () => {
  expect(getClearTable(EVERY_TYPE, 9, tetrioRules).map((row) => row.join(' '))).toEqual([
    'Single 1',
    'Double 1',
    'Triple 1',
    'Tetris 1',
    'T-spin clears 3',
    'Mini spin clears 9',
    'Back-to-back 13',
    'Perfect clear 1',
    'Longest combo 2',
  ]);
});

test('Classic counts only the plain clears', () => {
  expect(getClearTable([createClear('I', 4, 'none', true)], 10, classicRules)).toHaveLength(4);
});
