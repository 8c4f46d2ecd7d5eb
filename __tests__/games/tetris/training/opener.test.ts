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

const generate = (topic: string | undefined, seed: number) =>
  openerTrainer.generate({ seed, topic, scores: [] });

function getAttemptAfter(exercise: OpenerExercise, answer: readonly Placement[]) {
  const { game, locks } = playAnswer({ ...exercise, answer });
  return getAttempt(game, locks);
}

/** Returns a TKI exercise with a fixed queue, and a function that plays the pieces drawn in some rows. */
function createTkiExercise(letters: string) {
  const queue = [...letters] as PieceType[];
  const routes = getAllVariations(OPENERS[1]).flatMap(
    (variation) => findOpenerRoute(new OpenerPlan(variation), queue) ?? [],
  );
  const exercise = { kind: '', title: '', task: '', board: [], held: null, queue, routes, answer: [] };
  const attemptWith = (...rows: string[]) => getAttemptAfter(exercise, getAddedPieces(rows, []));
  return { exercise, attemptWith };
}

test.each(OPENERS)(
  'following the outline of $name, with hold where needed, solves the exercise',
  ({ name }) => {
    const exercise = generate(name, 5);
    const played: Placement[] = [];
    let result;
    while (!result) {
      const attempt = getAttemptAfter(exercise, played);
      const placeable = openerTrainer.getOutline!(exercise, attempt).filter(({ isEarly }) => !isEarly);
      played.push(placeable.find(({ kind }) => kind === attempt.queue[0]) ?? placeable[0]);
      result = openerTrainer.judge(exercise, getAttemptAfter(exercise, played));
    }
    expect(result.isSolved).toBe(true);
  },
);

test('every variation that the queue can build counts as solved, mirrored or not', () => {
  const exercises = [1, 2, 3, 4].map((seed) => generate('PCO', seed));
  for (const exercise of exercises)
    for (const route of exercise.routes)
      expect(openerTrainer.judge(exercise, getAttemptAfter(exercise, getSimplestLine(route)))?.isSolved).toBe(
        true,
      );
  const countSides = ({ routes }: OpenerExercise) =>
    new Set(routes.map(({ target }) => target.find(({ kind }) => kind === 'O')!.cells[0].col < 5)).size;
  expect(exercises.map(countSides)).toContain(2);
});

test('a placement that fits no variation is an immediate miss', () => {
  const { exercise, attemptWith } = createTkiExercise('ILOSZJT');
  expect(openerTrainer.judge(exercise, attemptWith('...IIII...'))).toBeUndefined();
  expect(openerTrainer.judge(exercise, attemptWith('IIII......'))).toEqual({
    isSolved: false,
    text: 'With the I there, these pieces cannot finish it.',
  });
});

test('the outline highlights only pieces that can be placed now', () => {
  const { exercise, attemptWith } = createTkiExercise('ZILOSJT');
  const placeable = openerTrainer.getOutline!(exercise, attemptWith()).filter(({ isEarly }) => !isEarly);
  expect(placeable.map(({ kind }) => kind)).toEqual(['I']);
});

test('a side that is always missed is generated more often, and a mix never repeats a side', () => {
  const data = [{ name: 'O', ways: [[['OO........', 'OO........']]] }];
  const scores = [{ name: 'O mirrored', tries: 9, solved: 0, recent: '---------' }];
  const kinds = (previous?: OpenerExercise) =>
    Array.from(
      { length: 60 },
      (_, seed) => openerTrainer.generate({ seed, scores, data, topic: 'O', previous }).kind,
    );
  expect(kinds().filter((kind) => kind === 'O mirrored').length).toBeGreaterThan(40);
  const previous = generate(undefined, 3);
  expect(openerTrainer.generate({ seed: 3, scores: [], previous }).kind).not.toBe(previous.kind);
});

describe('an opener from a fumen', () => {
  const createFumen = (...pages: string[]) =>
    encoder.encode(
      pages.map((page) => {
        const [rows, comment = ''] = page.split(': ');
        return {
          field: Field.create(rows.replace(/\s/g, '').replaceAll('.', '_').replaceAll('#', 'X')),
          comment,
        };
      }),
    );
  const getSpinSizes = (source: string) =>
    customOpenerTopics
      .parse(source)
      .variations.map((variation) => new OpenerPlan(variation).spins.map(({ lines }) => lines));
  const PELICAN = '.....LL..I SZZ...LOOI SSZZ.JLOOI .S...JJJ.I';
  const ALBATROSS = '...ZZ....I S...ZZJJJI SS.OOLLLJI .S.OOL...I';
  const SECOND_BAG = '..LL.Z.... ...LZZ.... JJ.LZSIIII J..##SSOO# J#.###SOO#';

  test('gains a T-spin for its open slot', () => expect(getSpinSizes(createFumen(PELICAN))).toEqual([[2]]));

  test('gains a T-spin single only if a T is still unused', () => {
    expect(getSpinSizes(createFumen('........S. I.......SS IJJ......S IJLLLZZ.OO IJL...ZZOO'))).toEqual([
      [1],
    ]);
    expect(getSpinSizes(createFumen('LLL..S.... LT...SS.OO TTT.ZZSJOO IIII.ZZJJJ'))).toEqual([[]]);
  });

  test('continues after a spin that no page shows', () =>
    expect(getSpinSizes(createFumen(ALBATROSS, SECOND_BAG))).toEqual([[2, 3]]));

  test('has a variation for each page that starts from an empty board, and none for a repeated page', () =>
    expect(getSpinSizes(createFumen(PELICAN, ALBATROSS, SECOND_BAG, PELICAN))).toEqual([[2], [2, 3]]));

  test('can be read from a link to a game with one page per piece', () => {
    const exercise = generate('DT cannon', 1);
    const pages = exercise.answer.map((played, count) => ({
      board: playAnswer(exercise, count).game.grid.snapshot(),
      played,
    }));
    const link = `https://fumen.zui.jp/?${writeFumen(pages)}`;
    expect(getSpinSizes(link)).toEqual([[2, 3]]);
    const data = [{ name: 'Mine', ways: customOpenerTopics.parse(link).variations }];
    const imported = openerTrainer.generate({ seed: 1, topic: 'Mine', scores: [], data });
    expect(openerTrainer.judge(imported, getAttemptAfter(imported, imported.answer))?.isSolved).toBe(true);
  });

  const importExercise = (source: string, previous?: OpenerExercise, seed: number = 1) => {
    const data = [{ name: 'Mine', ways: customOpenerTopics.parse(source).variations }];
    return openerTrainer.generate({ seed, topic: 'Mine', scores: [], data, previous });
  };

  test.each([
    ['above an empty row', `.OO..##... .OO....... .......... ${PELICAN}`],
    ['beside the top of the stack', `OO........ OO........ ${PELICAN}`],
  ])('drops an inset that floats %s', (_, page) => {
    const parsed = customOpenerTopics.parse(createFumen(page));
    expect(parsed.variations).toEqual(customOpenerTopics.parse(createFumen(PELICAN)).variations);
    expect(customOpenerTopics.getReport(parsed)).toContain('Dropped what floats above the stack on page 1.');
  });

  test('keeps the pages that can be built, and reports why each other page was skipped', () => {
    const parsed = customOpenerTopics.parse(
      createFumen(
        'III.......',
        ALBATROSS,
        '####......',
        SECOND_BAG,
        '',
        'OOOOOO.... OOOOOO....',
        '#.........',
      ),
    );
    expect(parsed.variations).toEqual(
      customOpenerTopics.parse(createFumen(ALBATROSS, SECOND_BAG)).variations,
    );
    expect(customOpenerTopics.getReport(parsed)).toEqual([
      'It has 1 variation.',
      'Left out page 1: the I cells do not make whole I pieces.',
      'Left out pages 3 and 7: the grey cells are not what an earlier page has left.',
      'Left out page 5: nothing is drawn.',
      'Left out page 6: no order of bags was found that builds the stack, even with hold.',
    ]);
  });

  test('corrects and reports a piece drawn in the colour of its mirror image', () => {
    const parsed = customOpenerTopics.parse(
      createFumen(PELICAN.replace(/[JL]/g, (kind) => (kind === 'J' ? 'L' : 'J'))),
    );
    expect(parsed.variations).toEqual(customOpenerTopics.parse(createFumen(PELICAN)).variations);
    expect(customOpenerTopics.getReport(parsed)).toContain(
      "Corrected pieces drawn in their mirror's colour on page 1.",
    );
  });

  test('can be five bags long', () => {
    const queue = [...'IOTSZJL'.repeat(5)] as PieceType[];
    const start = { kind: '', title: '', task: '', board: [], held: null, queue, answer: [] as Placement[] };
    const getDepth = (placement: Placement) => placement.cells.reduce((sum, { row }) => sum + row, 0);
    const pages = queue.map((kind) => {
      const board = playAnswer(start).game.grid.snapshot();
      const [played] = findOpenerPlacements(kind, board)
        .map(unpackPlacement)
        .sort((a, b) => getDepth(b) - getDepth(a));
      start.answer.push(played);
      return { board, played };
    });
    const exercise = importExercise(writeFumen(pages));
    expect(exercise.answer.length).toBeGreaterThanOrEqual(35);
    expect(openerTrainer.judge(exercise, getAttemptAfter(exercise, exercise.answer))?.isSolved).toBe(true);
  });

  test('keeps a page whose only continuation cannot be built', () => {
    const { variations } = customOpenerTopics.parse(createFumen('IIII......', '....OOOOOO ####OOOOOO'));
    expect(variations).toEqual([[['IIII......']]]);
  });

  test('has an empty report if every page is used as drawn', () =>
    expect(customOpenerTopics.getReport(customOpenerTopics.parse(createFumen(PELICAN)))).toEqual([]));

  test('continues with a page that is drawn mirrored', () => {
    const { variations } = customOpenerTopics.parse(
      createFumen('IIII......', '.......L.. .......L.. .......LL. ......####'),
    );
    expect(variations).toEqual([[['IIII......'], ['..J.......', '..J.......', '.JJ.......', '####......']]]);
  });

  test('can have a variation on every page', () => {
    const pages = Array.from({ length: 10 }, (_, col) => `${'.'.repeat(col)}I`.padEnd(10, '.').repeat(4));
    expect(customOpenerTopics.parse(createFumen(...pages)).variations).toHaveLength(10);
  });

  test('can have two pieces of one type, one of them split by a cleared row', () => {
    const picture = ['OO........', '##########', 'OOOO......', '..OO......'];
    expect(getAddedPieces(picture, ['..........', '##########', '..........', '..........'])).toHaveLength(2);
  });

  describe('with room for a perfect clear', () => {
    const BOX = 'JJJ....... OOJ....... OOL....... LLLIIII...';

    test.each([[[`${BOX}: 90% PC`]], [[BOX, '###....... ###....... ###....... #######...: 4L 90%']]])(
      'continues to the perfect clear if a comment mentions it: %j',
      (pages) => {
        const exercise = importExercise(createFumen(...pages));
        expect(exercise.task).toContain('and finish the perfect clear.');
        expect(playAnswer(exercise).game.grid.snapshot()).toEqual([]);
        expect(
          openerTrainer.judge(exercise, getAttemptAfter(exercise, exercise.answer.slice(0, 4))),
        ).toBeUndefined();
        expect(openerTrainer.judge(exercise, getAttemptAfter(exercise, exercise.answer))?.isSolved).toBe(
          true,
        );
      },
    );

    test.each(['', 'No PC here'])('ends with its picture if the comment is %j', (comment) =>
      expect(importExercise(createFumen(`${BOX}: ${comment}`)).answer).toHaveLength(4),
    );
  });

  test('is generated with its longest ending first, and later with any ending', () => {
    const source = createFumen(PELICAN, ALBATROSS, SECOND_BAG);
    const seeds = [1, 2, 3, 4, 5, 6];
    const first = seeds.map((seed) => importExercise(source, undefined, seed));
    expect(first.map(({ task }) => task.endsWith('double, then triple.'))).not.toContain(false);
    const later = seeds.map((seed) => importExercise(source, first[0], seed).task.endsWith('triple.'));
    expect(new Set(later).size).toBe(2);
  });

  test.each([
    [[''], 'That fumen has no pieces.'],
    [['####......'], 'Page 1 is no opener: the grey cells are not what an earlier page has left.'],
    [['', 'III.......'], 'Page 2 is no opener: the I cells do not make whole I pieces. No other page'],
    [['IIII...... ..........'], 'Page 1 is no opener: nothing stands on the floor.'],
    [['OOOOOO.... OOOOOO....'], 'Page 1 is no opener: no order of bags was found that builds the stack'],
    [Array<string>(61).fill(PELICAN), 'That is over the limit of 60 pages.'],
  ])('%j is rejected', (pages, message) =>
    expect(() => customOpenerTopics.parse(createFumen(...pages))).toThrow(message),
  );
});
