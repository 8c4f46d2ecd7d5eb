// A small bot for the Tetris Bot Protocol: node mockBot.js BEHAVIOR LOG
// It lays each piece flat where it lands lowest, and writes its pid and every message that it receives to the log.
const { appendFileSync, constants, openSync } = require('node:fs');
const { spawn } = require('node:child_process');

const [behavior, logPath] = process.argv.slice(2);
// The bot never creates the log, because a late message would then race with the removal of the test's folder.
const log = logPath && openSync(logPath, constants.O_WRONLY | constants.O_APPEND);
const SHAPES = {
  I: '-1,0 0,0 1,0 2,0',
  O: '0,0 1,0 0,1 1,1',
  T: '-1,0 0,0 1,0 0,1',
  S: '-1,0 0,0 0,1 1,1',
  Z: '-1,1 0,1 0,0 1,0',
  J: '-1,1 -1,0 0,0 1,0',
  L: '-1,0 0,0 1,0 1,1',
};
const writeLog = (entry) => log && appendFileSync(log, `${JSON.stringify(entry)}\n`);
const send = (message) => console.log(JSON.stringify(message));
const getCells = ({ type, x, y }) =>
  SHAPES[type].split(' ').map((cell) => [x + Number(cell.split(',')[0]), y + Number(cell.split(',')[1])]);
let board, queue;
let moves = 0;

function findLowestMove(type) {
  const fits = (x, y) => getCells({ type, x, y }).every(([x, y]) => board[y]?.[x] === null);
  const places = [...Array(10).keys()]
    .filter((x) => fits(x, 30))
    .map((x) => {
      let y = 30;
      while (fits(x, y - 1)) y--;
      return { type, orientation: 'north', x, y };
    });
  return { location: places.sort((a, b) => a.y - b.y)[0], spin: 'none', mine: true };
}

const getFloatingMove = () => ({
  location: { type: queue[0], orientation: 'north', x: 4, y: 12 },
  spin: 'none',
});
const suggest = (...moves) => send({ type: 'suggestion', moves });
const ANSWERS = {
  crashes: () => {
    console.error('out of cheese');
    process.exit(3);
  },
  hangs: () => undefined,
  floods: () => console.log('{"type":"chatter"}\n'.repeat(5000)),
  rambles: () => process.stdout.write('x'.repeat(2_000_000)),
  babbles: () => console.log('thinking...'),
  cheats: () => suggest(getFloatingMove()),
  tires: () => (moves++ > 0 ? process.exit(7) : suggest(findLowestMove(queue[0]))),
  resigns: () => suggest(),
  fumbles: () => {
    process.stdout.write('\r\n{"type":"chatter"}\r\n');
    suggest('nonsense', getFloatingMove(), findLowestMove(queue[0]));
  },
};

// This bot ignores `quit` and the end of its input, and has a child that does too.
if (behavior === 'lingers') writeLog({ pid: spawn('sleep', ['60']).pid });
writeLog({ pid: process.pid });
send({ type: 'info', name: 'Mock', version: '1', author: '', features: [] });
require('node:readline')
  .createInterface({ input: process.stdin })
  .on('line', (line) => {
    const message = JSON.parse(line);
    writeLog(message);
    if (message.type === 'rules')
      send(behavior === 'refuses' ? { type: 'error', reason: 'unsupported_rules' } : { type: 'ready' });
    if (message.type === 'start') ({ board, queue } = message);
    if (message.type === 'new_piece') queue.push(message.piece);
    if (message.type === 'suggest') (ANSWERS[behavior] ?? (() => suggest(findLowestMove(queue[0]))))();
    if (message.type !== 'play') return;
    for (const [x, y] of getCells(message.move.location)) board[y][x] = queue[0];
    queue.shift();
    board = [...board.filter((row) => row.includes(null)), Array(10).fill(null), Array(10).fill(null)];
  });
