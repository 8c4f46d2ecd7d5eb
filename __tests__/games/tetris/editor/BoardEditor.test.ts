import { Random } from '../../../../src/core/Random';
import { writeFumen } from '../../../../src/games/tetris/boards/writeFumen';
import { BoardEditor } from '../../../../src/games/tetris/editor/BoardEditor';

const createEditor = () => new BoardEditor({ board: ['#.........'], held: 'O' }, Random.fromSeed(1, 'pad'));
const bottomRowCells = (...cols: number[]) => cols.map((col) => ({ row: 19, col }));

test('there is no edit command once the position is back as it began', () => {
  const editor = createEditor();
  editor.paint(bottomRowCells(3), 'T');
  expect(editor.editCommand).toEqual({ board: ['#..T......'], held: 'O' });
  editor.paint(bottomRowCells(3), undefined);
  expect(editor.editCommand).toBeUndefined();
});

test('a stroke is undone as a whole, even if its first cell did not change', () => {
  const editor = createEditor();
  editor.paint(bottomRowCells(9), 'T');
  editor.paint(bottomRowCells(0), 'garbage');
  editor.paint(bottomRowCells(0, 1), 'garbage', true);
  editor.paint(bottomRowCells(1, 2), 'garbage', true);
  expect(editor.state.board).toEqual(['###......T']);
  editor.undo();
  expect(editor.state.board).toEqual(['#........T']);
});

test('a pattern deals a different queue each time, and plain letters are not kept as a pattern', () => {
  const editor = createEditor();
  const queues = [1, 2].map(() => (editor.dealQueue('t, *!'), editor.state.queue!.join('')));
  expect(queues[0]).toMatch(/^T[IOTSZJL]{7}$/);
  expect(queues[1]).not.toBe(queues[0]);
  editor.dealQueue('tlij');
  expect(editor.state.pattern).toBeUndefined();
});

test('page turns stop at the first and last page, and only a page with pieces changes the queue and hold', () => {
  const editor = createEditor();
  editor.paste(
    writeFumen([
      { board: ['LL........'] },
      { board: ['JJ........'], pieces: { held: null, queue: ['S', 'Z'] } },
    ]),
  );
  editor.turnPage(-1);
  expect(editor.editCommand).toEqual({ board: ['LL........'], held: 'O' });
  editor.turnPage(1);
  editor.turnPage(1);
  expect(editor.editCommand).toEqual({ board: ['JJ........'], held: null, queue: ['S', 'Z'] });
  editor.undo();
  expect(editor.state.pasted!.page).toBe(1);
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
])('accepts a paste of %s', (_, text, expected) => {
  const editor = createEditor();
  editor.paste(text);
  expect(editor.state).toMatchObject(expected);
});

test.each([
  ['package.json', 'not a fumen, a picture of a board, or a queue'],
  ['', 'not a fumen'],
  ['v115@9gF', 'cannot be read'],
  ['*p8', 'use p1 to p7'],
  ['###\n###', 'line 1: the row has 3 cells'],
])('pasting "%s" throws and changes nothing', (text, message) => {
  const editor = createEditor();
  expect(() => editor.paste(text)).toThrow(message);
  expect(editor.editCommand).toBeUndefined();
});

test('patterns pasted on several lines are all kept, and the queue matches one of them', () => {
  const editor = createEditor();
  editor.paste('TS\r\nIO\r\n');
  expect(editor.state.pattern).toBe('TS;IO');
  expect(['TS', 'IO']).toContain(editor.state.queue!.join(''));
});

test('a pasted picture with spaces for empty cells is read as a board, not as patterns', () => {
  const editor = createEditor();
  editor.paste('OO        \nOO  ******\n');
  expect(editor.state.board).toEqual(['OO........', 'OO..######']);
});
