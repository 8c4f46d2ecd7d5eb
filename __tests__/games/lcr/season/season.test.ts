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
const nextTimestamp = () => new Date(Date.UTC(2026, 0, 1, 0, minutes++)).toISOString();

/** Returns the games of an evening with one chip each, worth 1.00. Each step is a game's winner, or a rename. */
function playEvening(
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
    const game = {
      id: String(minutes),
      startedAt: nextTimestamp(),
      finishedAt: nextTimestamp(),
      setup,
      winner: step,
    };
    games.push(game);
    setup = {
      ...setup,
      ledger: getLedgerAfterPastGame(game),
      table: { ...table, seed: getNextSeed(table.seed) },
    };
  }
  return games;
}

const createSeason = (games: PastGame[], peopleData: Partial<PeopleData> = {}) =>
  new Season(groupIntoEvenings(games), { ...EMPTY_PEOPLE_DATA, ...peopleData });
const createDebt = (from: string, to: string, cents: number) => ({
  from,
  to,
  amount: cents * 10,
  currency: '$',
});

test('games are grouped into evenings, despite a shared seed, a lost record or a copied record', () => {
  const first = playEvening(['Ann', 'Bo'], ['Ann', 'Ann', 'Bo'], 1);
  const second = playEvening(['Ann', 'Bo'], ['Bo', 'Bo', 'Bo', 'Bo'], 1);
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

test('a rename between games applies to the whole season, unless the two names have shared a ledger', () => {
  const games = [
    ...playEvening(['anne', 'Bo'], ['anne']),
    ...playEvening(['Anne', 'Bo'], ['Anne', ['Anne', 'Ann'], 'Ann']),
  ];
  expect(createSeason(games).getRows()[0]).toMatchObject({ name: 'Ann', evenings: 2, games: 3, wins: 3 });
  expect(createSeason(games).getDebts().map(formatDebt)).toEqual(['Bo owes Ann $3.00']);
  expect(createSeason([...games, ...playEvening(['Anne', 'Ann'], ['Ann'])]).getRows()).toHaveLength(3);
});

test('names can be changed back, merged by an old spelling, and separated', () => {
  const resolveAfter = (...pairs: [string, string | null][]) => {
    const resolver = new NameResolver(pairs.map(([from, to]) => ({ at: nextTimestamp(), from, to })));
    return ['A', 'B', 'C'].map((name) => resolver.resolve(name)).join('');
  };
  expect(resolveAfter(['a', 'B'], ['B', 'A'])).toBe('AAC');
  expect(resolveAfter(['A', 'B'], ['C', 'a'])).toBe('BBB');
  expect(resolveAfter(['A', 'B'], ['B', 'C'], ['A', null])).toBe('ACC');
});

test('debts are netted between two people, and a circle of debts cancels out', () => {
  expect(netDebts([createDebt('A', 'B', 5), createDebt('b', 'a', 2)], [createDebt('A', 'B', 1)])).toEqual([
    createDebt('A', 'B', 2),
  ]);
  expect(netDebts([createDebt('A', 'B', 5), createDebt('B', 'C', 3), createDebt('C', 'A', 3)], [])).toEqual([
    createDebt('A', 'B', 2),
  ]);
});

test('what was marked paid during an evening is not due again at its end', () => {
  const games = playEvening(['Ann', 'Bo'], ['Ann', 'Ann', 'Ann']);
  const season = createSeason(games, {
    payments: [{ at: games[0].finishedAt, ...createDebt('Bo', 'Ann', 100) }],
  });
  expect(
    getEveningAccounts(season, { ...games[2], practice: false }, getLedgerAfterPastGame(games[2])),
  ).toMatchObject({
    due: [createDebt('Bo', 'Ann', 200)],
    carriedOver: [],
  });
});

test('after any merges and payments, money sums to zero and each person is owed their winnings minus what they were paid', () => {
  const random = Random.fromSeed(Number(process.env.SEED ?? 1), 'season');
  const names = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'];
  for (let run = 0; run < 60; run++) {
    const games: PastGame[] = [];
    let peopleData = EMPTY_PEOPLE_DATA;
    for (let step = 0; step < 10; step++) {
      const players = random.shuffled(names).slice(random.below(5));
      games.push(...playEvening(players, [random.pick([...players, null]), random.pick([...players, null])]));
      const change = {
        at: nextTimestamp(),
        from: random.pick(names),
        to: random.pick([...names, 'Zed', null]),
      };
      if (random.below(3) === 0) peopleData = { ...peopleData, names: [...peopleData.names, change] };
      const paid = createSeason(games, peopleData)
        .getDebts()
        .filter(() => random.below(3) === 0);
      peopleData = {
        ...peopleData,
        payments: [...peopleData.payments, ...paid.map((debt) => ({ at: nextTimestamp(), ...debt }))],
      };
      const season = createSeason(games, peopleData);
      const rows = season.getRows();
      expect(sum(rows.map(({ money }) => money.$!))).toBe(0);
      for (const { name, money } of rows) {
        const [owed, received] = [season.getDebts(), season.payments].map(
          (all) => getUnpaidBalance(name, all).$ ?? 0,
        );
        expect(owed + received - money.$!).toBe(0);
      }
    }
    const finalPayments = createSeason(games, peopleData)
      .getDebts()
      .map((debt) => ({ at: nextTimestamp(), ...debt }));
    expect(
      createSeason(games, { ...peopleData, payments: [...peopleData.payments, ...finalPayments] }).getDebts(),
    ).toEqual([]);
  }
});

describe('a stake without a currency', () => {
  const playFor = (currency: string) => playEvening(['Ann', 'Bo'], ['Ann'], minutes, currency);
  const playUnderOldRules = (currency: string) =>
    playFor(currency).map((game) => ({ ...game, rulesVersion: 1 }));
  const getDebtLines = (...evenings: PastGame[][]) =>
    createSeason(evenings.flat()).getDebts().map(formatDebt);

  test.each([
    ['', '¥', ['Bo owes Ann 1.00', 'Bo owes Ann ¥1']],
    ['¥', '', ['Bo owes Ann ¥1', 'Bo owes Ann 1.00']],
    ['kr', '', ['Bo owes Ann 1.00 kr', 'Bo owes Ann 1.00']],
  ])('is kept apart in evenings played for "%s" and then "%s"', (first, second, lines) => {
    expect(getDebtLines(playFor(first), playFor(second))).toEqual(lines);
  });

  test('counts under the first sign among the evenings of old releases, as it did there', () => {
    expect(getDebtLines(...['', '$', '€'].map(playUnderOldRules))).toEqual([
      'Bo owes Ann $2.00',
      'Bo owes Ann €1.00',
    ]);
  });

  test('is not relabelled by a later evening', () => {
    expect(getDebtLines(playUnderOldRules(''), playFor('$'))).toEqual([
      'Bo owes Ann 1.00',
      'Bo owes Ann $1.00',
    ]);
  });

  test('counts in dollars in a season that began with them', () => {
    expect(getDebtLines(playFor('$'), playFor(''))).toEqual(['Bo owes Ann $2.00']);
  });
});

describe('an evening that was continued on two computers', () => {
  /** Plays the evening from its start, and returns the games from index `from` on, as one computer's records. */
  const playFork = (from: number, steps: Parameters<typeof playEvening>[1], currency = '$') =>
    playEvening(['Ann', 'Bo'], steps, 1, currency).slice(from);
  const getMoneyByName = (games: PastGame[]) =>
    Object.fromEntries(
      createSeason(games)
        .getRows()
        .map(({ name, money }) => [name, money.$! / 1000]),
    );

  test('is one evening, in which each game counts once', () => {
    const games = [...playFork(0, ['Ann', 'Ann']), ...playFork(1, ['Ann', 'Ann'])];
    expect(createSeason(games).getRows()[0]).toMatchObject({ name: 'Ann', evenings: 1, games: 3, wins: 3 });
    expect(createSeason(games).getDebts().map(formatDebt)).toEqual(['Bo owes Ann $3.00']);
  });

  test('may fork more than once, including in the middle of a branch', () => {
    const games = [
      ...playFork(0, ['Ann', 'Ann', 'Ann', 'Ann']),
      ...playFork(1, ['Ann', 'Bo', 'Bo']),
      ...playFork(2, ['Ann', 'Bo', 'Ann']),
    ];
    expect(createSeason(games).getRows()[0]).toMatchObject({ name: 'Ann', games: 7, wins: 5 });
    expect(getMoneyByName(games)).toEqual({ Ann: 3, Bo: -3 });
  });

  test('counts the shared games once even if their records are lost', () => {
    expect(getMoneyByName([...playFork(1, ['Ann', 'Ann']), ...playFork(1, ['Ann', 'Ann'])])).toEqual({
      Ann: 3,
      Bo: -3,
    });
  });

  test('does not depend on the two clocks agreeing', () => {
    const early = playFork(1, ['Ann', 'Ann']);
    expect(getMoneyByName([...early, ...playFork(0, ['Ann', 'Ann'])])).toEqual({ Ann: 3, Bo: -3 });
  });

  test('pays out a pot that had rolled over only once', () => {
    expect(getMoneyByName([...playFork(0, [null, 'Ann']), ...playFork(1, [null, 'Ann'])])).toEqual({
      Ann: 3,
      Bo: -3,
    });
    expect(getMoneyByName([...playFork(0, [null, null]), ...playFork(1, [null, 'Ann'])])).toEqual({
      Ann: 2,
      Bo: -2,
    });
  });

  test('follows a rename made on only one computer', () => {
    const games = [...playFork(0, ['Ann', 'Ann']), ...playFork(1, ['Ann', ['Ann', 'Zoe'], 'Zoe'])];
    expect(getMoneyByName(games)).toEqual({ Zoe: 3, Bo: -3 });
  });

  test("shows the other computer's games as carried over", () => {
    const localGames = playFork(0, ['Ann', 'Ann']);
    const season = createSeason([...localGames, ...playFork(1, ['Ann', 'Ann'])]);
    expect(
      getEveningAccounts(
        season,
        { ...localGames[1], practice: false },
        getLedgerAfterPastGame(localGames[1]),
      ),
    ).toMatchObject({
      due: [createDebt('Bo', 'Ann', 200)],
      carriedOver: [createDebt('Bo', 'Ann', 100)],
      combined: [createDebt('Bo', 'Ann', 300)],
    });
  });

  test('is not confused with two evenings that share a seed', () => {
    const season = createSeason([...playFork(0, ['Ann', 'Ann']), ...playFork(0, ['Ann', 'Ann'])]);
    expect(season.getRows()[0]).toMatchObject({ evenings: 2, games: 4 });
  });
});
