import { encoder, Field } from 'tetris-fumen';
import { writeFumen } from '../../../../src/games/tetris/boards/writeFumen';
import type { PieceType } from '../../../../src/games/tetris/engine/geometry';
import { type Placement, unpackPlacement } from '../../../../src/games/tetris/movegen/placement';
import { OPENERS } from '../../../../src/games/tetris/openers/book';
import { getAllVariations } from '../../../../src/games/tetris/openers/Opener';
import { OpenerPlan } from '../../../../src/games/tetris/openers/OpenerPlan';
import { findOpenerPlacements, getAddedPieces } from '../../../../src/games/tetris/openers/pictures';
import { findOpenerRoute, getSimplestLine } from '../../../../src/games/tetris/openers/routes';
import { getAttempt, playAnswer } from '../../../../src/games/tetris/training/exerciseGame';
import { customOpenerTopics } from '../../../../src/games/tetris/training/openers/customOpeners';
import type { OpenerExercise } from '../../../../src/games/tetris/training/openers/OpenerExercise';
import { openerTrainer } from '../../../../src/games/tetris/training/openers/openerTrainer';

const deal = (topic: string | undefined, seed: number) => openerTrainer.generate({ seed, topic, scores: [] });

function attemptAfter(exercise: OpenerExercise, answer: readonly Placement[]) {
  const { game, locks } = playAnswer({ ...exercise, answer });
  return getAttempt(game, locks);
}

/** TKI on a set queue, and pieces drawn on the empty board. */
function tki(letters: string) {
  const queue = [...letters] as PieceType[];
  const routes = getAllVariations(OPENERS[1]).flatMap(
    (way) => findOpenerRoute(new OpenerPlan(way), queue) ?? [],
  );
  const exercise = { kind: '', title: '', task: '', board: [], held: null, queue, routes, answer: [] };
  const after = (...rows: string[]) => attemptAfter(exercise, getAddedPieces(rows, []));
  return { exercise, after };
}

test.each(OPENERS)('to follow the outline of $name, and hold when it says, is to solve it', ({ name }) => {
  const exercise = deal(name, 5);
  const played: Placement[] = [];
  let verdict;
  while (!verdict) {
    const attempt = attemptAfter(exercise, played);
    const due = openerTrainer.getOutline!(exercise, attempt).filter(({ isEarly }) => !isEarly);
    played.push(due.find(({ kind }) => kind === attempt.queue[0]) ?? due[0]);
    verdict = openerTrainer.judge(exercise, attemptAfter(exercise, played));
  }
  expect(verdict.isSolved).toBe(true);
});

test('every variation that the bags build is solved, on either side', () => {
  const exercises = [1, 2, 3, 4].map((seed) => deal('PCO', seed));
  for (const exercise of exercises)
    for (const route of exercise.routes)
      expect(openerTrainer.judge(exercise, attemptAfter(exercise, getSimplestLine(route)))?.isSolved).toBe(
        true,
      );
  const sidesOf = ({ routes }: OpenerExercise) =>
    new Set(routes.map(({ target }) => target.find(({ kind }) => kind === 'O')!.cells[0].col < 5)).size;
  expect(exercises.map(sidesOf)).toContain(2);
});

test('a piece off every variation is a miss at once', () => {
  const { exercise, after } = tki('ILOSZJT');
  expect(openerTrainer.judge(exercise, after('...IIII...'))).toBeUndefined();
  expect(openerTrainer.judge(exercise, after('IIII......'))).toEqual({
    isSolved: false,
    text: 'With the I there, these pieces cannot finish it.',
  });
});

test('the outline points only at pieces that can go down now', () => {
  const { exercise, after } = tki('ZILOSJT');
  const due = openerTrainer.getOutline!(exercise, after()).filter(({ isEarly }) => !isEarly);
  expect(due.map(({ kind }) => kind)).toEqual(['I']);
});

test('a mix deals a side that is always missed more often, and none twice running', () => {
  const data = [{ name: 'O', ways: [[['OO........', 'OO........']]] }];
  const scores = [{ name: 'O mirrored', tries: 9, solved: 0, recent: '---------' }];
  const kinds = (previous?: OpenerExercise) =>
    Array.from(
      { length: 60 },
      (_, seed) => openerTrainer.generate({ seed, scores, data, topic: 'O', previous }).kind,
    );
  expect(kinds().filter((kind) => kind === 'O mirrored').length).toBeGreaterThan(40);
  const previous = deal(undefined, 3);
  expect(openerTrainer.generate({ seed: 3, scores: [], previous }).kind).not.toBe(previous.kind);
});

describe('an opener from a fumen', () => {
  const fumenOf = (...pages: string[]) =>
    encoder.encode(
      pages.map((page) => {
        const [rows, comment = ''] = page.split(': ');
        return {
          field: Field.create(rows.replace(/\s/g, '').replaceAll('.', '_').replaceAll('#', 'X')),
          comment,
        };
      }),
    );
  const spinsOf = (source: string) =>
    customOpenerTopics
      .parse(source)
      .variations.map((way) => new OpenerPlan(way).spins.map(({ lines }) => lines));
  const PELICAN = '.....LL..I SZZ...LOOI SSZZ.JLOOI .S...JJJ.I';
  const ALBATROSS = '...ZZ....I S...ZZJJJI SS.OOLLLJI .S.OOL...I';
  const SECOND_BAG = '..LL.Z.... ...LZZ.... JJ.LZSIIII J..##SSOO# J#.###SOO#';

  test('gets the T-spin that its open slot is for', () => expect(spinsOf(fumenOf(PELICAN))).toEqual([[2]]));

  test('gets a single only if it has a T to spare', () => {
    expect(spinsOf(fumenOf('........S. I.......SS IJJ......S IJLLLZZ.OO IJL...ZZOO'))).toEqual([[1]]);
    expect(spinsOf(fumenOf('LLL..S.... LT...SS.OO TTT.ZZSJOO IIII.ZZJJJ'))).toEqual([[]]);
  });

  test('goes on from a spin that no page shows', () =>
    expect(spinsOf(fumenOf(ALBATROSS, SECOND_BAG))).toEqual([[2, 3]]));

  test('has a variation for each page that starts afresh, and none for one that repeats', () =>
    expect(spinsOf(fumenOf(PELICAN, ALBATROSS, SECOND_BAG, PELICAN))).toEqual([[2], [2, 3]]));

  test('may be a game with a page for each piece, inside a link', () => {
    const exercise = deal('DT cannon', 1);
    const pages = exercise.answer.map((played, count) => ({
      board: playAnswer(exercise, count).game.grid.snapshot(),
      played,
    }));
    const link = `https://fumen.zui.jp/?${writeFumen(pages)}`;
    expect(spinsOf(link)).toEqual([[2, 3]]);
    const data = [{ name: 'Mine', ways: customOpenerTopics.parse(link).variations }];
    const mine = openerTrainer.generate({ seed: 1, topic: 'Mine', scores: [], data });
    expect(openerTrainer.judge(mine, attemptAfter(mine, mine.answer))?.isSolved).toBe(true);
  });

  const exerciseFrom = (source: string, previous?: OpenerExercise, seed: number = 1) => {
    const data = [{ name: 'Mine', ways: customOpenerTopics.parse(source).variations }];
    return openerTrainer.generate({ seed, topic: 'Mine', scores: [], data, previous });
  };

  test.each([
    ['above an empty row', `.OO..##... .OO....... .......... ${PELICAN}`],
    ['beside the top of the stack', `OO........ OO........ ${PELICAN}`],
  ])('drops an inset that floats %s', (_, page) => {
    const study = customOpenerTopics.parse(fumenOf(page));
    expect(study.variations).toEqual(customOpenerTopics.parse(fumenOf(PELICAN)).variations);
    expect(customOpenerTopics.getReport(study)).toContain('Dropped what floats above the stack on page 1.');
  });

  test('keeps the pages that can be built, and gives the reason for each of the others', () => {
    const study = customOpenerTopics.parse(
      fumenOf('III.......', ALBATROSS, '####......', SECOND_BAG, '', 'OOOOOO.... OOOOOO....', '#.........'),
    );
    expect(study.variations).toEqual(customOpenerTopics.parse(fumenOf(ALBATROSS, SECOND_BAG)).variations);
    expect(customOpenerTopics.getReport(study)).toEqual([
      'It has 1 variation.',
      'Left out page 1: the I cells do not make whole I pieces.',
      'Left out pages 3 and 7: the grey cells are not what an earlier page has left.',
      'Left out page 5: nothing is drawn.',
      'Left out page 6: no order of bags was found that builds the stack, even with hold.',
    ]);
  });

  test("reads a piece in its mirror's colour by its shape, and says so", () => {
    const study = customOpenerTopics.parse(
      fumenOf(PELICAN.replace(/[JL]/g, (kind) => (kind === 'J' ? 'L' : 'J'))),
    );
    expect(study.variations).toEqual(customOpenerTopics.parse(fumenOf(PELICAN)).variations);
    expect(customOpenerTopics.getReport(study)).toContain(
      "Corrected pieces drawn in their mirror's colour on page 1.",
    );
  });

  test('may run to five bags', () => {
    const queue = [...'IOTSZJL'.repeat(5)] as PieceType[];
    const start = { kind: '', title: '', task: '', board: [], held: null, queue, answer: [] as Placement[] };
    const lowest = (landing: Placement) => landing.cells.reduce((sum, { row }) => sum + row, 0);
    const pages = queue.map((kind) => {
      const board = playAnswer(start).game.grid.snapshot();
      const [played] = findOpenerPlacements(kind, board)
        .map(unpackPlacement)
        .sort((a, b) => lowest(b) - lowest(a));
      start.answer.push(played);
      return { board, played };
    });
    const exercise = exerciseFrom(writeFumen(pages));
    expect(exercise.answer.length).toBeGreaterThanOrEqual(35);
    expect(openerTrainer.judge(exercise, attemptAfter(exercise, exercise.answer))?.isSolved).toBe(true);
  });

  test('keeps a page whose only sequel cannot be built', () => {
    const { variations } = customOpenerTopics.parse(fumenOf('IIII......', '....OOOOOO ####OOOOOO'));
    expect(variations).toEqual([[['IIII......']]]);
  });

  test('has nothing to report if all of it is used', () =>
    expect(customOpenerTopics.getReport(customOpenerTopics.parse(fumenOf(PELICAN)))).toEqual([]));

  test('goes on from a page that is drawn on the other side', () => {
    const { variations } = customOpenerTopics.parse(
      fumenOf('IIII......', '.......L.. .......L.. .......LL. ......####'),
    );
    expect(variations).toEqual([[['IIII......'], ['..J.......', '..J.......', '.JJ.......', '####......']]]);
  });

  test('may have a variation on every page', () => {
    const pages = Array.from({ length: 10 }, (_, col) => `${'.'.repeat(col)}I`.padEnd(10, '.').repeat(4));
    expect(customOpenerTopics.parse(fumenOf(...pages)).variations).toHaveLength(10);
  });

  test('may have two pieces of a kind, of which one lies across a cleared row', () => {
    const picture = ['OO........', '##########', 'OOOO......', '..OO......'];
    expect(getAddedPieces(picture, ['..........', '##########', '..........', '..........'])).toHaveLength(2);
  });

  describe('with room for a perfect clear', () => {
    const BOX = 'JJJ....... OOJ....... OOL....... LLLIIII...';

    test.each([[[`${BOX}: 90% PC`]], [[BOX, '###....... ###....... ###....... #######...: 4L 90%']]])(
      'is played through to one if a comment says so: %j',
      (pages) => {
        const exercise = exerciseFrom(fumenOf(...pages));
        expect(exercise.task).toContain('and finish the perfect clear.');
        expect(playAnswer(exercise).game.grid.snapshot()).toEqual([]);
        expect(
          openerTrainer.judge(exercise, attemptAfter(exercise, exercise.answer.slice(0, 4))),
        ).toBeUndefined();
        expect(openerTrainer.judge(exercise, attemptAfter(exercise, exercise.answer))?.isSolved).toBe(true);
      },
    );

    test.each(['', 'No PC here'])('ends with its picture if the comment is %j', (comment) =>
      expect(exerciseFrom(fumenOf(`${BOX}: ${comment}`)).answer).toHaveLength(4),
    );
  });

  test('is dealt at its longest first, and then with each of its endings', () => {
    const source = fumenOf(PELICAN, ALBATROSS, SECOND_BAG);
    const seeds = [1, 2, 3, 4, 5, 6];
    const first = seeds.map((seed) => exerciseFrom(source, undefined, seed));
    expect(first.map(({ task }) => task.endsWith('double, then triple.'))).not.toContain(false);
    const later = seeds.map((seed) => exerciseFrom(source, first[0], seed).task.endsWith('triple.'));
    expect(new Set(later).size).toBe(2);
  });

  test.each([
    [[''], 'That fumen has no pieces.'],
    [['####......'], 'Page 1 is no opener: the grey cells are not what an earlier page has left.'],
    [['', 'III.......'], 'Page 2 is no opener: the I cells do not make whole I pieces. No other page'],
    [['IIII...... ..........'], 'Page 1 is no opener: nothing stands on the floor.'],
    [['OOOOOO.... OOOOOO....'], 'Page 1 is no opener: no order of bags was found that builds the stack'],
    [Array<string>(61).fill(PELICAN), 'That is over the limit of 60 pages.'],
  ])('%j is refused', (pages, message) =>
    expect(() => customOpenerTopics.parse(fumenOf(...pages))).toThrow(message),
  );
});
