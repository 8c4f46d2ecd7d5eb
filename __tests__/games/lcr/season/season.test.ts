import { sum } from '../../../../src/core/numbers';
import { getNextSeed, Random } from '../../../../src/core/Random';
import { createEvening, type Evening, renameInLedger } from '../../../../src/games/lcr/ledger/Evening';
import { DEFAULT_LCR_SETUP } from '../../../../src/games/lcr/model/LcrSetup';
import { netDebts } from '../../../../src/games/lcr/season/debts';
import { getEveningAccounts } from '../../../../src/games/lcr/season/EveningAccounts';
import { NameResolver } from '../../../../src/games/lcr/season/NameResolver';
import {
  getLedgerAfterPastGame,
  groupIntoEvenings,
  type PastGame,
} from '../../../../src/games/lcr/season/PastEvening';
import { EMPTY_PEOPLE_DATA, type PeopleData } from '../../../../src/games/lcr/season/peopleFile';
import { Season } from '../../../../src/games/lcr/season/Season';
import { formatDebt, getUnpaidBalance } from '../../../../src/games/lcr/season/seasonText';

let minutes = 0;
const now = () => new Date(Date.UTC(2026, 0, 1, 0, minutes++)).toISOString();

/** One chip each, worth 1.00. A step is a game's winner, or a rename. */
function evening(
  players: string[],
  steps: (string | null | [string, string])[],
  seed = minutes,
  currency = '$',
) {
  let setup: Evening = createEvening({ ...DEFAULT_LCR_SETUP, players, chips: 1, seed }, false, {
    amount: 1000,
    currency,
  });
  const games: PastGame[] = [];
  for (const step of steps) {
    const { table } = setup;
    if (Array.isArray(step)) {
      const seats = table.players.map((name) => (name === step[0] ? step[1] : name));
      setup = { ...renameInLedger(setup, ...step), table: { ...table, players: seats } };
      continue;
    }
    const game = { id: String(minutes), startedAt: now(), finishedAt: now(), setup, winner: step };
    games.push(game);
    setup = {
      ...setup,
      ledger: getLedgerAfterPastGame(game),
      table: { ...table, seed: getNextSeed(table.seed) },
    };
  }
  return games;
}

const seasonOf = (games: PastGame[], book: Partial<PeopleData> = {}) =>
  new Season(groupIntoEvenings(games), { ...EMPTY_PEOPLE_DATA, ...book });
const debt = (from: string, to: string, cents: number) => ({ from, to, amount: cents * 10, currency: '$' });

test('games chain into evenings, despite a shared seed, a lost record or a copied one', () => {
  const first = evening(['Ann', 'Bo'], ['Ann', 'Ann', 'Bo'], 1);
  const second = evening(['Ann', 'Bo'], ['Bo', 'Bo', 'Bo', 'Bo'], 1);
  const evenings = groupIntoEvenings([
    second[3],
    second[0],
    second[1],
    ...first,
    { ...first[1], id: 'copy' },
  ]);
  expect(evenings.map(({ games, ledger }) => [games.length, ledger.games])).toEqual([
    [3, 3],
    [3, 4],
  ]);
});

test('a rename between games is one person all season, unless the two names have met', () => {
  const games = [
    ...evening(['anne', 'Bo'], ['anne']),
    ...evening(['Anne', 'Bo'], ['Anne', ['Anne', 'Ann'], 'Ann']),
  ];
  expect(seasonOf(games).getRows()[0]).toMatchObject({ name: 'Ann', evenings: 2, games: 3, wins: 3 });
  expect(seasonOf(games).getDebts().map(formatDebt)).toEqual(['Bo owes Ann $3.00']);
  expect(seasonOf([...games, ...evening(['Anne', 'Ann'], ['Ann'])]).getRows()).toHaveLength(3);
});

test('names can be changed back, merged by an old spelling, and separated', () => {
  const after = (...pairs: [string, string | null][]) => {
    const people = new NameResolver(pairs.map(([from, to]) => ({ at: now(), from, to })));
    return ['A', 'B', 'C'].map((name) => people.resolve(name)).join('');
  };
  expect(after(['a', 'B'], ['B', 'A'])).toBe('AAC');
  expect(after(['A', 'B'], ['C', 'a'])).toBe('BBB');
  expect(after(['A', 'B'], ['B', 'C'], ['A', null])).toBe('ACC');
});

test('debts net between two people, and money that would go round is not owed', () => {
  expect(netDebts([debt('A', 'B', 5), debt('b', 'a', 2)], [debt('A', 'B', 1)])).toEqual([debt('A', 'B', 2)]);
  expect(netDebts([debt('A', 'B', 5), debt('B', 'C', 3), debt('C', 'A', 3)], [])).toEqual([
    debt('A', 'B', 2),
  ]);
});

test('currencies stay apart, and a stake without a sign joins the first', () => {
  const games = ['', '$', '€'].flatMap((currency) => evening(['Ann', 'Bo'], ['Ann'], minutes, currency));
  expect(seasonOf(games).getDebts().map(formatDebt)).toEqual(['Bo owes Ann $2.00', 'Bo owes Ann €1.00']);
});

test('what was marked paid during an evening is not due again at its end', () => {
  const games = evening(['Ann', 'Bo'], ['Ann', 'Ann', 'Ann']);
  const season = seasonOf(games, { payments: [{ at: games[0].finishedAt, ...debt('Bo', 'Ann', 100) }] });
  expect(
    getEveningAccounts(season, { ...games[2], practice: false }, getLedgerAfterPastGame(games[2])),
  ).toMatchObject({
    due: [debt('Bo', 'Ann', 200)],
    carriedOver: [],
  });
});

test('money sums to zero, and each is owed their winnings less their receipts, through merges and payments', () => {
  const random = Random.fromSeed(Number(process.env.SEED ?? 1), 'season');
  const names = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'];
  for (let run = 0; run < 60; run++) {
    const games: PastGame[] = [];
    let book = EMPTY_PEOPLE_DATA;
    for (let step = 0; step < 10; step++) {
      const players = random.shuffled(names).slice(random.below(5));
      games.push(...evening(players, [random.pick([...players, null]), random.pick([...players, null])]));
      const change = { at: now(), from: random.pick(names), to: random.pick([...names, 'Zed', null]) };
      if (random.below(3) === 0) book = { ...book, names: [...book.names, change] };
      const paid = seasonOf(games, book)
        .getDebts()
        .filter(() => random.below(3) === 0);
      book = { ...book, payments: [...book.payments, ...paid.map((one) => ({ at: now(), ...one }))] };
      const season = seasonOf(games, book);
      const rows = season.getRows();
      expect(sum(rows.map(({ money }) => money.$!))).toBe(0);
      for (const { name, money } of rows) {
        const [owed, received] = [season.getDebts(), season.payments].map(
          (all) => getUnpaidBalance(name, all).$ ?? 0,
        );
        expect(owed + received - money.$!).toBe(0);
      }
    }
    const last = seasonOf(games, book)
      .getDebts()
      .map((one) => ({ at: now(), ...one }));
    expect(seasonOf(games, { ...book, payments: [...book.payments, ...last] }).getDebts()).toEqual([]);
  }
});

test('a currency that is a word does not take over the earlier stakes that named none', () => {
  const debts = (...currencies: string[]) =>
    seasonOf(currencies.flatMap((currency) => evening(['Ann', 'Bo'], ['Ann'], minutes, currency)))
      .getDebts()
      .map(formatDebt);
  expect(debts('', 'kr')).toEqual(['Bo owes Ann 1.00', 'Bo owes Ann 1.00 kr']);
  expect(debts('kr', '')).toEqual(['Bo owes Ann 2.00 kr']);
});

describe('an evening that was continued on two computers', () => {
  /** Plays the games again, and keeps those from `from` on, as the second computer's records. */
  const fork = (from: number, steps: Parameters<typeof evening>[1], currency = '$') =>
    evening(['Ann', 'Bo'], steps, 1, currency).slice(from);
  const moneyOf = (games: PastGame[]) =>
    Object.fromEntries(
      seasonOf(games)
        .getRows()
        .map(({ name, money }) => [name, money.$! / 1000]),
    );

  test('is one evening, in which each game counts once', () => {
    const games = [...fork(0, ['Ann', 'Ann']), ...fork(1, ['Ann', 'Ann'])];
    expect(seasonOf(games).getRows()[0]).toMatchObject({ name: 'Ann', evenings: 1, games: 3, wins: 3 });
    expect(seasonOf(games).getDebts().map(formatDebt)).toEqual(['Bo owes Ann $3.00']);
  });

  test('may fork again, and in the middle', () => {
    const games = [
      ...fork(0, ['Ann', 'Ann', 'Ann', 'Ann']),
      ...fork(1, ['Ann', 'Bo', 'Bo']),
      ...fork(2, ['Ann', 'Bo', 'Ann']),
    ];
    expect(seasonOf(games).getRows()[0]).toMatchObject({ name: 'Ann', games: 7, wins: 5 });
    expect(moneyOf(games)).toEqual({ Ann: 3, Bo: -3 });
  });

  test('counts the shared games once even if their records are lost', () => {
    expect(moneyOf([...fork(1, ['Ann', 'Ann']), ...fork(1, ['Ann', 'Ann'])])).toEqual({ Ann: 3, Bo: -3 });
  });

  test('does not depend on the two clocks agreeing', () => {
    const early = fork(1, ['Ann', 'Ann']);
    expect(moneyOf([...early, ...fork(0, ['Ann', 'Ann'])])).toEqual({ Ann: 3, Bo: -3 });
  });

  test('pays out a pot that had rolled over only once', () => {
    expect(moneyOf([...fork(0, [null, 'Ann']), ...fork(1, [null, 'Ann'])])).toEqual({ Ann: 3, Bo: -3 });
    expect(moneyOf([...fork(0, [null, null]), ...fork(1, [null, 'Ann'])])).toEqual({ Ann: 2, Bo: -2 });
  });

  test('follows a rename made on one of them', () => {
    const games = [...fork(0, ['Ann', 'Ann']), ...fork(1, ['Ann', ['Ann', 'Zoe'], 'Zoe'])];
    expect(moneyOf(games)).toEqual({ Zoe: 3, Bo: -3 });
  });

  test("shows the other computer's games as carried over", () => {
    const here = fork(0, ['Ann', 'Ann']);
    const season = seasonOf([...here, ...fork(1, ['Ann', 'Ann'])]);
    expect(
      getEveningAccounts(season, { ...here[1], practice: false }, getLedgerAfterPastGame(here[1])),
    ).toMatchObject({
      due: [debt('Bo', 'Ann', 200)],
      carriedOver: [debt('Bo', 'Ann', 100)],
      combined: [debt('Bo', 'Ann', 300)],
    });
  });

  test('is not confused with two evenings that share a seed', () => {
    const season = seasonOf([...fork(0, ['Ann', 'Ann']), ...fork(0, ['Ann', 'Ann'])]);
    expect(season.getRows()[0]).toMatchObject({ evenings: 2, games: 4 });
  });
});
