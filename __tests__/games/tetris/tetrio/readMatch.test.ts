import fc from 'fast-check';
import { InputError } from '../../../../src/core/errors';
import { Grid } from '../../../../src/games/tetris/engine/Grid';
import { getLockResult } from '../../../../src/games/tetris/replays/placements';
import { readTetrioMatch } from '../../../../src/games/tetris/tetrio/readMatch';
import { simulateGame } from '../../../../src/games/tetris/tetrio/simulateGame';
import { TetrioPlayback } from '../../../../src/games/tetris/tetrio/TetrioPlayback';
import { anyMutationOf } from '../../../support/mutations';
import {
  createTetrioMatchFile,
  readTetrioJson,
  TetrioRecorder,
  toMatchFile,
  toSoloFile,
} from '../../../support/tetrioReplays';

const MATCHES = {
  new: JSON.stringify(createTetrioMatchFile({ rounds: 3, pieces: 20 })),
  old: JSON.stringify(createTetrioMatchFile({ rounds: 3, pieces: 20, generation: 'old' })),
};
const copyMatch = () => JSON.parse(MATCHES.new);
type MatchJson = ReturnType<typeof copyMatch>;

/** Returns the games of the match, simulated after a change to the first one. */
function simulateChanged(change: (game: MatchJson) => unknown) {
  const file = copyMatch();
  change(file.replay.rounds[0][0].replay);
  return readTetrioJson(file).games.map(simulateGame);
}

describe('a file that was written by hand', () => {
  const press = (frame: number, key: string) => ({ frame, type: 'keydown', data: { key, subframe: 0.5 } });
  const handling = { das: 8, arr: 1.5, dcd: 1, sdf: 41 };
  const stats = { piecesplaced: 2, lines: 0, garbage: { attack: 0, cleared: 0 } };
  const keys = [press(30, 'hardDrop'), press(35, 'chat'), press(40, 'hold'), press(50, 'hardDrop')];

  test('of the new generation is read and verified', () => {
    const options = {
      version: 19,
      seed: 1,
      no_szo: true,
      objective_type: 'lines',
      objective_count: 40,
      handling,
    };
    const replay = { frames: 60, events: keys, options, results: { stats } };
    const match = readTetrioJson({ gamemode: '40l', users: [{ username: 'ann' }], replay, version: 1 });
    const { board, status, goal, totals, placements } = simulateGame(match.games[0]);

    expect(match).toMatchObject({ mode: '40l', rounds: 1, players: [{ name: 'ann', wins: 0 }] });
    expect(match.games[0].handling).toMatchObject(handling);
    expect(board).toEqual(['.....L....', '...LLL....', '...J......', '...JJJ....']);
    expect(status).toBe('verified');
    expect(goal).toBe('lines');
    expect(totals).toMatchObject({ pieces: 2, holds: 1, time: 1000 });
    expect(placements[1]).toMatchObject({
      round: 1,
      spawnFrame: 30,
      frame: 50,
      ms: 333,
      played: { kind: 'L' },
      state: {
        board: ['...J......', '...JJJ....'],
        pose: { kind: 'I' },
        held: null,
        next: [...'LSTZO'],
        remaining: 40,
      },
    });
  });

  test('of version 15 has its recorded holes and its old spellings', () => {
    const packet = (frame: number, type: string) => ({
      frame,
      type: 'ige',
      data: {
        type: 'ige',
        data: { type, data: { type: 'garbage', amt: 1, column: 6 }, sender: 'bo', cid: 1 },
      },
    });
    const options = {
      version: 15,
      seed: 1,
      username: 'ann',
      bagtype: '7bag',
      passthrough: false,
      gbase: 0.5,
    };
    const events = [
      { frame: 0, type: 'full', data: { options, game: { handling } } },
      { frame: 0, type: 'targets', data: { type: 'targets', data: ['bo'] } },
      packet(2, 'interaction'),
      packet(10, 'interaction_confirm'),
      ...keys,
      { frame: 59, type: 'end', data: { reason: 'winner', export: { stats } } },
    ];
    const round = { board: [{ username: 'ann', success: true }], replays: [{ frames: 60, events }] };
    const [game] = readTetrioJson({ endcontext: [{ username: 'ann', wins: 1 }], data: [round] }).games;

    expect(game).toMatchObject({ won: true, unsupported: [], unknown: [] });
    expect(game.options).toMatchObject({ bagtype: '7-bag', passthrough: 'limited', levelgbase: 0.5 });
    expect(simulateGame(game).board).toEqual(['...IIII...', '....OO....', '....OO....', '######.###']);
  });
});

describe.each(['new', 'old'] as const)('a match of the %s generation', (generation) => {
  const match = readTetrioMatch(MATCHES[generation], 'f');

  test('has its players, score, mode and date', () => {
    expect(match.players).toEqual([
      { name: 'ann', wins: 2 },
      { name: 'bo', wins: 1 },
    ]);
    expect(match).toMatchObject({ mode: 'league', playedAt: '2026-05-09T12:00:00.000Z', rounds: 3 });
  });

  test('lists the players in one order in every round', () =>
    expect(match.games.map(({ round, player, won }) => `${round} ${player} ${won}`).slice(0, 4)).toEqual([
      '1 ann true',
      '1 bo false',
      '2 ann false',
      '2 bo true',
    ]));

  test('is verified, and a lost game ends in its last placement', () => {
    const games = match.games.map(simulateGame);
    expect(games.filter(({ status }) => status !== 'verified')).toEqual([]);
    expect(games[0].placements.at(-1)?.outcome).toBeUndefined();
    expect(games[1].placements.at(-1)?.outcome).toBe('lost');
  });

  test('has placements from which the review derives the same attacks', () => {
    for (const placement of match.games.flatMap((game) => simulateGame(game).placements)) {
      const grid = new Grid(placement.state.board);
      expect(placement.played.cells.every(({ row, col }) => grid.isFree(row, col))).toBe(true);
      expect(getLockResult(placement).attack).toBe(placement.attack);
    }
  });

  test('can be a solo game that is won by reaching its goal', () => {
    const options = { version: generation === 'old' ? 15 : 19, objective_type: 'lines', objective_count: 1 };
    const recorder = new TetrioRecorder({ options }).play('hold left*3 hardDrop hardDrop right*4 hardDrop 1');
    const [game] = readTetrioJson(toSoloFile(recorder, { generation })).games;
    expect(game).toMatchObject({ player: 'ann', won: true });
    expect(simulateGame(game)).toMatchObject({ status: 'verified', board: ['J........L'] });
  });

  test('is read, or refused in one line, whatever is changed in it', () => {
    const small = new TetrioRecorder({ options: { version: generation === 'old' ? 18 : 19 } });
    const file = toMatchFile([[small.receive(2).play('25 hold left cw hardDrop 3')]], { generation });
    // The empty rows of the board would take most of the changes.
    const text = JSON.stringify(file).replace(/(\[(null,){9}null\],)+/, '');
    fc.assert(
      fc.property(anyMutationOf(text), (mutated) => {
        try {
          expect(readTetrioMatch(mutated, 'f').games.map(simulateGame)).not.toEqual([]);
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
          expect((error as Error).message).toMatch(/^Cannot read f: \P{Cc}{1,250}$/u);
        }
      }),
      { numRuns: Number(process.env.FUZZ_RUNS ?? 400) },
    );
  });
});

describe('verification', () => {
  const getEnd = (game: MatchJson) => game.events.at(-1).data;
  const findKey = (game: MatchJson, key: string) =>
    game.events.findLast((event: MatchJson) => event.data.key === key && event.type === 'keydown');

  test.each<[string, (game: MatchJson) => unknown, RegExp]>([
    ['a key', (game) => (findKey(game, 'hardDrop').data.key = 'softDrop'), /recorded pieces/],
    ['the seed', (game) => game.options.seed++, /The keys do not give/],
    ['the lines', (game) => (game.results.stats.lines = 99), /recorded lines: \d+, not 99\.$/],
    ['the attack', (game) => game.results.stats.garbage.attack++, /recorded attack/],
    ['the rows sent', (game) => game.results.stats.garbage.sent++, /recorded rows sent/],
    ['the copy of the totals at the end', (game) => getEnd(game).stats.garbage.cleared++, /garbage cleared/],
    ['the final board', (game) => (getEnd(game).game.board[0][0] = 'gb'), /final board/],
    ['the hold', (game) => (getEnd(game).game.hold.piece = null), /piece in hold/],
    ['a rate', (game) => (game.results.aggregatestats.pps *= 1.1), /PPS/],
    ['the length', (game) => (game.frames *= 2), /PPS/],
  ])('a change to %s unverifies that game alone', (_, change, problem) => {
    const [changed, ...others] = simulateChanged(change);
    expect(changed).toMatchObject({ status: 'differs', problem: expect.stringMatching(problem) });
    expect(others.every(({ status }) => status === 'verified')).toBe(true);
  });

  test('the figures come from the keys, whatever the file records', () => {
    const [changed] = simulateChanged((game) => (game.results.stats.piecesplaced = 999));
    expect(changed.totals).toEqual(simulateChanged(() => {})[0].totals);
  });

  test('a game that records nothing is not verified', () => {
    const [changed] = simulateChanged((game) => delete game.results && game.events.pop());
    expect(changed).toMatchObject({
      status: 'differs',
      problem: expect.stringContaining('records no result'),
    });
  });

  test("a winner's piece does not lock in the frame in which the server ends the game", () => {
    const file = toMatchFile([[new TetrioRecorder().play('+softDrop 30')]]);
    expect(simulateGame(readTetrioJson(file).games[0]).totals.pieces).toBe(0);
  });

  test.each([
    [{ kickset: 'ARS' }, 'kickset "ARS"'],
    [{ bagtype: 'zenith', zenith: true }, 'bagtype "zenith" and zenith'],
    [{ garbageholesize: 2 }, 'garbageholesize 2'],
    [{ allclear_b2b: 2 }, 'allclear_b2b 2'],
    [{ map: '###' }, 'map "###"'],
  ])('the option %j is named as unsupported, and the other games still work', (options, name) => {
    const [changed, other] = simulateChanged((game) => Object.assign(game.options, options));
    expect(changed).toMatchObject({
      status: 'unsupported',
      problem: `It uses ${name}, which cannot be simulated.`,
      placements: [],
    });
    expect(other.status).toBe('verified');
  });

  test('an unknown option is named, and the result shows whether it mattered', () => {
    const [same] = simulateChanged((game) => (game.options.novelty = 1));
    const [different] = simulateChanged((game) => Object.assign(game.options, { novelty: 1, seed: 5 }));
    expect(same).toMatchObject({ status: 'verified', game: { unknown: ['option "novelty"'] } });
    expect(different.problem).toContain('It has the unknown option "novelty".');
  });
});

describe('playback', () => {
  const recorder = new TetrioRecorder().play('10').receive(3).play('10 hold 10 hardDrop 10');
  const [game] = readTetrioJson(toSoloFile(recorder)).games;

  test('a picture shows the board as its frame begins', () => {
    const playback = new TetrioPlayback(game);
    expect(playback.seek(0)).toMatchObject({
      piece: { kind: 'O', dropDistance: 21 },
      next: [...'JILST'],
      incoming: 0,
    });
    expect(playback.seek(30)).toMatchObject({
      piece: { kind: 'J' },
      held: 'O',
      canHold: false,
      incoming: 3,
      board: [],
    });
    expect(playback.seek(31)).toMatchObject({
      piece: { kind: 'I' },
      canHold: true,
      incoming: 0,
      totals: { pieces: 1 },
    });
  });

  test('seeking in any order gives the same pictures', () => {
    const playback = new TetrioPlayback(game);
    for (const frame of [35, 5, 1000, 31, 31, -1])
      expect(playback.seek(frame)).toEqual(new TetrioPlayback(game).seek(frame));
  });
});

describe('identity', () => {
  const { id } = readTetrioMatch(MATCHES.new, 'f');

  test('a second download has the same id, whatever its spacing, date, names and order', () => {
    const copy = {
      ...JSON.parse(MATCHES.new.replaceAll('"ann"', '"anne"')),
      id: 'abc',
      ts: '2026-06-01T00:00:00Z',
    };
    copy.replay.rounds[0].reverse();
    expect(readTetrioMatch(JSON.stringify(copy, null, '\t').replaceAll('\n', '\r\n'), 'f').id).toBe(id);
  });

  test('a match with a round less has another id', () => {
    const copy = copyMatch();
    copy.replay.rounds.pop();
    expect(readTetrioJson(copy).id).not.toBe(id);
  });
});

test('names lose their controls and their excess length, and stay apart', () => {
  const players = ['\x1b[2J{bold}a\n', `${'x'.repeat(5000)}1`, `${'x'.repeat(5000)}2`, ''];
  const match = readTetrioJson(toMatchFile([players.map(() => new TetrioRecorder())], { players }));
  expect(match.players.map(({ name }) => name)).toEqual([
    '[2J{bold}a',
    `${'x'.repeat(31)}…`,
    `${'x'.repeat(31)}… 2`,
    'player',
  ]);
});

describe('bad input', () => {
  test.each([
    ['', 'it is empty.'],
    ['hello', 'it is not JSON, so it is not a TETR.IO replay.'],
    ['{"replay":{"frames":10,"ev', 'it is cut off or damaged, so it is not valid JSON. Download it again.'],
    ['{"name":"lcr-tui"}', 'it is JSON, but not a TETR.IO replay.'],
    ['null', 'it is JSON, but not a TETR.IO replay.'],
    ['{"replay":{"rounds":[]}}', 'it has no games.'],
    ['{"replay":{},"version":2}', 'it has file version 2, and only 1 is known.'],
  ])('%j is refused: %s', (text, cause) =>
    expect(() => readTetrioMatch(text, 'f')).toThrow(`Cannot read f: ${cause}`),
  );

  test('too many objects are refused before the text is parsed', () =>
    expect(() => readTetrioMatch('['.repeat(2_000_001), 'f')).toThrow(
      'over 2,000,000 events and other objects',
    ));

  test.each<[(game: MatchJson) => unknown, string]>([
    [(game) => (game.options.version = 20), 'it has game version 20, and only 15 to 19 are known.'],
    [(game) => (game.frames = 1e12), 'it has 1000000000000 frames, and the limit is 864,000 (4 hours).'],
    [(game) => (game.frames = -1), 'frames must be a whole number, 0 or more, not -1.'],
    [(game) => (game.events = Array(500_001).fill(0)), 'it has 500,001 events, and the limit is 500,000.'],
    [
      (game) => (game.events[0].frame = 1e9),
      'replay.events[0].frame must be a whole number from 0 to 864000',
    ],
    [
      (game) => (game.options.boardwidth = 1e9),
      'options.boardwidth must be a whole number from 4 to 100, not 1000000000.',
    ],
    [(game) => (game.options.g = 'fast'), 'options.g must be a number from 0 to 1000000, not "fast".'],
    [(game) => delete game.options.seed, 'options.seed is missing.'],
    [(game) => (game.options.handling.arr = -1), 'handling.arr must be a number from 0 to 1000, not -1.'],
  ])('case %#: the game is named with its fault', (change, cause) => {
    expect(() => simulateChanged(change)).toThrow('Cannot read test.ttrm: round 1, game 1: ');
    expect(() => simulateChanged(change)).toThrow(cause);
  });

  test('a match that is too long in all is refused', () => {
    const file = toMatchFile(Array.from({ length: 7 }, () => [new TetrioRecorder()]));
    for (const [{ replay }] of file.replay.rounds) replay.frames = 800_000;
    expect(() => readTetrioJson(file)).toThrow('its games last over 24 hours in all');
  });
});
