import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import * as v from 'valibot';
import { LCRGame } from '../../../../src';
import { sum } from '../../../../src/core/numbers';
import { lcrGameType } from '../../../../src/games/lcr/gameType';
import {
  createEvening,
  createNextGame,
  getCurrentLedger,
  withTableOptions,
} from '../../../../src/games/lcr/ledger/Evening';
import { EMPTY_LEDGER, withGameResult } from '../../../../src/games/lcr/ledger/Ledger';
import { formatSettlement, toLedgerCsvRows } from '../../../../src/games/lcr/ledger/ledgerText';
import { formatChipValue, parseStake } from '../../../../src/games/lcr/ledger/Stake';
import { DEFAULT_LCR_SETUP } from '../../../../src/games/lcr/model/LcrSetup';
import { lcrInitialStateSchema, serialiseInitialState } from '../../../../src/games/lcr/online/lcrRoomGame';
import { openPeopleFile } from '../../../../src/games/lcr/season/peopleFile';
import { formatDebtAmount } from '../../../../src/games/lcr/season/seasonText';
import type { GameStore } from '../../../../src/storage/GameStore';
import { toCsv } from '../../../../src/text/csv';
import '../../../support/cleanUp';
import { createTempFolder } from '../../../support/folders';

const SAMPLES = join(__dirname, '../../../samples');

// prettier-ignore
const SPELLINGS: [shown: string, ...typed: string[]][] = [
  ['0.25', '0.25', '0,25', '.25', '25c', '25 ¢', '25 cents', '0.250'],
  ['$1.00', '$1', ' $ 1 ', '1$', '1 usd', 'USD1', 'US$1', '1 dollar', '$1 USD', '＄１', '1.00 $'],
  ['$1000.00', '$1,000', '$1,000.00', '1 000 USD'],
  ['€1.00', '1 EUR', 'eur 1', '1€', '€1,-', '1 Euro'],
  ['€0.50', '0,5 €', '50 euro cents', '€50c'],
  ['€1000.50', '1.000,50 €', '€1,000.50', '1\u202f000,50\u00a0€'],
  ['£0.50', '50p', '50 pence', '£.5', '0.50 GBP'],
  ['¥100', '¥100', '100円', '100 jpy', '￥１００', '¥100.00'],
  ['¥1,000', '¥1,000', '1.000 JPY', '1 000 yen'],
  ['₫20,000', '20.000đ', '20,000 vnd'],
  ['₹100000.00', '₹1,00,000'],
  ['R$1.50', 'R$1,50', 'r$ 1.5', '1.50 BRL'],
  ['1.00 zł', '1 zł', '1ZŁ', '1 zl', 'PLN 1', '100 gr'],
  ['10.00 kr', '10 kr', '10kr.', 'kr. 10', 'Kr 10,-'],
  ['10.00 SEK', '10 sek', '10 kr SEK'],
  ['CA$5.00', '5 CAD', '$5 CAD', 'C$5'],
  ['1000.00 CHF', "CHF 1'000", '1’000 Fr.'],
  ['0.125 KWD', '0.125 KWD', 'kwd 0,125', 'KD .125'],
  ['1.500 BHD', '1.500 BHD', '1,5 bhd'],
];

test.each(SPELLINGS)(
  'the stake %s is parsed from each of its spellings, including the displayed one',
  (shown, ...typed) => {
    for (const text of [shown, ...typed])
      expect(`${text}: ${formatChipValue(1, parseStake(text))}`).toBe(`${text}: ${shown}`);
  },
);

test.each([
  ['1,000', 'ambiguous. Type 1000 for thousands, or 1.00 for decimals'],
  ['$1.250', 'ambiguous'],
  ['1.000 €', 'ambiguous'],
  ['1,500 KWD', 'ambiguous'],
  ['0.255', 'not a multiple of 0.01'],
  ['¥0.5', 'not a multiple of ¥1'],
  ['0.5p', 'not a multiple of £0.01'],
  ['0.0005 KWD', 'not a multiple of 0.001 KWD'],
  ['1,00,0', 'separator'],
  ['1 5', 'separator'],
  ['1.000.50', 'separator'],
  ['$1 EUR', 'two currencies'],
  ['$50p', 'two currencies'],
  ['5 apples', 'unknown currency'],
  ['5 XYZ', 'unknown currency'],
  ['10001', 'at most 10,000'],
  ['¥1,000,001', 'at most 1,000,000'],
  ...['-1', '$-1', 'lots', '$', '1e3'].map((text) => [text, 'must be an amount']),
])('the stake %j is refused: %s', (text, message) => {
  expect(() => parseStake(text)).toThrow(message);
});

test('a stake that names no currency is in the default currency', () => {
  expect(formatChipValue(1, parseStake('1,000', '¥'))).toBe('¥1,000');
  expect(formatChipValue(1, parseStake('25c', '€'))).toBe('€0.25');
  expect(() => parseStake('0.25', '¥')).toThrow('not a multiple of ¥1');
});

test('each currency of an evening is settled separately', () => {
  const first = withGameResult(EMPTY_LEDGER, ['Ann', 'Bo'], 3, 'Bo', parseStake('$1'));
  const ledger = withGameResult(first, ['Ann', 'Bo'], 3, 'Ann', parseStake('¥100'));
  expect(formatSettlement(ledger, null)).toEqual(['Ann pays Bo $3.00', 'Bo pays Ann ¥300']);
  expect(toCsv(toLedgerCsvRows(ledger)).split('\n').slice(0, 3)).toEqual([
    'name,games,wins,netChips,net,chipsInPot,pays,currency',
    'Ann,2,1,0,-3.00,0,Bo $3.00,$',
    'Ann,,,,300,,,¥',
  ]);
});

test('the nets sum to zero in each currency', () => {
  const stakes = ['', '1', '$0.25', '¥100', '0.005 KWD'].map((text) => parseStake(text));
  const gameArbitrary = fc.tuple(
    fc.subarray([...'ABCDE'], { minLength: 2 }),
    fc.nat(5),
    fc.constantFrom(...stakes),
  );
  fc.assert(
    fc.property(fc.array(gameArbitrary), (games) => {
      const { currencies, accounts } = games.reduce(
        (before, [players, winner, stake]) => withGameResult(before, players, 3, players[winner], stake),
        EMPTY_LEDGER,
      );
      for (const currency of currencies)
        expect(sum(accounts.map(({ money }) => money[currency] ?? 0))).toBe(0);
    }),
  );
});

test('a pot that has rolled over keeps its currency', () => {
  const evening = createEvening({ ...DEFAULT_LCR_SETUP, pot: 9 }, false, parseStake('$1'));
  const changeStake = (text: string) =>
    withTableOptions(evening, { ...evening.table, realDice: false, stake: parseStake(text) });
  expect(() => changeStake('€1')).toThrow('old stake');
  expect(changeStake('1 USD').stake).toEqual(evening.stake);
});

describe('a player who leaves', () => {
  const evening = createEvening(
    { ...DEFAULT_LCR_SETUP, players: ['Ann', 'Bo', 'Cy'] },
    true,
    parseStake('$1'),
  );
  const play = (commands: Parameters<LCRGame['apply']>[0][], rulesVersion?: number) => {
    const game = new LCRGame(evening.table, rulesVersion);
    for (const command of commands) game.apply(command);
    return game;
  };
  const getPayments = (game: LCRGame) => formatSettlement(getCurrentLedger(evening, game), evening.stake);

  test('before the first roll pays nothing, and has not played', () => {
    const game = play([{ leave: 2 }, { faces: 'CCC' }]);
    expect(game.pot.chips).toBe(3);
    expect(getPayments(game)).toEqual(['Ann pays Bo $3.00']);
    expect(getCurrentLedger(evening, game).accounts[2]).toMatchObject({ name: 'Cy', games: 0, net: 0 });
  });

  test('before the first roll adds nothing to a pot that rolls over', () => {
    const table = { ...evening.table, rules: 'dot-to-win' as const };
    const game = new LCRGame(table);
    for (const command of [{ leave: 0 }, { winner: null }]) game.apply(command);
    expect(createNextGame({ ...evening, table }, game, ['Bo', 'Cy'], 'winner').table.pot).toBe(6);
  });

  test('before the first roll owes nothing, even if only one player remains', () => {
    expect(getPayments(play([{ leave: 0 }, { leave: 1 }]))).toEqual(['Nobody owes anything.']);
  });

  test.each([
    ['after a roll', play([{ faces: '...' }, { leave: 2 }, { winner: 1 }])],
    ['after the chips were set', play([{ chips: [2, 3, 1], seat: 0 }, { leave: 2 }, { winner: 1 }])],
    ['and is brought back by undo', play([{ leave: 2 }, 'undo', { winner: 1 }])],
    ['in a game of rules version 1', play([{ leave: 2 }, { winner: 1 }], 1)],
  ])('%s pays', (_, game) => {
    expect(getPayments(game)).toEqual(['Ann pays Bo $3.00', 'Cy pays Bo $3.00']);
  });
});

describe('the legacy format', () => {
  const createAccount = (name: string, net: number, cents: number) => ({
    name,
    games: 1,
    wins: 0,
    net,
    cents,
    inPot: 0,
  });
  const legacySetup = {
    table: DEFAULT_LCR_SETUP,
    realDice: false,
    stake: { cents: 50, symbol: '' },
    ledger: {
      games: 1,
      symbol: '¥',
      accounts: [createAccount('Ann', -3, -150), createAccount('Bo', 3, 150)],
    },
  };

  test('is read with the same amounts, even those with more decimals than their currency has', () => {
    const { stake, ledger } = v.parse(lcrGameType.schemas.setup, legacySetup);
    expect(formatChipValue(1, stake)).toBe('¥0.5');
    expect(formatSettlement(ledger, stake)).toEqual(['Ann pays Bo ¥1.5']);
  });

  test('is played under rules version 1 when a room sends it', () => {
    expect(v.parse(lcrInitialStateSchema, legacySetup).rulesVersion).toBe(1);
  });

  test.each([
    ['$0.25', { cents: 25, symbol: '$' }],
    ['10 kr', { cents: 1000, symbol: '' }],
    ['0.005 KWD', null],
    ['₫20,000', null],
  ])('is sent to older guests for the stake %s', (text, sent) => {
    const opening = { ...createEvening(DEFAULT_LCR_SETUP, false, parseStake(text)), rulesVersion: 2 };
    const message = JSON.parse(JSON.stringify(serialiseInitialState(opening)));
    expect(message.stake).toEqual(sent);
    expect(v.parse(lcrInitialStateSchema, message)).toEqual(opening);
  });
});

test('the sample game with two currencies and an early leaver gives the expected settlement', () => {
  const [header, ...lines] = readFileSync(join(SAMPLES, '3/lcr-currencies.jsonl'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const setup = v.parse(lcrGameType.schemas.setup, header.setup);
  const game = lcrGameType.create(setup, header.rulesVersion);
  for (const [, command] of lines.slice(0, -1)) if (command) game.apply(command);
  expect(formatSettlement(getCurrentLedger(setup, game), setup.stake)).toEqual([
    'Ann pays Cy 30.00 kr',
    'Bo pays Cy 30.00 kr',
    'Bo pays Ann ¥300',
  ]);
});

test('the sample people file of version 2 is read with its stakes and payments', () => {
  const folder = createTempFolder();
  copyFileSync(join(SAMPLES, 'people/2.json'), join(folder, 'people.json'));
  const { groups, payments: getPayments } = openPeopleFile({ folder } as GameStore).read();
  expect(formatChipValue(1, groups[0].stake)).toBe('10.00 kr');
  expect(getPayments.map(formatDebtAmount)).toEqual(['¥300', '30.00 kr', '30.00 kr']);
});
