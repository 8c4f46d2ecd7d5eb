// Every expectation here is worked out from the rules. Seed 1 deals O J I L S T Z, and its draws begin 0.00, 0.13, 0.76,
// 0.46, 0.53, 0.22, 0.05, 0.68, 0.68, 0.93.
import { PieceDealer } from '../../../../src/games/tetris/tetrio/simulator/PieceDealer';
import { parseOptions } from '../../../../src/games/tetris/tetrio/options';
import { parseRows } from '../../../support/boards';
import { type TetrioGameSetup, TetrioRecorder } from '../../../support/tetrioReplays';

const start = (setup?: TetrioGameSetup) => new TetrioRecorder(setup);
const getBoard = ({ lifecycle }: TetrioRecorder) => lifecycle.board.stack.snapshot();
const getTotals = ({ lifecycle }: TetrioRecorder) => lifecycle.board.totals;
const getWaiting = ({ lifecycle }: TetrioRecorder) => lifecycle.board.garbage.waitingRows;
const getCells = ({ lifecycle }: TetrioRecorder) => lifecycle.piece!.getLocations();
const getLeftEdge = (game: TetrioRecorder) => Math.min(...getCells(game).map(({ col }) => col));
/** Returns the rows between the floor and the piece's lowest cell. */
const getHeight = (game: TetrioRecorder) => 19 - Math.max(...getCells(game).map(({ row }) => row));
const getHoles = (game: TetrioRecorder) =>
  getBoard(game).flatMap((row) => (row.includes('#') ? row.indexOf('.') : []));

/** Holds the O, and clears one line with the J, I and L. */
const SINGLE = 'hold left*3 hardDrop hardDrop right*4 hardDrop';
/** Returns a game with the I in hand, above four rows of garbage with their hole at the right wall. */
const startAboveWell = (setup?: TetrioGameSetup) =>
  start(setup).receive(4, { hole: 9 }).play('20 left*4 hardDrop 30 left hardDrop');
const TETRIS = 'cw right*4 hardDrop';

describe('the pieces', () => {
  const deal = (count: number, options: object = {}) => {
    const dealer = new PieceDealer(parseOptions({ version: 19, seed: 1, ...options }, undefined).options);
    return Array.from({ length: count }, () => dealer.take()).join('');
  };
  const sorted = (pieces: string) => [...pieces].sort().join('');

  test('a bag is ZLOSIJT, shuffled from its end', () => expect(deal(7)).toBe('OJILSTZ'));
  test('no_szo moves a leading O to the end of the first bag', () =>
    expect(deal(7, { no_szo: true })).toBe('JILSTZO'));
  test('total mayhem draws each piece from ZLOSIJT', () =>
    expect(deal(4, { bagtype: 'total mayhem' })).toBe('ZZJS'));
  test('classic draws again after a repeat', () => expect(deal(9, { bagtype: 'classic' })).toBe('ZLTSILZJT'));
  test('pairs has three each of the first two pieces of a bag', () =>
    expect(sorted(deal(6, { bagtype: 'pairs' }))).toBe('JJJOOO'));
  test('a 14-bag has each piece twice', () =>
    expect(sorted(deal(14, { bagtype: '14-bag' }))).toBe('IIJJLLOOSSTTZZ'));
  test.each([
    ['7+1-bag', 8, 'IJLOSTZZ'],
    ['7+2-bag', 9, 'IJLOSTZZZ'],
    ['7+x-bag', 10, 'IIJJLOOSTZ'],
  ])('the first %s has %i pieces', (bagtype, count, pieces) =>
    expect(sorted(deal(count, { bagtype }))).toBe(pieces),
  );
});

describe('falling and locking', () => {
  test('a piece spawns in row 21, falls a row in two frames, and then a row in fifty', () => {
    const game = start();
    expect(getHeight(game.play('1'))).toBe(21);
    expect(getHeight(game.play('1'))).toBe(20);
    expect(getHeight(game.play('49'))).toBe(20);
    expect(getHeight(game.play('1'))).toBe(19);
  });

  test('a board of another size has its own spawn and floor', () => {
    const game = start({ options: { boardwidth: 4, boardheight: 50 } });
    expect(getHeight(game)).toBe(51);
    expect(getBoard(game.play('hardDrop'))).toEqual(['.OO.', '.OO.']);
  });

  test('soft drop falls a twentieth of its factor each frame under slow gravity', () =>
    expect(getHeight(start({ handling: { sdf: 10 } }).play('+softDrop 6'))).toBe(18));

  test('a piece locks after more than 30 frames on the ground', () => {
    const game = start().play('+softDrop 30');
    expect(getTotals(game).pieces).toBe(0);
    expect(getTotals(game.play('1')).pieces).toBe(1);
  });

  test('a shift restarts the wait, and the 15th locks the piece', () => {
    const game = start().play(`+softDrop 1 ${'20 left 20 right '.repeat(7)}20`);
    expect(getTotals(game).pieces).toBe(0);
    expect(getTotals(game.play('left 1')).pieces).toBe(1);
  });

  test('with infinite movement, shifts never lock a piece', () => {
    const game = start({ options: { infinite_movement: true } }).play(
      `+softDrop 1 ${'left right '.repeat(20)}5`,
    );
    expect(getTotals(game).pieces).toBe(0);
  });

  test('each turn past the 30th adds half a row of gravity', () => {
    expect(getHeight(start({ options: { g: 0 } }).play('cw*30 1'))).toBe(21);
    expect(getHeight(start({ options: { g: 0 } }).play('cw*36 1'))).toBe(18);
  });

  test('gravity grows after the margin time', () => {
    const { difficulty } = start({ options: { g: 0, gmargin: 60, gincrease: 0.01 } }).play('180').lifecycle
      .board;
    expect(difficulty.gravity).toBeCloseTo(0.02);
  });

  test('a level sets the gravity', () => {
    const options = { levels: true, levelstatic: true, levelstaticspeed: 1, levelgbase: 0.507 };
    expect(start({ options }).lifecycle.board.difficulty.gravity).toBeCloseTo(1 / 60);
    expect(start({ options }).play(SINGLE).lifecycle.board.difficulty.gravity).toBeCloseTo(1 / 30);
  });

  test('a blocked spawn ends the game, and later keys do nothing', () => {
    // On a board one row high, pieces spawn in rows 2 and 3. The J lands in row 2, on top of the O.
    const game = start({ options: { boardheight: 1 } }).play('hardDrop*5');
    expect(game.lifecycle.ending).toBe('lost');
    expect(getTotals(game).pieces).toBe(2);
  });

  test('locking above the field loses only where the game has lockout', () => {
    const play = (nolockout: boolean) =>
      start({ options: { boardheight: 2, nolockout } }).play('left*4 hardDrop left*3 hardDrop');
    expect(play(true).lifecycle.ending).toBeUndefined();
    expect(play(false).lifecycle.ending).toBe('lost');
  });

  test('after a clear, a blocked piece rises until it fits', () => {
    // Eight rows of garbage rise after the clear, through the spawn in row 5.
    const play = (clutch: boolean) =>
      start({ options: { boardheight: 4, garbageblocking: 'limited blocking', clutch } })
        .play('hold left*3 hardDrop hardDrop')
        .receive(8)
        .play('20 right*4 hardDrop');
    expect(getHeight(play(true))).toBe(8);
    expect(play(false).lifecycle.ending).toBe('lost');
  });

  test('the game is finished when its lines are cleared', () =>
    expect(
      start({ options: { objective_type: 'lines', objective_count: 1 } }).play(SINGLE).lifecycle.ending,
    ).toBe('finished'));
});

describe('handling', () => {
  const startWith = (handling: Record<string, unknown>, options = {}) =>
    start({ handling: { das: 10, arr: 2, ...handling }, options });

  test('a key shifts once, again after DAS, and then after each ARR', () => {
    const game = startWith({}).play('+left 9');
    expect(getLeftEdge(game)).toBe(3);
    expect(getLeftEdge(game.play('1'))).toBe(2);
    expect(getLeftEdge(game.play('1'))).toBe(2);
    expect(getLeftEdge(game.play('1'))).toBe(1);
  });

  test('DAS counts from the subframe of the key', () => {
    const game = startWith({ das: 2.4, arr: 0 }).play('+left', 0.5).play('2').play('hardDrop', 0.8);
    expect(getBoard(game)).toEqual(['...OO.....', '...OO.....']);
    expect(getLeftEdge(game.play('1'))).toBe(0);
  });

  test('a hoisted key starts with all but DCD of its charge', () => {
    const game = startWith({ arr: 0, dcd: 2 });
    game.apply({ type: 'press', key: 'left', frame: 0, subframe: 0, isHoisted: true });
    expect(getLeftEdge(game.play('1'))).toBe(3);
    expect(getLeftEdge(game.play('1'))).toBe(0);
  });

  test('the charge survives between pieces, less DCD if the piece was at a wall', () => {
    const play = (dcd: number) => startWith({ arr: 0, dcd }).play('+left 12 hardDrop 2');
    expect(getLeftEdge(play(0))).toBe(0);
    expect(getLeftEdge(play(3))).toBe(3);
    expect(getLeftEdge(play(3).play('1'))).toBe(0);
  });

  test('the latest direction wins, and `cancel` empties the charge of the other when it is released', () => {
    const play = (cancel: boolean) => startWith({ arr: 0, cancel }).play('+left 12 +right 2 -right 1');
    expect(getLeftEdge(play(false))).toBe(0);
    expect(getLeftEdge(play(true))).toBe(1);
  });

  test('safelock ignores a hard drop for 7 steps after a timed lock', () => {
    const play = (wait: number) => startWith({ safelock: true }).play(`+softDrop 31 ${wait} hardDrop`);
    expect(getTotals(play(6)).pieces).toBe(1);
    expect(getTotals(play(7)).pieces).toBe(2);
  });

  test('with may20g, an instant soft drop acts at once after a shift', () => {
    expect(getHeight(startWith({ may20g: true }).play('+softDrop left'))).toBe(0);
    expect(getHeight(startWith({ may20g: false }).play('+softDrop left'))).toBe(21);
  });

  test.each([
    ['hold', '+cw hardDrop 5', 1],
    ['hold', 'hardDrop cw 5', 0],
    ['tap', '+cw hardDrop 5', 0],
    ['tap', 'hardDrop cw half 5', 3],
    ['off', 'hardDrop +cw 5', 0],
  ])('with irs %s, "%s" spawns the next piece in facing %i', (irs, keys, facing) =>
    expect(startWith({ irs }, { are: 5 }).play(keys).lifecycle.piece?.pose.facing).toBe(facing),
  );

  test.each([
    ['hold', 'hardDrop +hold 5', 'J'],
    ['hold', 'hardDrop hold 5', null],
    ['tap', 'hardDrop hold 5', 'J'],
    ['off', 'hardDrop +hold 5', null],
  ])('with ihs %s, "%s" leaves %s in hold', (ihs, keys, held) =>
    expect(startWith({ ihs }, { are: 5 }).play(keys).lifecycle.held).toBe(held),
  );

  test('hold works once for a piece, unless it is infinite', () => {
    expect(start().play('hold hold').lifecycle.held).toBe('O');
    expect(start({ options: { infinite_hold: true } }).play('hold hold').lifecycle.held).toBe('J');
  });

  test('a half turn does nothing where it is not allowed', () =>
    expect(start({ options: { allow180: false } }).play('hold half').lifecycle.piece?.pose.facing).toBe(0));

  test('a room can impose its handling', () =>
    expect(
      getLeftEdge(
        startWith({}, { room_handling: true, room_handling_das: 1, room_handling_arr: 0 }).play('+left 1'),
      ),
    ).toBe(0));
});

describe('garbage', () => {
  test('it rises 20 frames after its confirmation, on a lock that clears nothing', () => {
    const game = start().receive(2).play('19 left*4 hardDrop');
    expect(getHoles(game)).toEqual([]);
    expect(getBoard(game.play('1 right*4 hardDrop'))).toEqual(
      parseRows(`
        OO.....J..
        OO.....JJJ
        .#########
        .#########`),
    );
  });

  test('it never rises unless it is confirmed', () => {
    const game = start();
    game.apply({ type: 'garbage', frame: 0, sender: 'rival', packet: 1, rows: 2 });
    expect(getWaiting(game.play('60 hardDrop'))).toBe(2);
  });

  test('each later row spends a draw, and the end of a packet two', () =>
    expect(getHoles(start().receive(2).receive(1).play('20 hardDrop'))).toEqual([0, 0, 4]));

  test('at most 8 rows rise on one lock', () => {
    const game = start().receive(11).play('20 hardDrop');
    expect(getHoles(game)).toHaveLength(8);
    expect(getWaiting(game)).toBe(3);
  });

  test('an absolute cap drops what would wait beyond it', () =>
    expect(
      getWaiting(
        start({ options: { garbageabsolutecap: 5 } })
          .receive(4)
          .receive(4),
      ),
    ).toBe(5));

  test.each([
    ['combo blocking', 3],
    ['limited blocking', 0],
  ])('under %s, a clear leaves %i of 3 rows waiting', (garbageblocking, rows) => {
    const game = start({ options: { garbageblocking } }).play('hold left*3 hardDrop hardDrop').receive(3);
    expect(getWaiting(game.play('20 right*4 hardDrop'))).toBe(rows);
  });

  test('a tetris that clears garbage sends 5', () =>
    expect(getTotals(startAboveWell().play(TETRIS))).toMatchObject({
      lines: 4,
      garbageCleared: 4,
      attack: 5,
      sent: 5,
    }));

  test('a mode without garbage has no attack', () =>
    expect(getTotals(startAboveWell({ options: { hasgarbage: false } }).play(TETRIS)).attack).toBe(0));

  test('rounding by chance can round an attack up', () => {
    // The packet's end spent two draws, so 4 × 1.2 rounds up, as 0.76 is below its fraction of 0.8.
    const play = (roundmode: string) =>
      startAboveWell({ options: { garbagemultiplier: 1.2, roundmode } }).play(TETRIS);
    expect(getTotals(play('down')).attack).toBe(5);
    expect(getTotals(play('rng')).attack).toBe(6);
  });

  test.each([
    ['cancels row for row', { openerphase: 0 }, 7],
    ['cancels double in the opener phase', {}, 2],
    ['cancels nothing without blocking', { garbageblocking: 'none' }, 12],
  ])('an attack %s', (_, options, waiting) =>
    expect(getWaiting(startAboveWell({ options }).receive(12).play(TETRIS))).toBe(waiting),
  );

  test.each([
    ['zero', 0, 2],
    ['zero', 1, 7],
    ['limited', 0, 7],
  ])(
    'with passthrough %s, 7 rows whose sender has seen %i attacks leave %i',
    (passthrough, acknowledged, rows) =>
      expect(
        getWaiting(startAboveWell({ options: { passthrough } }).play(TETRIS).receive(7, { acknowledged })),
      ).toBe(rows),
  );

  test.each([
    ['2025-05-01T00:00:00Z', 1],
    ['2025-06-01T00:00:00Z', 4],
  ])('on %s, the hole after a cancelled packet is in column %i', (date, hole) => {
    const game = startAboveWell({ date }).receive(1).play(TETRIS).receive(1);
    expect(getHoles(game.play('20 hardDrop'))).toEqual([hole]);
  });

  test('continuous garbage rises a row every 5 frames, and joins the position of the falling piece', () => {
    const game = start({ options: { garbageentry: 'continuous' } })
      .receive(3)
      .play('20 hardDrop 4');
    expect(getHoles(game)).toHaveLength(0);
    expect(getHoles(game.play('1'))).toHaveLength(1);
    expect(getHoles(game.play('5'))).toHaveLength(2);
    expect(game.lifecycle.turn?.state).toMatchObject({ board: getBoard(game), incoming: 1 });
  });

  test('timed garbage rises from the first frame, with a new hole each time, and lifts a resting piece', () => {
    const options = { survivalmode: 'timer', survival_timer_itv: 10, survival_messiness: 100 };
    const game = start({ options }).play('+softDrop 20');
    expect(getHoles(game)).toEqual([0, 7, 5]);
    expect(getHeight(game)).toBe(3);
  });
});
