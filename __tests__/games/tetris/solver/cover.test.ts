import fc from 'fast-check';
import { InputError } from '../../../../src/core/errors';
import { Random } from '../../../../src/core/Random';
import { readDrawings } from '../../../../src/games/tetris/boards/readBoard';
import { type FumenPage, writeFumen } from '../../../../src/games/tetris/boards/writeFumen';
import { PIECE_TYPES } from '../../../../src/games/tetris/engine/geometry';
import { modernRules } from '../../../../src/games/tetris/engine/rules/modern';
import { type RuleSet, withoutActions } from '../../../../src/games/tetris/engine/rules/RuleSet';
import { countCover } from '../../../../src/games/tetris/solver/cover/countCover';
import { mirrorSetUp, readSetUps, type SetUp } from '../../../../src/games/tetris/solver/cover/SetUp';
import { QueuePatternList } from '../../../../src/games/tetris/solver/QueuePatternList';
import { LockChecker } from '../../../../src/games/tetris/solver/solutions/LockChecker';
import { drawTiles, drawTilesApart } from '../../../../src/games/tetris/solver/solutions/tiles';
import { TESTED_RULE_SETS } from '../../../support/ruleSets';
import { createRandomBoard, getBoardsAfter } from './clearsSupport';
import { nameTile, nameTiles, playEveryWay } from './studySupport';

const SEED = Number(process.env.SEED ?? 1);
const RUNS = Number(process.env.RUNS ?? 4);

const read = (source: string, page?: number) => readSetUps(readDrawings(source)[0], page);
const draw = ({ board, tiles }: SetUp) => drawTilesApart(board, tiles);
const count = (setUps: SetUp[], pattern: string, checker = new LockChecker(modernRules)) =>
  countCover(setUps, QueuePatternList.parse(pattern).getQueues(), checker);

test('a piece needs the piece under it first, and hold can wait for one piece', () => {
  const tower = read('OO........,OO........,LLL.......,LIIII.....');
  expect(count(tower, 'ILO')).toBe(1);
  expect(count(tower, 'OIL')).toBe(1);
  expect(count(tower, 'OTIL')).toBe(0);
});

test('a tuck is not a hard drop', () => {
  const tuck = read('##........,IIII......');
  expect(count(tuck, 'I')).toBe(1);
  expect(count(tuck, 'I', new LockChecker(modernRules, true))).toBe(0);
});

test('a mirror image turns L into J, and takes the board with it', () => {
  expect(draw(mirrorSetUp(read('..L......#,LLL......#')[0]))).toEqual(['#......J..', '#......JJJ']);
});

test('a picture may have full rows, and pieces that lie across them', () => {
  const setUps = read('OO........,######IIII,OO.#######');
  expect(count(setUps, 'IO')).toBe(1);
  expect(count(setUps, 'OI', new LockChecker(withoutActions(modernRules, 'hold')))).toBe(0);
});

test('a full row of grey and colour is a row, and not a comment', () => {
  expect(read('######IIII,OOIIIIIIII,OOIIIIIIII')[0].board).toHaveLength(3);
});

test('colours that can be cut into pieces in two ways are two set-ups', () => {
  expect(read('IIII......,IIII......,IIII......,IIII......')).toHaveLength(2);
});

test('each page of pictures is a set-up, unless one page is chosen', () => {
  const fumen = writeFumen([{ board: ['IIII......'] }, { board: ['OO........', 'OO........'] }]);
  expect(count(read(fumen), '*')).toBe(2);
  expect(read(fumen, 2).map(draw)).toEqual([['OO........', 'OO........']]);
  expect(() => read(fumen, 3)).toThrow('There is no page 3');
});

test.each([
  ['###.......', 'There is no piece in that picture'],
  ['TTTT......', 'The T cells in that picture do not make whole T pieces'],
  ['OO........,..........,OO........', 'The O cells'],
  [Array(16).fill('IIIIIIII..').join(), 'has 32 pieces, and the limit is 30'],
  [Array(8).fill('IIIIIIIIII').join(), 'can be cut into pieces in over 1,000 ways'],
])('bad picture %# is refused', (picture, message) => {
  expect(() => read(picture)).toThrow(message);
});

test('a page that does not follow from the pieces before it is refused', () => {
  const played = { kind: 'I', spin: 'none', cells: [0, 1, 2, 3].map((col) => ({ row: 19, col })) } as const;
  const fumen = writeFumen([
    { board: [], played },
    { board: ['.........#'], played },
  ]);
  expect(() => read(fumen)).toThrow('Page 2 is not what the pieces before it leave');
});

test('a set-up with one character changed is counted, or refused with a message', () => {
  const sources = ['v115@vhGKJJFqBRwBUmBvsBWoBTtB', 'OO........,######IIII,OO.#######'];
  const marks = fc.constantFrom(...'ABJKghvz09+/.#OIT');
  fc.assert(
    fc.property(fc.constantFrom(...sources), fc.nat(), marks, (source, place, mark) => {
      try {
        const setUps = read([...source].with(place % source.length, mark).join(''));
        expect(count([...setUps, ...setUps.map(mirrorSetUp)], 'ILOSZJT')).toBeLessThanOrEqual(1);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
    { numRuns: 300 },
  );
});

test('more queues than fit in one batch are all counted', () => {
  expect(count(read('IIII......'), '******')).toBe(7 ** 6 - 36 * 7 ** 4);
});

describe.each(TESTED_RULE_SETS)('random set-ups under $id', (rules: RuleSet) => {
  const random = Random.fromSeed(SEED, `cover ${rules.id}`);
  const LINES = 6;

  /** Plays three random pieces, favouring those that clear rows, and returns a page for each. */
  function playRandomPages() {
    let [board, lines] = [createRandomBoard(random, 3, 3), LINES];
    const pages: FumenPage[] = [];
    while (pages.length < 3) {
      const kind = random.pick(PIECE_TYPES);
      const outcomes = getBoardsAfter(rules, board, lines, kind);
      const clearing = outcomes.filter(({ clearedRows }) => clearedRows.length > 0);
      if (outcomes.length === 0) continue;
      const after = random.pick(clearing.length > 0 ? clearing : outcomes);
      pages.push({ board, played: { kind, cells: after.cells, spin: 'none' } });
      ({ board, lines } = after);
    }
    return pages;
  }

  test('are built by the queues that a brute force finds, from their fumen and from their picture', () => {
    for (let run = 0; run < RUNS; run++) {
      const pages = playRandomPages();
      const [setUp] = read(writeFumen(pages));
      const kinds = pages.map(({ played }) => played!.kind);
      const pattern = `[${[...new Set([...kinds, 'T'])].join('')}]`.repeat(3 + (run % 2));
      const names = setUp.tiles.map(nameTile);
      for (const isHardDropOnly of [false, true]) {
        const isAllowed = (tile: string, isCovered: boolean) =>
          names.includes(tile) && !(isHardDropOnly && isCovered);
        const task = { rules, board: setUp.board, lines: LINES, pieces: 3, isAllowed };
        let built = 0;
        QueuePatternList.parse(pattern)
          .getQueues()
          .forEach((queue) => (built += playEveryWay(task, queue.join('')).size));
        expect(count([setUp], pattern, new LockChecker(rules, isHardDropOnly))).toBe(built);
      }
      expect(count([setUp], kinds.join(''), new LockChecker(rules))).toBe(1);
      const picture = drawTiles(setUp.board, setUp.tiles).join();
      expect(read(picture).map(({ tiles }) => nameTiles(tiles))).toContain(nameTiles(setUp.tiles));
    }
  });
});
