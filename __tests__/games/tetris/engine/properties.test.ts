import fc from 'fast-check';
import { Game } from '../../../../src';
import { playEntry } from '../../../../src/core/Model';
import { anyBoard, anyCommand, anyLog, anySetup } from '../../../support/boards';
import { expectDeterministicModel } from '../../../support/determinism';
import { createMatch } from '../../../support/matches';

const countBlocks = (rows: readonly string[]) => rows.join('').replaceAll('.', '').length;

test('a game gives the same result however time is sliced, and restores from a snapshot', () => {
  fc.assert(
    fc.property(anySetup, anyLog(anyCommand), fc.nat(), (setup, log, cut) =>
      expectDeterministicModel(() => new Game(setup), log, cut),
    ),
  );
});

test('a match gives the same result however time is sliced, and restores from a snapshot', () => {
  const command = fc.record({
    seat: fc.constantFrom(0, 1),
    command: fc.oneof(anyCommand, fc.constant('hardDrop' as const)),
  });
  fc.assert(
    fc.property(fc.nat(), anyLog(command), fc.nat(), (seed, log, cut) =>
      expectDeterministicModel(() => createMatch({ seed, seats: 2 + (seed % 2) }), log, cut),
    ),
    { numRuns: 30 },
  );
});

test('each piece adds four blocks, and each cleared line removes ten', () => {
  fc.assert(
    fc.property(
      fc.constantFrom('classic', 'marathon'),
      fc.nat(),
      anyBoard,
      anyLog(anyCommand),
      (mode, seed, board, log) => {
        const game = new Game({ mode, seed, board });
        for (const entry of log) {
          playEntry(game, entry);
          expect(countBlocks(game.grid.snapshot())).toBe(
            countBlocks(board) + 4 * game.tally.pieces - 10 * game.tally.lines,
          );
          expect(game.piece?.fits() ?? game.isOver).toBe(true);
        }
      },
    ),
  );
});

test('no piece under gravity can stall for ever, whatever keys are repeated', () => {
  const keys = fc.array(fc.constantFrom('left', 'right', 'cw', 'ccw', 'half', 'hold'), {
    minLength: 1,
    maxLength: 6,
  });
  fc.assert(
    fc.property(fc.nat(), anyBoard, keys, fc.integer({ min: 50, max: 499 }), (seed, board, cycle, gap) => {
      const game = new Game({ mode: 'marathon', seed, board, level: 5 });
      // Each of at most 22 rows gives 16 spells of lock delay, and of falling back two rows.
      const bound = 2 * 22 * 16 * (500 + 2 * 356);
      for (let press = 0; game.tally.pieces === 0 && !game.isOver && press * gap < bound; press++)
        playEntry(game, [press * gap, cycle[press % cycle.length]]);
      expect(game.tally.pieces > 0 || game.isOver).toBe(true);
    }),
    { numRuns: 200 },
  );
});
