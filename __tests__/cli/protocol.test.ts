import { spawn } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import '../support/cleanUp';
import { createTempFolder } from '../support/folders';
import { createMockBot } from '../support/mockBots';
import { BIN, createEnv, runCli } from '../support/processes';
import { waitUntil } from '../support/waitUntil';

describe('bot --tbp', () => {
  const start = (picture: string, queue: string) => {
    const rows = picture.split(' ').reverse();
    const board = Array.from({ length: 40 }, (_, y) =>
      [...(rows[y] ?? '..........')].map((mark) => (mark === '#' ? 'G' : null)),
    );
    return { type: 'start', hold: null, queue: [...queue], combo: 0, back_to_back: false, board };
  };
  const talk = (...messages: (object | string)[]) => {
    const input = messages.map((one) => (typeof one === 'string' ? one : JSON.stringify(one))).join('\r\n');
    const { status, stdout, stderr } = runCli('bot --tbp', { input });
    return {
      status,
      stderr,
      said: stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    };
  };
  const [rules, suggest] = [{ type: 'rules' }, { type: 'suggest' }];

  test('follows a game, and ends at quit', () => {
    const played = { location: { type: 'O', orientation: 'north', x: 4, y: 0 }, spin: 'none' };
    const { status, stderr, said } = talk(
      rules,
      start('####..#...', 'O'),
      { type: 'play', move: played },
      { type: 'new_piece', piece: 'T' },
      suggest,
      { type: 'stop' },
      start('#########. #########. #########. #########.', 'SI'),
      suggest,
      { type: 'quit' },
      rules,
    );
    expect(said.map(({ type }) => type)).toEqual(['info', 'ready', 'suggestion', 'suggestion']);
    expect(said[2].moves[0].location.type).toBe('T');
    expect(said[3].moves).toEqual([
      { location: { type: 'I', orientation: 'east', x: 9, y: 2 }, spin: 'none' },
    ]);
    expect(stderr).toBe('');
    expect(status).toBe(0);
  });

  test('ignores unknown messages, reports invalid ones, and has no move in a lost position', () => {
    const full = Array(23).fill('#########.').join(' ');
    const { status, stderr, said } = talk(
      '',
      { type: 'gossip' },
      '{',
      suggest,
      { ...start('..........', 'T'), board: [] },
      start(full, 'TI'),
      suggest,
    );
    expect(stderr.trim().split('\n')).toEqual([
      'lcr-tui: "{" is not JSON.',
      'lcr-tui: There is no game for suggest: send start first.',
      'lcr-tui: start.board must be a list of 40, not a list of 0.',
    ]);
    expect(said.at(-1).moves).toEqual([]);
    expect(status).toBe(0);
  });
});

describe('duel', () => {
  test('the built-in bot beats a weak bot from both seats, on the same pieces, in replays that verify', () => {
    const [mock, out] = [createMockBot(), join(createTempFolder(), 'new')];
    const { stdout } = runCli([
      'duel',
      '--against',
      mock.command,
      ...`--rounds 2 --ms 0 --seed 5 --json --out ${out}`.split(' '),
    ]);
    const figures = JSON.parse(stdout);
    expect(figures).toEqual({
      wins: [2, 0],
      draws: 0,
      forfeits: [0, 0],
      attackPerPiece: [expect.any(Number), expect.any(Number)],
    });
    expect(figures.attackPerPiece[0]).toBeGreaterThan(figures.attackPerPiece[1]);
    const texts = readdirSync(out).map((file) => readFileSync(join(out, file), 'utf8'));
    const [first, second] = texts.map((text) => JSON.parse(text.split('\n')[0]).setup);
    expect(first.seats[0].name).toBe('lcr-tui');
    expect(second.seats).toEqual(first.seats.toReversed());
    expect(second.seed).toBe(first.seed);
    expect(texts[0]).not.toContain('mockBot.js');
    expect(runCli(['replay', join(out, 'round-2.jsonl'), '--json']).status).toBe(0);
  });

  test('a round is drawn at the limit of pieces, and that replays too', () => {
    const [{ command }, out] = [createMockBot(), createTempFolder()];
    const { stdout } = runCli([
      'duel',
      '--bot',
      command,
      `--against=${command}`,
      ...`--rounds 1 --pieces 3 --ms 0 --out ${out}`.split(' '),
    ]);
    expect(stdout).toMatch(/mockBot 2 +0 +0 [^]*Every round was drawn/);
    expect(JSON.parse(runCli(['replay', join(out, 'round-1.jsonl'), '--json']).stdout)).toMatchObject({
      pieces: 3,
      roundsDrawn: 1,
    });
  });

  test('a bot that never starts is not called the weaker', () => {
    const { stdout } = runCli(['duel', '--against', './no-such-bot', '--rounds', '6', '--ms', '0']);
    expect(stdout).toContain('no-such-bot never made a move. Check its command.');
    expect(stdout).not.toContain('stronger');
  });

  test('each forfeit costs a round, and prints a warning', () => {
    const { status, stdout, stderr } = runCli([
      'duel',
      '--bot',
      createMockBot().command,
      '--against',
      createMockBot('tires').command,
      '--rounds',
      '4',
    ]);
    expect(stderr.split('\n')[3]).toBe('lcr-tui: Round 4: mockBot 2 forfeits: it exited with code 7.');
    expect(stdout).toMatch(/mockBot +4 +0 .*\nmockBot 2 +0 +4 /);
    expect(stdout).toContain('51% to 100%: mockBot is stronger');
    expect(status).toBe(0);
  });

  test('Ctrl-Z suspends the bots, and not even kill -9 leaves one running', async () => {
    const mock = createMockBot('lingers');
    const args = [BIN, 'duel', '--bot', mock.command, '--against', 'true', '--ms', '10000'];
    const duel = spawn(process.execPath, args, { env: createEnv(createTempFolder()), stdio: 'ignore' });
    try {
      await waitUntil(() => mock.types().includes('start'));
      duel.kill('SIGTSTP');
      await waitUntil(() => String(mock.states()) === 'frozen,frozen');
    } finally {
      duel.kill('SIGKILL');
    }
    await waitUntil(() => String(mock.states()) === 'gone,gone');
  });
});
