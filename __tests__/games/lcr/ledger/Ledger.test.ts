import fc from 'fast-check';
import { LCRGame } from '../../../../src';
import { sum } from '../../../../src/core/numbers';
import { createEvening, createNextGame } from '../../../../src/games/lcr/ledger/Evening';
import {
  EMPTY_LEDGER,
  getRolledOverPot,
  getSettlingPayments,
  withGameResult,
} from '../../../../src/games/lcr/ledger/Ledger';
import { formatSettlement, toLedgerCsvRows } from '../../../../src/games/lcr/ledger/ledgerText';
import { DEFAULT_LCR_SETUP } from '../../../../src/games/lcr/model/LcrSetup';
import { toCsv } from '../../../../src/text/csv';

test('a rolled-over pot goes to the next winner, including the share of a player who has left', () => {
  const rolledOver = withGameResult(EMPTY_LEDGER, ['Ann', 'Bo', 'Cy'], 3, undefined);
  expect(formatSettlement(rolledOver, { amount: 250, currency: '$' })).toEqual([
    'Nobody owes anything.',
    'The pot of $2.25 goes back to those who paid it in.',
  ]);
  const won = withGameResult(rolledOver, ['ann', 'Bo', 'Di'], 3, 'Di');
  expect(won.accounts.map(({ name, net }) => `${name} ${net}`)).toEqual([
    'Ann -6',
    'Bo -6',
    'Cy -3',
    'Di 15',
  ]);
  expect(getRolledOverPot(won)).toBe(0);
});

test('equal amounts are paired, so that fewer payments are needed', () => {
  const accounts = [-5, -3, -2, 3, 7].map((net, seat) => ({
    name: 'ABCDE'[seat],
    games: 1,
    wins: 0,
    net,
    money: {},
    inPot: 0,
  }));
  expect(formatSettlement({ games: 1, currencies: [], accounts }, null)).toEqual([
    'B pays D 3 chips',
    'A pays E 5 chips',
    'C pays E 2 chips',
  ]);
});

test('after any evening the nets sum to zero, and fewer payments than players clear them', () => {
  const gameArbitrary = fc.tuple(fc.subarray([...'ABCDEFG'], { minLength: 2 }), fc.nat(7));
  fc.assert(
    fc.property(fc.array(gameArbitrary, { minLength: 1 }), (games) => {
      const ledger = games.reduce(
        (before, [players, winner]) => withGameResult(before, players, 3, players[winner]),
        EMPTY_LEDGER,
      );
      const payments = getSettlingPayments(ledger, null);
      expect(sum(ledger.accounts.map(({ net }) => net))).toBe(0);
      expect(payments.length).toBeLessThan(ledger.accounts.length);
      for (const { name, net } of ledger.accounts)
        expect(
          sum(payments.map(({ from, to, amount }) => amount * (Number(to === name) - Number(from === name)))),
        ).toBe(net);
    }),
  );
});

test('in a CSV, names stay text and amounts stay numbers', () => {
  const ledger = withGameResult(EMPTY_LEDGER, ['=1+1', 'Jo "J"'], 2, 'Jo "J"', {
    amount: 250,
    currency: '',
  });
  expect(toCsv(toLedgerCsvRows(ledger)).split('\n').slice(1, 3)).toEqual([
    `'=1+1,1,0,-2,-0.50,0,"Jo ""J"" 0.50"`,
    '"Jo ""J""",1,1,2,0.50,0,',
  ]);
});

test('the next game is started by the next seat or by the winner, skipping players who have left', () => {
  const game = new LCRGame();
  for (const faces of ['CCC', 'CCC']) game.apply({ faces });
  const getFirstRoller = (players: string[], rule: 'next seat' | 'winner') =>
    players[createNextGame(createEvening(DEFAULT_LCR_SETUP), game, players, rule).table.first];
  expect(getFirstRoller(['Alice', 'Bob', 'Cedric'], 'next seat')).toBe('Bob');
  expect(getFirstRoller(['Alice', 'Bob', 'Cedric'], 'winner')).toBe('Cedric');
  expect(getFirstRoller(['Di', 'Alice', 'Cedric'], 'next seat')).toBe('Cedric');
});
