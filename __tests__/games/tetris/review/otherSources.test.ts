import { readFumenMoves } from '../../../../src/games/tetris/boards/readBoard';
import { type FumenPage, writeFumen } from '../../../../src/games/tetris/boards/writeFumen';
import type { PieceType } from '../../../../src/games/tetris/engine/geometry';
import { Grid } from '../../../../src/games/tetris/engine/Grid';
import { modernRules } from '../../../../src/games/tetris/engine/rules/modern';
import { canJudge } from '../../../../src/games/tetris/review/coach';
import { createFumenReviewInput } from '../../../../src/games/tetris/review/fumenInput';
import { findLastChance } from '../../../../src/games/tetris/review/lastChance';
import { createRetryGame } from '../../../../src/games/tetris/review/retry';
import { type MoveChooser, playOut } from '../../../../src/games/tetris/tetrio/playOut';
import { isKnownRuleSet, resolveRuleSet } from '../../../../src/games/tetris/tetrio/ruleSet';
import { simulateGame } from '../../../../src/games/tetris/tetrio/simulateGame';
import { dropUntilTopOut } from '../../../support/imports';
import {
  createTetrioMatchFile,
  readTetrioJson,
  TetrioRecorder,
  toSoloFile,
} from '../../../support/tetrioReplays';

const toGame = (recorder: TetrioRecorder) => readTetrioJson(toSoloFile(recorder)).games[0];

describe('a TETR.IO game', () => {
  test("a play-out that makes the player's moves has the player's boards, garbage and all, and tops out", () => {
    const { games } = readTetrioJson(createTetrioMatchFile({ rounds: 1, pieces: 22, effort: 400 }));
    const lost = simulateGame(games.find(({ won }) => !won)!);
    const boards: (readonly string[])[] = [];
    const repeatMove: MoveChooser = (state) => {
      const { played } = lost.placements[2 + boards.push(state.board)];
      return { placement: played, hold: played.kind !== state.pose.kind };
    };
    expect(playOut(lost, 3, repeatMove)).toBeUndefined();
    expect(boards).toEqual(lost.placements.slice(3).map(({ state }) => state.board));
    expect(boards.join()).toContain('#');
  });

  test('a tower in the middle could have been saved by its last piece', () => {
    const { pieces, rescue } = findLastChance(toGame(dropUntilTopOut(new TetrioRecorder())));
    expect(rescue?.piece).toBe(pieces);
  });

  test('the last chance comes before the garbage that nobody could have outlasted from the tower', () => {
    const recorder = new TetrioRecorder();
    for (let piece = 0; piece < 9; piece++) recorder.play('20 hardDrop');
    const game = toGame(dropUntilTopOut(recorder.receive(8)));
    const { pieces, rescue } = findLastChance(game);
    expect(rescue?.piece).toBeLessThan(pieces);
  });

  test('there is no last chance against more garbage than any play can cancel', () => {
    const chance = findLastChance(toGame(dropUntilTopOut(new TetrioRecorder().receive(90))));
    expect(chance.rescue).toBeUndefined();
    expect(chance.tried).toBe(chance.pieces);
  });

  test('repeating the fatal move in a retry ends the retry', () => {
    const { placements } = simulateGame(toGame(dropUntilTopOut(new TetrioRecorder())));
    const retry = createRetryGame(placements.at(-1)!, 'attack');
    retry.apply('hardDrop');
    expect(retry.isOver).toBe(true);
  });

  test('a piece under which garbage rose is judged on the board on which it locked', () => {
    const recorder = new TetrioRecorder({ options: { garbageentry: 'continuous' } }).receive(4);
    const [, { state, played }] = simulateGame(toGame(recorder.play('30 hardDrop 40 hardDrop 1'))).placements;
    expect(state.board.filter((row) => row.includes('#'))).toHaveLength(4);
    expect(canJudge(state, played)).toBe(true);
  });

  test("a room's rule set is rebuilt from its id, which is what a puzzle stores", () => {
    const { rules } = simulateGame(
      toGame(new TetrioRecorder({ options: { spinbonuses: 'none', garbagecap: 3 } })),
    );
    expect(resolveRuleSet(rules.id)).toEqual(rules);
    expect(isKnownRuleSet('tetrio {"spinbonuses":"sideways"}')).toBe(false);
    expect(isKnownRuleSet('tetrio {')).toBe(false);
  });
});

describe('a fumen', () => {
  /** Makes a page from a picture in which the piece to be played is in lower case. */
  function toPage(picture: string, pieces?: FumenPage['pieces']): FumenPage {
    const rows = picture.split(' ');
    const cells = rows.flatMap((line, index) =>
      [...line.matchAll(/[a-z]/g)].map(({ index: col }) => ({ row: Grid.HEIGHT - rows.length + index, col })),
    );
    const kind = /[a-z]/.exec(picture)![0].toUpperCase() as PieceType;
    return {
      board: rows.map((line) => line.replace(/[a-z]/g, '.')),
      played: { kind, cells, spin: 'none' },
      pieces,
    };
  }
  const read = (...pages: FumenPage[]) =>
    createFumenReviewInput(readFumenMoves(writeFumen(pages))!, modernRules).players[0].pieces;

  test('the next pages are the previews, and there is no hold', () => {
    const [{ state }] = read(toPage('iiii......'), toPage('....oo.... IIIIoo....'));
    expect(state).toMatchObject({ next: ['O'], canHold: false });
  });

  test('a quiz gives the hold and the previews', () => {
    const [{ state }] = read(toPage('iiii......', { held: 'I', queue: ['T', 'S', 'Z'] }));
    expect(state).toMatchObject({ pose: { kind: 'T' }, held: 'I', next: ['S', 'Z'], canHold: true });
  });

  test('a piece gets the spin that reaches it, and the next piece has its back-to-back', () => {
    const [spin, next] = read(toPage('####...... ###ttt#### ####t#####'), toPage('####iiii..'));
    expect(spin.played.spin).toBe('full');
    expect(next.state.backToBackChain).toBe(1);
  });

  test('garbage may rise between two pages', () => {
    expect(read(toPage('iiii......'), toPage('IIIIiiii.. #########. #########.'))).toHaveLength(2);
  });

  test("a clear may bring down rows from above a fumen's field", () => {
    const tower = Array(22).fill('#.........').join(' ');
    expect(
      read(toPage(`${tower} ######iiii`), toPage(`#......... ${tower}`.replace(/\.{4}$/, 'iiii'))),
    ).toHaveLength(2);
  });

  test.each([
    ['IIIIiiii.#', 'Page 2 of that fumen does not follow from page 1'],
    ['....iiii.. IIII......', 'Page 2 of that fumen cannot be played: its I is in mid-air'],
  ])('a second page of %s is refused by its number', (picture, message) => {
    expect(() => read(toPage('iiii......'), toPage(picture))).toThrow(message);
  });

  test('one without a piece is refused', () => {
    expect(() => read({ board: ['####......'] })).toThrow('places no piece');
  });
});
