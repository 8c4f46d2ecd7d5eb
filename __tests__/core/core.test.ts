import fc from 'fast-check';
import { Game, LCRGame } from '../../src';
import { playEntry } from '../../src/core/Model';
import { parseInteger } from '../../src/core/numbers';
import { Playback } from '../../src/core/Playback';
import { getNextSeed, Random } from '../../src/core/Random';
import { Runner } from '../../src/core/Runner';
import { toCsv } from '../../src/text/csv';
import { formatStopwatch } from '../../src/text/format';
import { fitToWidth, getTextWidth, toDrawable, wrapText } from '../../src/text/text';
import { anyCommand, anyLog, play } from '../support/boards';
import { FakeClock } from '../support/FakeClock';

describe('a seed always gives the same game', () => {
  test('the generator and the seed hash', () => {
    const random = Random.fromSeed(1, 'dice');
    expect([random.state, random.below(1000), random.below(6), getNextSeed(1)]).toMatchInlineSnapshot(`
     [
       [
         -742014302,
         1949806885,
         -482314868,
         -1570733155,
       ],
       378,
       2,
       568143201,
     ]
    `);
  });

  test('the pieces, the garbage and the dice', () => {
    const dealPieces = (game: Game) =>
      Array.from({ length: 8 }, () => [game.piece!.kind, play(game, 'hardDrop')][0]).join('');
    const lcr = new LCRGame({ seed: 1 });
    const rolls = [1, 2, 3, 4].map(() => [lcr.apply('roll'), lcr.standing.turn!.faces.join('')][1]);
    const holes = new Game({ mode: 'dig', seed: 1 }).grid.snapshot().map((line) => line.indexOf('.'));
    expect([
      dealPieces(new Game({ seed: 1 })),
      dealPieces(new Game({ mode: 'zen', seed: 1 })),
      holes.join(''),
      rolls.join(' '),
    ]).toMatchInlineSnapshot(`
     [
       "IZLIISJT",
       "ILOJTZST",
       "983125919",
       "RR. CR. RCR .LR",
     ]
    `);
  });

  test('neighbouring seeds are unrelated', () => {
    const firstRolls = Array.from({ length: 3600 }, (_, seed) => Random.fromSeed(seed, 'dice').below(6));
    expect(new Set(firstRolls.slice(1).map((roll, seed) => `${firstRolls[seed]}${roll}`)).size).toBe(36);
  });
});

describe('the runner', () => {
  const startRunner = (mode: 'classic' | 'zen') => {
    const clock = new FakeClock();
    const runner = new Runner(new Game({ mode }), clock);
    runner.resume();
    return { clock, runner };
  };

  test('logs commands in game time, which stops during a pause', () => {
    const { clock, runner } = startRunner('classic');
    clock.advance(100);
    runner.apply('left');
    runner.pause();
    expect(clock.pendingTimers).toBe(0);
    clock.advance(5000);
    runner.resume();
    clock.advance(900);
    runner.apply('cw');
    expect(runner.log).toEqual([
      [100, 'left'],
      [1000, 'cw'],
    ]);
    expect(new Runner(new Game(), clock, runner.log).model.snapshot()).toEqual(runner.model.snapshot());
  });

  test('does not count the time for which the process was frozen', () => {
    const { clock, runner } = startRunner('classic');
    clock.freeze(3_600_000);
    clock.advance(0);
    expect(runner.model.elapsed).toBe(1800);
    expect(runner.model.isOver).toBe(false);
  });

  test('sets no timer while a game waits for its player, and counts at most a minute of the wait', () => {
    const { clock, runner } = startRunner('zen');
    expect(clock.pendingTimers).toBe(0);
    clock.advance(30 * 24 * 3_600_000);
    runner.apply('left');
    expect(runner.log).toEqual([[60_000, 'left']]);
  });
});

test('seeking to any times in any order gives the same state as playing from the start', () => {
  const longLog = anyLog(anyCommand).map((log) =>
    [0, 1, 2, 3].flatMap((lap) => log.map(([time, command]) => [time + lap * 60_000, command] as const)),
  );
  fc.assert(
    fc.property(longLog, fc.array(fc.nat(240_000), { minLength: 3, maxLength: 5 }), (log, times) => {
      const playback = new Playback(new Game({ mode: 'zen' }), log, ({ type }) => type === 'locked');
      for (const time of times) {
        playback.seek(time);
        const reference = new Game({ mode: 'zen' });
        for (const entry of playback.playedLog) playEntry(reference, entry);
        expect(playback.cursor.index).toBe(log.filter(([entryTime]) => entryTime <= time).length);
        expect(playback.model.snapshot()).toEqual(reference.snapshot());
      }
    }),
    { numRuns: 20 },
  );
});

describe('text', () => {
  test('is measured in columns', () => {
    expect(['Zoë', 'Zoe\u0308', '李雷', 'सूरज'].map(getTextWidth)).toEqual([3, 3, 4, 3]);
  });

  test('loses its control characters and emoji before it is drawn', () => {
    expect(toDrawable('a\x1b[31m\x9bb 👩‍👩‍👧')).toBe('a [31m b *');
  });

  test('always fits the width it is given', () => {
    fc.assert(
      fc.property(
        fc.string({ unit: 'grapheme' }).map(toDrawable),
        fc.integer({ min: 2, max: 12 }),
        (text, width) => {
          expect(getTextWidth(fitToWidth(text, width))).toBe(width);
          expect(Math.max(...wrapText(text, width).map(getTextWidth))).toBeLessThanOrEqual(width);
        },
      ),
    );
  });

  test('in a CSV cannot become a formula', () => {
    expect(toCsv([['=1+1', '-2', -2, '@a', 'a,"b"', null]])).toBe(`'=1+1,'-2,-2,'@a,"a,""b""",\n`);
  });
});

test('whole numbers are parsed as people type them', () => {
  const parse = (text: string) => parseInteger(text, 'It', { min: 1, max: 1e7 });
  expect([' 007 ', '1,000,000', '1_000', '1e6', '+3'].map(parse)).toEqual([7, 1e6, 1000, 1e6, 3]);
  for (const text of ['', '2.5', '1,5', '0x10', '-1', '1e99'])
    expect(() => parse(text)).toThrow('It must be a whole number');
});

test('a stopwatch time is rounded down', () => {
  expect(formatStopwatch(58_219)).toBe('0:58.21');
  expect(formatStopwatch(59_999, 1)).toBe('0:59.9');
  expect(formatStopwatch(3_661_000, 0)).toBe('1:01:01');
});

test('the number of snapshots in a playback does not grow with the length of the log', () => {
  const countSnapshots = (entries: number) => {
    const game = new LCRGame({ chips: 50, rules: 'wild' });
    const snapshot = jest.spyOn(game, 'snapshot');
    const log = Array.from({ length: entries }, (_, time) => [time, 'chance'] as const);
    new Playback(game, log, () => false).seek(entries / 2);
    return snapshot.mock.calls.length;
  };
  expect(countSnapshots(200_000)).toBeLessThanOrEqual(countSnapshots(20_000) + 1);
});
