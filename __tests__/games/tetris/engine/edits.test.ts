import { Game } from '../../../../src';
import { Random } from '../../../../src/core/Random';
import type { Command } from '../../../../src/games/tetris/engine/commands';
import { PIECE_TYPES, type PieceType } from '../../../../src/games/tetris/engine/geometry';
import { soloGameType } from '../../../../src/games/tetris/replays/gameTypes';
import { getPlayedPieces } from '../../../../src/games/tetris/replays/playedPieces';

const SEED = Number(process.env.SEED ?? 1);
const WELL = ['######....'];
const createZenGame = (queue = '') => new Game({ mode: 'zen', seed: SEED, queue: [...queue] as PieceType[] });
const getEventTypes = (game: Game, command: Command) => game.apply(command).map(({ type }) => type);

describe('an edit', () => {
  test('sets the board, the hold and the queue from the piece in play, and clears full rows', () => {
    const game = createZenGame();
    game.apply({ board: [...WELL, '##########'], held: 'T', queue: [...'IOOOOOOS'] as PieceType[] });
    expect(game.grid.snapshot()).toEqual(WELL);
    expect(game.held).toBe('T');
    expect(game.piece!.kind).toBe('I');
    expect(game.knownQueue.join('')).toBe('OOOOOOS');
    expect(game.tally.lines).toBe(0);
    expect(game.wasHelped).toBe(true);
  });

  test('without a queue leaves the pieces to come as they were, and frees the hold', () => {
    const [game, twin] = [createZenGame(), createZenGame()];
    for (const one of [game, twin]) one.apply('hold');
    game.apply({ board: WELL, held: null });
    expect(game.piece!.kind).toBe(twin.piece!.kind);
    expect(game.foresee(20)).toEqual(twin.foresee(20));
    expect(game.canHold).toBe(true);
  });

  test('is undone and redone as a step of its own, without a placement', () => {
    const game = createZenGame('TS');
    game.apply({ board: WELL, held: null, queue: ['O'] });
    game.apply('hardDrop');
    expect(getEventTypes(game, 'undo')).toContain('undone');
    expect(getEventTypes(game, 'undo')).toEqual(['edited', 'spawned']);
    expect(game.grid.snapshot()).toEqual([]);
    expect(game.piece!.kind).toBe('T');
    expect(getEventTypes(game, 'redo')).toEqual(['edited', 'spawned']);
    expect(game.grid.snapshot()).toEqual(WELL);
  });

  test('does nothing in a mode that is ranked', () => {
    const game = new Game({ mode: 'marathon' });
    expect(getEventTypes(game, { board: WELL, held: 'I' })).toEqual([]);
    expect(game.grid.snapshot()).toEqual([]);
    expect(game.wasHelped).toBe(false);
  });

  test('is refused whole if any of it is wrong', () => {
    const game = createZenGame();
    expect(() => game.apply({ board: WELL, held: 'Q' as PieceType })).toThrow('held');
    expect(game.grid.snapshot()).toEqual([]);
  });
});

test('foresee returns the pieces that then come, but nothing beyond a preset queue', () => {
  const game = createZenGame();
  const foreseen = game.foresee(12);
  const dealt = foreseen.map(() => game.apply('hardDrop') && game.piece!.kind);
  expect(dealt).toEqual(foreseen);
  expect(createZenGame('TTTTTTT').foresee(12).join('')).toBe('TTTTTT');
});

describe('the ends of bags', () => {
  test('come after a preset queue, and not within it', () => {
    expect(createZenGame('TTT').bagEnds).toEqual([1]);
    expect(createZenGame('T'.repeat(10)).bagEnds).toEqual([]);
    expect(new Game({ mode: 'classic' }).bagEnds).toEqual([]);
  });

  test('each close a run of all seven pieces, through holds and edits of the board', () => {
    const game = createZenGame();
    const random = Random.fromSeed(SEED, 'bags');
    const stream = [game.piece!.kind, ...game.foresee(60)];
    for (let taken = 1; taken < 50;) {
      expect(game.next).toEqual(stream.slice(taken, taken + 5));
      expect(game.bagEnds).toEqual(
        [0, 1, 2, 3, 4].filter((index) => (taken + index + 1) % PIECE_TYPES.length === 0),
      );
      const command = random.pick<Command>(['hardDrop', 'hold', { board: [], held: null }]);
      if (command === 'hardDrop' || (command === 'hold' && !game.held)) taken++;
      game.apply(command);
    }
  });
});

test('the review sees each piece on the board that an edit left, and an undone edit takes no piece back', () => {
  const commands: Command[] = [
    'hardDrop',
    { board: [], held: 'S' },
    'undo',
    { board: WELL, held: null },
    'hardDrop',
  ];
  const replay = {
    gameType: soloGameType,
    rulesVersion: soloGameType.version,
    setup: createZenGame().setup,
    log: commands.map((one) => [0, one]),
  };
  const { placements } = getPlayedPieces(replay as never);
  expect(placements.map(({ state }) => state.board)).toEqual([[], WELL]);
});
