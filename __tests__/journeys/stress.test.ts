import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from 'ssh2';
import { InputError } from '../../src/core/errors';
import { Random } from '../../src/core/Random';
import { GAMES } from '../../src/games';
import { TRAINERS } from '../../src/games/tetris/training/all';
import { SshServer } from '../../src/rooms/transport/SshServer';
import { WebServer } from '../../src/rooms/transport/WebServer';
import { createHostView, openRoom } from '../../src/rooms/ui/hosting';
import '../support/cleanUp';
import { encodeKeys } from '../support/Emulator';
import { createTempFolder } from '../support/folders';
import { launchApp, type TestApp } from '../support/TestApp';

// For a long run: STRESS_STEPS=8000 npx jest stress
const STEPS = Number(process.env.STRESS_STEPS ?? 240);
const SEED = Number(process.env.SEED ?? 1);

const KEYS = encodeKeys(
  'up*6 down*8 left*5 right*5 enter*8 space*14 escape*2 tab backspace delete home end pagedown ctrl-z',
);
// The letter q is left out, because it would end most runs early.
const LETTERS = [...'abcdefhlmnoprsuvwxyz?![].,1456李'];
const ESCAPE_SEQUENCES = [
  '\x1b[O',
  '\x1b[?0u',
  '\x1b[1;1:3D',
  '\x1b[1;1:2C',
  '\x1b[<64;1;1M',
  '\x1b[<32;40;20M',
  '\x1b[200~v115@9gF8DeF8DeF8DeF8NeAgHvhAAgH\x1b[201~',
  '\x1b[200~Ann,\x1b[31m🎲\r\n{/}\x1b[201~',
  '\x1b[',
  '\x00\xff',
];
const SIZES = [
  [80, 24],
  [80, 24],
  [160, 50],
  [64, 20],
  [79, 23],
  [81, 25],
  [200, 60],
  [20, 5],
  [1, 1],
  [300, 24],
  [64, 60],
];

/** Each command line, and the keys that lead from it to the screen under test. */
const STARTS = [
  ['', ''],
  ['', 'up*4 enter'],
  ['', 'up*4 enter up enter'],
  ['', 'enter down enter'],
  ['lcr --rules wild --players 7', ''],
  ['lcr --real-dice --pass right --rules dot-to-win --players 2 --chips 1 --stake 1', ''],
  ['lcr --players 50', ''],
  ['lcr --players 50', 'p'],
  ['lcr --winners-only --players 12 --stake 1 --rules dot-to-win', ''],
  ['lcr --winners-only --stake 1', '1 n 2 n m'],
  ['lcr --winners-only --stake 1', '1 n b up enter'],
  ['lcr --stake 1', 'space*4 b up enter d enter x'],
  ['lcr --winners-only --stake 1', '1 m enter down down enter escape t'],
  ['lcr', 'space*200 escape up*5 enter enter'],
  ['tetris', ''],
  ['tetris --mode marathon --level 15', 'space*30 v'],
  ['tetris --mode dig', 'space*30 v t'],
  ['tetris --mode marathon', 'space*30 escape up*5 enter enter'],
  ['tetris --mode sprint --drill', ''],
  ['tetris --mode dig', ''],
  ['tetris --mode zen', ''],
  ['tetris --mode zen', 'e g'],
  ['', 'down tab*3 down enter'],
  ['tetris --mode zen --board ######....,######....', 'm'],
  ['tetris --mode zen --board ######....,######....', 'm e'],
  ['tetris --mode lab', ''],
  ['tetris --mode lab', 'n e'],
  ['tetris --mode lab', 't'],
  ['tetris --mode versus --rounds 1', ''],
  ['tetris --mode watch', ''],
  ['', 'down tab tab down*4 enter'],
  ['tetris --against quitter', ''],
  ['tetris --mode duo --rounds 1', ''],
  ['tetris --mode master', ''],
  ['tetris --mode survival', ''],
  ['tetris --mode combo', ''],
  ['tetris --mode zen --rules tetrio', 'space*11'],
  ['tetris --mode duo --rounds 1 --rules tetrio', ''],
  ...TRAINERS.map(({ name }) => [`tetris --mode ${name}`, '']),
  ['tetris --mode opener', 't up*2 enter'],
  ['tetris --mode marathon', 'space*30 escape up*5 enter right'],
  ['tetris --mode finesse', 'h n h n escape up*5 enter left'],
  ['tetris --race __tests__/samples/1/versus.jsonl', ''],
  ['replay __tests__/samples/rooms/match.jsonl', ''],
  ['replay __tests__/samples/3/versus.jsonl', 'f'],
  ...['', 'i', 'h', 'enter', 'enter enter', 'enter v'].map((keys) => [
    '',
    `down*4 enter left ${keys}`.trim(),
  ]),
  ['review v115@vhDxOJTtB3lBSxB', ''],
  ['', 'down*2 enter'],
  ['', 'down*3 enter'],
  ['in a room', 'b tab'],
  ['in a room', 'b b g up*4 right enter s'],
  ['in a room', 'p'],
  ['in a room', 'b g down*3 right*2 enter s'],
  ['in a room', 'b g down*4 right enter s'],
  ['in a room', 'b g right enter s'],
];

const countProcessListeners = () =>
  process.eventNames().reduce((count, name) => count + process.listenerCount(name), 0);

async function sendRandomInput(app: TestApp, random: Random) {
  const roll = random.below(100);
  if (roll < 2) return app.resize(...(random.pick(SIZES) as [number, number]));
  if (roll < 4) return app.resize(80, 24);
  if (roll < 10) return app.send(random.pick(ESCAPE_SEQUENCES));
  if (roll < 16)
    return app.send(`\x1b[<0;${1 + random.below(app.output.columns)};${1 + random.below(app.output.rows)}M`);
  if (roll < 26) return app.wait(random.pick([30, 30, 200, 1500, 9000]));
  const key = random.pick(roll < 50 ? LETTERS : KEYS);
  app.input.emit('data', key);
  // Let a room respond between two keys, as it would between two reads of the terminal.
  await Promise.resolve();
  if (key === '\x1a') app.enterForeground();
  if (key === '\x1b') app.clock.advance(30);
}

async function launchAt(command: string, seed: number, home: string) {
  // Random keys could open a room to the network, or join one at any host name, so both are mocked.
  jest
    .spyOn(WebServer.prototype, 'listen')
    .mockResolvedValue({ address: '127.0.0.1', port: 2, family: 'IPv4' });
  jest.spyOn(Client.prototype, 'connect').mockImplementation(function (this: Client) {
    process.nextTick(() => this.emit('close'));
    return this;
  });
  const listen = jest
    .spyOn(SshServer.prototype, 'listen')
    .mockRejectedValue(new InputError('The port is taken.'));
  if (command !== 'in a room') return launchApp(`${command} --seed ${seed}`, { home });
  listen.mockResolvedValueOnce({ address: '127.0.0.1', port: 1, family: 'IPv4' });
  const app = await launchApp(`--seed ${seed}`, { home });
  const options = { code: 'stressed', listen: '127.0.0.1', port: 0, game: 'lcr', warn: () => undefined };
  app.app.open(createHostView(app.app, GAMES, await openRoom(app.app, GAMES, options), 'Ann'));
  await app.waitFor('Ann (you)');
  return app;
}

test.each(STARTS)(
  'random keys, clicks, pastes and resizes from "%s" after "%s" cause no error and leak no timer or listener',
  async (command, keys) => {
    const random = Random.fromSeed(SEED, command + keys);
    jest.spyOn(process, 'cwd').mockReturnValue(createTempFolder());
    const home = createTempFolder();
    writeFileSync(join(home, 'settings.jsonc'), '{ "bots": { "Quitter": "exit 1" } }');
    cpSync(join(__dirname, '../samples/imports/1'), home, { recursive: true });
    const listeners = countProcessListeners();
    for (let step = 0; step < STEPS; step++) {
      const app = await launchAt(command, step, home);
      if (command === 'in a room') for (const key of keys.split(' ')) await app.press(key);
      else if (keys) await app.press(keys);
      // Otherwise all the keys would be pressed before a worker has generated the exercise.
      else await app.waitFor(() => !app.text.includes('Thinking…'));
      // Panes are detached when their view closes, so a leaked pane would show among the screen's children.
      const { screen } = app.terminal;
      for (const last = step + 120; app.isRunning && step < Math.min(last, STEPS); step++)
        await sendRandomInput(app, random);
      if (app.isRunning) expect(screen.children.flatMap(({ children }) => children).length).toBeLessThan(5);
      app.close();
      await app.waitForRender();
      expect(app.modesLeftOn).toEqual([]);
      expect(app.input.isRaw).toBe(false);
      expect(app.clock.pendingTimers).toBe(0);
      expect(app.output.listenerCount('resize')).toBe(0);
      expect(countProcessListeners()).toEqual(listeners);
    }
  },
  60_000 + STEPS * 50,
);
