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

function played(commands: (string | LCRCommand)[], table = {}) {
  const game = new LCRGame(table);
  for (const one of commands)
    game.apply(typeof one === 'string' && /^[LCRW.]+$/.test(one) ? { faces: one } : (one as LCRCommand));
  return game;
}

/** Each seat's chips, with `>` at the roller, `*` at the winner and `-` for one who has left; then the pot. */
function drawn({ standing: { chips, seat, pot, gone, outcome } }: LCRGame) {
  const mark = (at: number) => (outcome ? (outcome.winner === at ? '*' : '') : seat === at ? '>' : '');
  return `${chips.map((held, at) => (gone?.includes(at) ? '-' : mark(at) + held)).join(' ')} (${pot})`;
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
    'the rolls after that one come back once it is retyped',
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
  ['under dot-to-win they do not', [{ chips: [0, 2, 0], seat: 1 }], '0 >2 0 (7)', { rules: 'dot-to-win' }],
  ['a winner is recorded without rolls', [{ winner: 2 }], '0 0 *3 (6)'],
  ['chips and dice pass a leaver by', [{ leave: 1 }, 'R..'], '2 - >4 (0)'],
  ['the last player seated wins', [{ leave: 0 }, { leave: 2 }], '- *3 - (0)', { rules: 'dot-to-win' }],
  ["after a roll, a leaver's chips go to the pot", ['...', { leave: 2 }], '3 >3 - (3)'],
  ['a leaver comes back on undo', [{ leave: 0 }, 'undo'], '>3 3 3 (0)'],
])('%s', (_, commands, picture, table = {}) => {
  expect(drawn(played(commands, table))).toBe(picture);
});

test.each<[LCRCommand, string]>([
  [{ chips: [9, 0, 1], seat: 0 }, 'the game has only 9'],
  [{ chips: [0, 0, 0], seat: 0 }, 'somebody keeps a chip'],
  [{ chips: [1, 1], seat: 0 }, 'of 3 players'],
  [{ chips: [1, 1, 1], seat: 0 }, 'Bob has left'],
  [{ winner: 7 }, 'no seat 7'],
  [{ edit: 5, to: '...' }, 'no roll in turn 5'],
  [{ edit: 1, to: '..' }, 'Alice rolls 3 dice'],
])('%j is refused, and changes nothing', (command, cause) => {
  const game = played(['R..', { leave: 1 }]);
  expect(() => game.apply(command)).toThrow(cause);
  expect(drawn(game)).toBe('2 - >3 (4)');
});

test('whatever is corrected over an evening, no chip is lost, a correction undoes, and the nets sum to zero', () => {
  const seat = fc.nat(3);
  const faces = fc.string({ unit: fc.constantFrom(...'LCRW..'), minLength: 1, maxLength: 3, size: 'max' });
  const anyCommand = fc.oneof(
    { weight: 8, arbitrary: fc.constantFrom('roll', 'roll', 'roll', 'undo', 'redo') },
    { weight: 4, arbitrary: fc.record({ edit: fc.nat(6), to: faces }) },
    fc.record({ retype: faces }),
    fc.record({ take: seat }),
    fc.record({ leave: seat }),
    fc.record({ winner: fc.option(seat) }),
    fc.record({ chips: fc.tuple(seat, seat, seat, seat), seat }),
  );
  const anyGame = fc.record({
    commands: fc.array(anyCommand, { maxLength: 40, size: 'max' }),
    chips: fc.integer({ min: 1, max: 4 }),
    rules: fc.constantFrom(...HOUSE_RULE_NAMES),
    cents: fc.nat(99),
  });
  fc.assert(
    fc.property(fc.array(anyGame, { minLength: 1, maxLength: 5 }), (games) => {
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
        expect([sum(accounts.map(({ net }) => net)), sum(accounts.map((one) => one.money[''] ?? 0))]).toEqual(
          [0, 0],
        );
        evening = createNextGame(evening, game, evening.table.players, 'next seat');
      }
    }),
  );
});
