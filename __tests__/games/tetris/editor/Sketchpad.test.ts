import { Random } from '../../../../src/core/Random';
import { writeFumen } from '../../../../src/games/tetris/boards/writeFumen';
import { BoardEditor } from '../../../../src/games/tetris/editor/BoardEditor';

const newPad = () => new BoardEditor({ board: ['#.........'], held: 'O' }, Random.fromSeed(1, 'pad'));
const floor = (...cols: number[]) => cols.map((col) => ({ row: 19, col }));

test('a position that ends as it began is no edit', () => {
  const pad = newPad();
  pad.paint(floor(3), 'T');
  expect(pad.editCommand).toEqual({ board: ['#..T......'], held: 'O' });
  pad.paint(floor(3), undefined);
  expect(pad.editCommand).toBeUndefined();
});

test('a stroke is undone whole, even if it began on a cell that it left alone', () => {
  const pad = newPad();
  pad.paint(floor(9), 'T');
  pad.paint(floor(0), 'garbage');
  pad.paint(floor(0, 1), 'garbage', true);
  pad.paint(floor(1, 2), 'garbage', true);
  expect(pad.state.board).toEqual(['###......T']);
  pad.undo();
  expect(pad.state.board).toEqual(['#........T']);
});

test('a pattern deals a different queue each time, and plain letters leave no pattern', () => {
  const pad = newPad();
  const queues = [1, 2].map(() => (pad.dealQueue('t, *!'), pad.state.queue!.join('')));
  expect(queues[0]).toMatch(/^T[IOTSZJL]{7}$/);
  expect(queues[1]).not.toBe(queues[0]);
  pad.dealQueue('tlij');
  expect(pad.state.pattern).toBeUndefined();
});

test('pages turn as far as the ends, and only one that names pieces changes them', () => {
  const pad = newPad();
  pad.paste(
    writeFumen([
      { board: ['LL........'] },
      { board: ['JJ........'], pieces: { held: null, queue: ['S', 'Z'] } },
    ]),
  );
  pad.turnPage(-1);
  expect(pad.editCommand).toEqual({ board: ['LL........'], held: 'O' });
  pad.turnPage(1);
  pad.turnPage(1);
  expect(pad.editCommand).toEqual({ board: ['JJ........'], held: null, queue: ['S', 'Z'] });
  pad.undo();
  expect(pad.state.pasted!.page).toBe(1);
});

test.each([
  [
    'a picture with a terminal’s line ends',
    '\ufeff##........\r###.......\r',
    { board: ['##........', '###.......'] },
  ],
  ['one row', ' xxxx__xxxx\n', { board: ['####..####'] }],
  ['ten pieces, which are no row', 'tlijosztli\n', { queue: [...'TLIJOSZTLI'] }],
  ['a link', `https://fumen.zui.jp/?${writeFumen([{ board: ['S.........'] }])}`, { board: ['S.........'] }],
])('pasting %s', (_, text, sketch) => {
  const pad = newPad();
  pad.paste(text);
  expect(pad.state).toMatchObject(sketch);
});

test.each([
  ['package.json', 'not a fumen, a picture of a board, or a queue'],
  ['', 'not a fumen'],
  ['v115@9gF', 'cannot be read'],
  ['*p8', 'use p1 to p7'],
  ['###\n###', 'line 1: the row has 3 cells'],
])('pasting "%s" is refused, and changes nothing', (text, cause) => {
  const pad = newPad();
  expect(() => pad.paste(text)).toThrow(cause);
  expect(pad.editCommand).toBeUndefined();
});

test('patterns pasted on several lines are kept, and deal a queue of one of them', () => {
  const pad = newPad();
  pad.paste('TS\r\nIO\r\n');
  expect(pad.state.pattern).toBe('TS;IO');
  expect(['TS', 'IO']).toContain(pad.state.queue!.join(''));
});

test('a pasted picture with spaces for empty cells is no list of patterns', () => {
  const pad = newPad();
  pad.paste('OO        \nOO  ******\n');
  expect(pad.state.board).toEqual(['OO........', 'OO..######']);
});
