import fc from 'fast-check';
import { type LCRCommand, LCRGame } from '../../../../src';
import { InputError } from '../../../../src/core/errors';
import { sum } from '../../../../src/core/numbers';
import {
  createEvening,
  createNextGame,
  getCurrentLedger,
  withTableOptions,
} from '../../../../src/games/lcr/ledger/Evening';
import { HOUSE_RULE_NAMES } from '../../../../src/games/lcr/model/houseRules';
import { DEFAULT_LCR_SETUP } from '../../../../src/games/lcr/model/LcrSetup';

function playCommands(commands: (string | LCRCommand)[], table = {}) {
  const game = new LCRGame(table);
  for (const command of commands)
    game.apply(
      typeof command === 'string' && /^[LCRW.]+$/.test(command)
        ? { faces: command }
        : (command as LCRCommand),
    );
  return game;
}

/** Formats each seat's chips and then the pot. `>` marks the roller, `*` the winner and `-` a player who has left. */
function formatTable({ standing: { chips, seat, pot, gone, outcome } }: LCRGame) {
  const getMarker = (index: number) =>
    outcome ? (outcome.winner === index ? '*' : '') : seat === index ? '>' : '';
  return `${chips.map((count, index) => (gone?.includes(index) ? '-' : getMarker(index) + count)).join(' ')} (${pot})`;
}

test.each<[string, (string | LCRCommand)[], string, object?]>([
  ['an edit keeps the later rolls', ['R..', 'C..', 'L..', { edit: 1, to: 'C..' }], '>2 3 2 (2)'],
  ['one undo takes an edit back', ['R..', 'C..', 'L..', { edit: 1, to: 'C..' }, 'undo'], '>2 4 2 (1)'],
  [
    'an edit stops at a roll that no longer fits',
    ['...', '...', '...', 'R..', 'C..', { edit: 1, to: 'C..' }],
    '>2 3 3 (1)',
  ],
  [
    'later rolls come back once the roll that no longer fits is retyped',
    ['...', '...', '...', 'R..', 'C..', { edit: 1, to: 'C..' }, { retype: 'R.' }, 'redo'],
    '1 3 >3 (2)',
  ],
  [
    'a player left without chips loses their roll',
    ['...', '...', '...', '...', 'C..', { edit: 1, to: 'CCC' }],
    '0 2 >3 (4)',
  ],
  [
    'an edit keeps the choice of victim',
    ['W..', { take: 2 }, { edit: 1, to: 'WC.' }],
    '3 >3 2 (1)',
    { rules: 'wild' },
  ],
  ['an edit can reopen a game', ['C', { edit: 1, to: '.' }], '1 >1 (0)', { players: ['A', 'B'], chips: 1 }],
  ['an edit keeps a later correction', ['...', { leave: 1 }, { edit: 1, to: 'R..' }], '2 - >3 (4)'],
  [
    'a retyped roll keeps the rest for redo',
    ['R..', 'C..', 'undo', 'undo', { retype: 'L..' }, 'redo'],
    '2 2 >4 (1)',
  ],
  ['the pot has the chips that are not set', [{ chips: [1, 0, 5], seat: 2 }], '1 0 >5 (3)'],
  ['chips set to one holder end the game', [{ chips: [0, 2, 0], seat: 0 }], '0 *2 0 (7)'],
  [
    'under dot-to-win, chips set to one holder do not end the game',
    [{ chips: [0, 2, 0], seat: 1 }],
    '0 >2 0 (7)',
    { rules: 'dot-to-win' },
  ],
  ['a winner is recorded without rolls', [{ winner: 2 }], '0 0 *3 (6)'],
  ['chips and dice skip a player who has left', [{ leave: 1 }, 'R..'], '2 - >4 (0)'],
  ['the last player seated wins', [{ leave: 0 }, { leave: 2 }], '- *3 - (0)', { rules: 'dot-to-win' }],
  ["after a roll, a leaver's chips go to the pot", ['...', { leave: 2 }], '3 >3 - (3)'],
  ['a leaver comes back on undo', [{ leave: 0 }, 'undo'], '>3 3 3 (0)'],
])('%s', (_, commands, expected, table = {}) => {
  expect(formatTable(playCommands(commands, table))).toBe(expected);
});

test.each<[LCRCommand, string]>([
  [{ chips: [9, 0, 1], seat: 0 }, 'the game has only 9'],
  [{ chips: [0, 0, 0], seat: 0 }, 'somebody keeps a chip'],
  [{ chips: [1, 1], seat: 0 }, 'of 3 players'],
  [{ chips: [1, 1, 1], seat: 0 }, 'Bob has left'],
  [{ winner: 7 }, 'no seat 7'],
  [{ edit: 5, to: '...' }, 'no roll in turn 5'],
  [{ edit: 1, to: '..' }, 'Alice rolls 3 dice'],
])('%j is refused, and changes nothing', (command, message) => {
  const game = playCommands(['R..', { leave: 1 }]);
  expect(() => game.apply(command)).toThrow(message);
  expect(formatTable(game)).toBe('2 - >3 (4)');
});

test("under any corrections, no chip is lost, a correction can be undone, and the evening's nets sum to zero", () => {
  const seat = fc.nat(3);
  const faces = fc.string({ unit: fc.constantFrom(...'LCRW..'), minLength: 1, maxLength: 3, size: 'max' });
  const commandArbitrary = fc.oneof(
    { weight: 8, arbitrary: fc.constantFrom('roll', 'roll', 'roll', 'undo', 'redo') },
    { weight: 4, arbitrary: fc.record({ edit: fc.nat(6), to: faces }) },
    fc.record({ retype: faces }),
    fc.record({ take: seat }),
    fc.record({ leave: seat }),
    fc.record({ winner: fc.option(seat) }),
    fc.record({ chips: fc.tuple(seat, seat, seat, seat), seat }),
  );
  const gameArbitrary = fc.record({
    commands: fc.array(commandArbitrary, { maxLength: 40, size: 'max' }),
    chips: fc.integer({ min: 1, max: 4 }),
    rules: fc.constantFrom(...HOUSE_RULE_NAMES),
    cents: fc.nat(99),
  });
  fc.assert(
    fc.property(fc.array(gameArbitrary, { minLength: 1, maxLength: 5 }), (games) => {
      let evening = createEvening({ ...DEFAULT_LCR_SETUP, players: [...'ABCD'] });
      for (const { commands, chips, rules, cents } of games) {
        const stake =
          evening.table.pot > 0 ? evening.stake : cents ? { amount: cents * 10, currency: '' } : null;
        evening = withTableOptions(evening, { realDice: false, stake, chips, rules, first: 0 });
        const game = new LCRGame(evening.table);
        for (const command of commands) {
          const before = game.standings;
          try {
            const isCorrection = game.apply(command as LCRCommand)[0]?.type === 'corrected';
            if (
              isCorrection &&
              !('retype' in Object(command)) &&
              before.at(-1) === game.snapshot().past.at(-1)
            ) {
              const copy = new LCRGame(evening.table);
              copy.restore(JSON.parse(JSON.stringify(game.snapshot())));
              copy.apply('undo');
              const { seat, chips } = before.at(-1)!;
              if (chips[seat] > 0) expect(copy.standings).toEqual(before);
            }
          } catch (error) {
            if (!(error instanceof InputError)) throw error;
          }
          expect(sum(game.standing.chips) + game.standing.pot).toBe(
            (4 - game.withdrawn.length) * chips + evening.table.pot,
          );
        }
        while (!game.isOver) game.apply(game.victims.length > 0 ? { take: game.victims[0] } : 'roll');
        const { accounts } = getCurrentLedger(evening, game);
        expect(sum(accounts.map(({ net }) => net))).toBe(0);
        expect(sum(accounts.map((account) => account.money[''] ?? 0))).toBe(0);
        evening = createNextGame(evening, game, evening.table.players, 'next seat');
      }
    }),
  );
});
