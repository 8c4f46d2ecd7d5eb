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
import { cellsMarked, gameOn, landed, play, printOf, seen } from '../bot/support';

function plansOf(game: Game): MovePlan[] {
  const sight = seen(game);
  return getRootMoves(sight)
    .filter(({ hold }) => !hold)
    .map((opening) => createMovePlan(sight, opening, 0));
}

/** The ways to lock a piece on the cells marked with its letter. */
function plansFor(kind: PieceType, picture: string): MovePlan[] {
  return plansOf(gameOn(picture, kind)).filter(({ cells }) =>
    areSameCells(cells, cellsMarked(picture, kind)),
  );
}

describe('examples', () => {
  test.each([
    ['O', 9],
    ['I', 17],
    ['S', 17],
    ['T', 34],
    ['L', 34],
  ])('%s has %i places on an empty board', (kind, places) => {
    expect(plansOf(gameOn('', kind))).toHaveLength(places);
  });

  test.each(PIECE_TYPES)('every plain drop of %s is finesse-clean', (kind) => {
    const faults = plansOf(gameOn('', kind)).map(({ keys }) => play(gameOn('', kind), keys).fault);
    expect(faults.filter(Boolean)).toEqual([]);
  });

  test('a piece is tucked under an overhang', () => {
    const [{ keys }] = plansFor(
      'O',
      `##........
       OO........
       OO........`,
    );
    expect(keys).toEqual(['floor', 'wallLeft', 'hardDrop']);
  });

  test('a piece is tucked into a ledge part of the way down', () => {
    const [{ keys }] = plansFor(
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
    expect(plansFor('O', cave)).toEqual([]);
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
    const plan = plansFor('T', picture).find(({ spin }) => spin === 'full');
    expect(play(gameOn(picture, 'T'), plan?.keys ?? []).clear).toMatchObject({ lines, spin: 'full' });
  });
});

/** Every landing, by moving a real piece one step at a time. */
function landingsByPlainSearch(game: Game): Set<string> {
  const landings = new Set<string>();
  const visited = new Set<string>();
  const queue: { pose: Pose; lastTurn: LastTurn | null }[] = [{ pose: seen(game).pose, lastTurn: null }];
  const piece = createPieceAt(queue[0].pose, game.grid, getRotationSystem(game.rules));
  for (const { pose, lastTurn } of queue) {
    piece.place(pose);
    const spin = detectSpin(game.rules.spins, piece, lastTurn, game.grid);
    if (!piece.canMove('down'))
      landings.add(printOf({ kind: piece.kind, cells: piece.getLocations(), spin }));
    const place = `${pose.facing} ${pose.row} ${pose.col}`;
    if (visited.has(place)) continue;
    visited.add(place);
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
  return landings;
}

describe.each(TESTED_RULE_SETS)('under $id, the move search agrees with the game', (rules) => {
  const numRuns = rules === modernRules ? 200 : 50;
  const row = fc.oneof(
    fc.array(fc.constantFrom('.', '.', '#'), { minLength: 10, maxLength: 10 }).map((cells) => cells.join('')),
    fc
      .tuple(fc.nat(9), fc.integer({ min: 1, max: 4 }))
      .map(([left, gap]) => ('#'.repeat(left) + '.'.repeat(gap)).padEnd(10, '#').slice(0, 10)),
  );
  /** Ragged stacks of any height that a player may set, with the piece perhaps already on its way. */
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
    .filter((start) => !start().isOver && start().snapshot().referee.flight?.state.lastTurn === null);

  test('it finds exactly the landings that a real piece can reach', () => {
    const property = fc.property(games, (start) => {
      const found = getRootMoves({ ...seen(start()), canHold: false }).map(({ placement }) =>
        unpackPlacement(placement),
      );
      expect(found.map(printOf).sort()).toEqual([...landingsByPlainSearch(start())].sort());
    });
    fc.assert(property, { seed: 1, numRuns });
  });

  test('the keys lead to the cells, spin, attack and board that it expects', () => {
    const property = fc.property(games, (start) => {
      const game = start();
      const [sight, snapshot] = [seen(game), game.snapshot()];
      for (const opening of getRootMoves(sight)) {
        game.restore(snapshot);
        const plan = createMovePlan(sight, opening, 0);
        const locked = play(game, plan.keys);
        const { attack, board } = new SearchNode().setToChild(
          rules,
          SearchNode.fromGameState(sight, 'attack'),
          opening.placement,
          'I',
        );
        expect(`${printOf(landed(locked))} ${locked.attack} ${toBitboard(game.grid.snapshot())}`).toBe(
          `${printOf(plan)} ${attack} ${board}`,
        );
      }
    });
    fc.assert(property, { seed: 2, numRuns });
  });
});
