import { decoder } from 'tetris-fumen';
import '../support/cleanUp';
import { runCli } from '../support/processes';

const OPENER = '--board ####....##,####...###,####..####,####...###';
const BOX = '--board ######....,######.... --lines 2';
const runJson = (command: string) => JSON.parse(runCli(`${command} --json`).stdout);

describe('pc', () => {
  test('lists the failing queues, with or without the solutions', () => {
    const failing = ['IO', 'OI'];
    expect(runJson(`pc ${BOX} --pattern [IO][IO] --failing`)).toEqual({ solved: 2, total: 4, failing });
    expect(runJson(`pc ${BOX} --pattern [IO][IO] --failing --minimal`).failing).toEqual(failing);
    expect(runCli(`pc ${BOX} --pattern [IO][IO] --failing`).stdout).toContain('2 failing queues:\nIO OI\n');
  });

  test('draws the solutions side by side with their shares, and ends with one link', () => {
    const { stdout } = runCli(`pc ${BOX} --pattern [IO][IO];II --minimal`);
    expect(stdout).toContain('A minimal set has 2 of the 2 solutions:');
    expect(stdout).toContain('1. 25.00%    2. 25.00%\n######iiii   ######OOoo\n######IIII   ######OOoo\n');
    expect(decoder.decode(stdout.trim().split('\n').at(-1)!)).toHaveLength(2);
  });

  test('gives fumens whose cover is the count beside them', () => {
    const { solutions, minimal, isMinimalProved, link } = runJson(
      `pc ${OPENER} --pattern *p4 --solutions --minimal`,
    );
    expect(solutions).toHaveLength(18);
    expect(minimal).toHaveLength(16);
    expect(isMinimalProved).toBe(true);
    expect(runJson(`cover --board ${solutions[0].fumen} --pattern *p4`).built).toBe(solutions[0].queues);
    expect(runJson(`cover --board ${link} --pattern *p4`)).toEqual({ built: 514, total: 840 });
  });

  test('counts only the clears that save a piece', () => {
    expect(runCli(`pc ${BOX} --pattern [OT]p2,[OS] --save t,s`).stdout).toBe(
      '2 of 4 queues can clear the board and save T or S: 50.00%.\n',
    );
    expect(runJson(`pc ${BOX} --pattern OO* --save T --no-hold`)).toEqual({ solved: 1, total: 7 });
    expect(runJson(`pc ${BOX} --queue OTO --save T`).fumen).toMatch(/^v115@/);
    expect(runCli(`pc ${BOX} --queue OTO --save O`).stdout).toContain(
      'no perfect clear of 2 rows that saves O',
    );
  });

  test('lists the solutions of one queue, and says if there are none', () => {
    expect(runJson(`pc ${BOX} --queue OTO --solutions`).solutions).toHaveLength(1);
    expect(runCli(`pc ${BOX} --queue SZ --solutions`).stdout).toContain('There is no solution.');
  });

  test("counts a picture's full rows among its lines", () => {
    expect(runJson('pc --board ######....,##########,######.... --lines 3 --pattern OO').solved).toBe(1);
  });
});

describe('cover', () => {
  const SET_UP = '--board OO........,OO........,LLL.......,L.........';

  test('obeys --mirror and --no-hold, and counts the whole pattern', () => {
    expect(runJson(`cover ${SET_UP} --pattern [LJO]p2`)).toEqual({ built: 2, total: 6 });
    expect(runJson(`cover ${SET_UP} --pattern [LJO]p2 --mirror`).built).toBe(4);
    expect(runCli(`cover ${SET_UP} --pattern [LO]!,*p2 --no-hold`).stdout).toBe(
      '42 of 84 queues can build the set-up of 2 pieces: 50.00%.\n',
    );
  });

  test('names the usual causes when no queue can build the set-up', () => {
    const { stdout } = runCli('cover --board OO........,OO........,.......... --pattern O');
    expect(stdout).toContain('0 of 1 queue can build');
    expect(stdout).toContain('none floats');
  });
});

test.each([
  [`pc ${BOX} --pattern OO --save T`, 'The clear takes all 2 pieces, so none is left to save'],
  [`pc ${BOX} --pattern OOT --save X`, '"X" in --save is not a piece'],
  [`pc ${BOX} --pattern OOT --save TT`, '--save names a piece twice'],
  ['pc --pattern *!,*p4 --minimal', 'That is 4,233,600 queues of 11 pieces, and the limit is 250,000'],
  ['cover --pattern *p7', 'Give the set-up with --board'],
  ['cover --board IIII......', 'Give the queues with --pattern'],
  ['cover --board IIIIIIII.. --pattern *', 'The set-up has 2 pieces, and the pattern has 1'],
  ['cover --board IIII...... --pattern *!,*!', 'That is 25,401,600 queues'],
])('%s is refused', (command, message) => {
  const { status, stderr } = runCli(command);
  expect(stderr).toContain(message);
  expect(status).toBe(2);
});
