import fc from 'fast-check';
import type { MovePlan } from '../../../../src/games/tetris/bot/Bot';
import { createMovePlan, getRootMoves } from '../../../../src/games/tetris/bot/search/RootMove';
import { SearchNode } from '../../../../src/games/tetris/bot/search/SearchNode';
import type { Game } from '../../../../src/games/tetris/engine/Game';
import { areSameCells, PIECE_TYPES, type PieceType } from '../../../../src/games/tetris/engine/geometry';
import type { Pose } from '../../../../src/games/tetris/engine/Piece';
import { getRotationSystem } from '../../../../src/games/tetris/engine/RotationSystem';
import { modernRules } from '../../../../src/games/tetris/engine/rules/modern';
import { detectSpin, type LastTurn } from '../../../../src/games/tetris/engine/rules/spins';
import { createPieceAt } from '../../../../src/games/tetris/engine/shapes';
import { toBitboard } from '../../../../src/games/tetris/movegen/Bitboard';
import { unpackPlacement } from '../../../../src/games/tetris/movegen/placement';
import { createGameUnder, TESTED_RULE_SETS } from '../../../support/ruleSets';
import {
  createGameOn,
  formatPlacement,
  getMarkedCells,
  playUntilLock,
  requireGameState,
  toPlacement,
} from '../bot/support';

function getPlans(game: Game): MovePlan[] {
  const state = requireGameState(game);
  return getRootMoves(state)
    .filter(({ hold }) => !hold)
    .map((rootMove) => createMovePlan(state, rootMove, 0));
}

/** Returns the ways to lock a piece on the cells that are marked with its letter. */
function getPlansForMarkedCells(kind: PieceType, picture: string): MovePlan[] {
  return getPlans(createGameOn(picture, kind)).filter(({ cells }) =>
    areSameCells(cells, getMarkedCells(picture, kind)),
  );
}

describe('examples', () => {
  test.each([
    ['O', 9],
    ['I', 17],
    ['S', 17],
    ['T', 34],
    ['L', 34],
  ])('%s has %i placements on an empty board', (kind, count) => {
    expect(getPlans(createGameOn('', kind))).toHaveLength(count);
  });

  test.each(PIECE_TYPES)('no plain drop of %s has a finesse fault', (kind) => {
    const faults = getPlans(createGameOn('', kind)).map(
      ({ keys }) => playUntilLock(createGameOn('', kind), keys).fault,
    );
    expect(faults.filter(Boolean)).toEqual([]);
  });

  test('a piece is tucked under an overhang', () => {
    const [{ keys }] = getPlansForMarkedCells(
      'O',
      `##........
       OO........
       OO........`,
    );
    expect(keys).toEqual(['floor', 'wallLeft', 'hardDrop']);
  });

  test('a piece is tucked into a ledge part of the way down', () => {
    const [{ keys }] = getPlansForMarkedCells(
      'O',
      `##........
       OO........
       OO........
       ##........
       ##........`,
    );
    expect(keys).toContain('softDrop');
  });

  test('a sealed cave cannot be reached', () => {
    const cave = `
      ###.......
      OO#.......
      OO#.......`;
    expect(getPlansForMarkedCells('O', cave)).toEqual([]);
  });

  test.each([
    [
      2,
      `####......
       ###TTT####
       ####T#####`,
    ],
    [
      3,
      `##........
       #.........
       #T########
       #TT#######
       #T########`,
    ],
  ])('a T spins in to clear %i lines', (lines, picture) => {
    const plan = getPlansForMarkedCells('T', picture).find(({ spin }) => spin === 'full');
    expect(playUntilLock(createGameOn(picture, 'T'), plan?.keys ?? []).clear).toMatchObject({
      lines,
      spin: 'full',
    });
  });
});

/** Finds every placement by moving a real piece one step at a time. */
function findPlacementsByBruteForce(game: Game): Set<string> {
  const placements = new Set<string>();
  const visited = new Set<string>();
  const queue: { pose: Pose; lastTurn: LastTurn | null }[] = [
    { pose: requireGameState(game).pose, lastTurn: null },
  ];
  const piece = createPieceAt(queue[0].pose, game.grid, getRotationSystem(game.rules));
  for (const { pose, lastTurn } of queue) {
    piece.place(pose);
    const spin = detectSpin(game.rules.spins, piece, lastTurn, game.grid);
    if (!piece.canMove('down'))
      placements.add(formatPlacement({ kind: piece.kind, cells: piece.getLocations(), spin }));
    const poseKey = `${pose.facing} ${pose.row} ${pose.col}`;
    if (visited.has(poseKey)) continue;
    visited.add(poseKey);
    for (const direction of ['left', 'right', 'down'] as const) {
      piece.place(pose);
      if (piece.move(direction)) queue.push({ pose: piece.pose, lastTurn: null });
    }
    for (const turn of ['cw', 'ccw', 'half'] as const) {
      if (!game.rules.actions.includes(turn)) continue;
      piece.place(pose);
      const rotation = piece.rotate(turn);
      if (rotation.turned) queue.push({ pose: piece.pose, lastTurn: { turn, kick: rotation.kick } });
    }
  }
  return placements;
}

describe.each(TESTED_RULE_SETS)('under $id, the move generator agrees with the engine', (rules) => {
  const numRuns = rules === modernRules ? 200 : 50;
  const row = fc.oneof(
    fc.array(fc.constantFrom('.', '.', '#'), { minLength: 10, maxLength: 10 }).map((cells) => cells.join('')),
    fc
      .tuple(fc.nat(9), fc.integer({ min: 1, max: 4 }))
      .map(([left, gap]) => ('#'.repeat(left) + '.'.repeat(gap)).padEnd(10, '#').slice(0, 10)),
  );
  /** Ragged stacks of any height that a player may set up, with a piece that may already have moved. */
  const games = fc
    .record({
      board: fc.array(row, { maxLength: 23, size: 'max' }).filter((rows) => !rows.includes('#'.repeat(10))),
      kind: fc.constantFrom<PieceType>('T', 'T', ...PIECE_TYPES),
      keys: fc.array(fc.constantFrom('left', 'wallRight', 'cw', 'softDrop'), { maxLength: 3 }),
    })
    .map(({ board, kind, keys }) => (): Game => {
      const game = createGameUnder(rules, { mode: 'versus', board, queue: [kind] });
      for (const key of [...keys, 'left', 'right'] as const) game.apply(key);
      return game;
    })
    .filter(
      (createGame) => !createGame().isOver && createGame().snapshot().referee.flight?.state.lastTurn === null,
    );

  test('it finds exactly the placements that a real piece can reach', () => {
    const property = fc.property(games, (createGame) => {
      const found = getRootMoves({ ...requireGameState(createGame()), canHold: false }).map(({ placement }) =>
        unpackPlacement(placement),
      );
      expect(found.map(formatPlacement).sort()).toEqual([...findPlacementsByBruteForce(createGame())].sort());
    });
    fc.assert(property, { seed: 1, numRuns });
  });

  test('the keys of each placement give the predicted cells, spin, attack and board', () => {
    const property = fc.property(games, (createGame) => {
      const game = createGame();
      const [state, snapshot] = [requireGameState(game), game.snapshot()];
      for (const rootMove of getRootMoves(state)) {
        game.restore(snapshot);
        const plan = createMovePlan(state, rootMove, 0);
        const locked = playUntilLock(game, plan.keys);
        const { attack, board } = new SearchNode().setToChild(
          rules,
          SearchNode.fromGameState(state, 'attack'),
          rootMove.placement,
          'I',
        );
        expect(
          `${formatPlacement(toPlacement(locked))} ${locked.attack} ${toBitboard(game.grid.snapshot())}`,
        ).toBe(`${formatPlacement(plan)} ${attack} ${board}`);
      }
    });
    fc.assert(property, { seed: 2, numRuns });
  });
});
