import {
  createEvening,
  createNextGame,
  type Evening,
  getCurrentLedger,
  getStayingPlayers,
  renameInLedger,
  withTableOptions,
} from '../../../../src/games/lcr/ledger/Evening';
import { formatEveningSummary } from '../../../../src/games/lcr/ledger/eveningSummary';
import { getGameTally } from '../../../../src/games/lcr/ledger/gameTally';
import type { Ledger } from '../../../../src/games/lcr/ledger/Ledger';
import { checkAgainstLedger, createLeaverSettlement } from '../../../../src/games/lcr/ledger/ledgerCommands';
import { formatSettlement } from '../../../../src/games/lcr/ledger/ledgerText';
import { parseStake } from '../../../../src/games/lcr/ledger/Stake';
import type { LCRCommand } from '../../../../src/games/lcr/model/commands';
import { LcrModel } from '../../../../src/games/lcr/model/LcrModel';
import { DEFAULT_LCR_SETUP } from '../../../../src/games/lcr/model/LcrSetup';
import { groupIntoEvenings, type PastGame } from '../../../../src/games/lcr/season/PastEvening';

let gameCount = 0;

const getNets = ({ accounts }: Ledger) =>
  Object.fromEntries(accounts.map(({ name, money }) => [name, (money.$ ?? 0) / 1000]));

/** A winners-only evening of dot to win, at $1 a chip. */
class Night {
  game: LcrModel;
  readonly records: PastGame[] = [];

  constructor(
    public evening: Evening = createEvening(
      { ...DEFAULT_LCR_SETUP, players: ['Ann', 'Bo', 'Cy', 'Di'], rules: 'dot-to-win', winnersOnly: true },
      false,
      parseStake('$1'),
    ),
  ) {
    this.game = new LcrModel(evening.table);
  }

  get ledger() {
    return getCurrentLedger(this.evening, this.game);
  }

  get nets() {
    return getNets(this.ledger);
  }

  get settlement() {
    return formatSettlement(this.ledger, this.evening.stake);
  }

  play(command: LCRCommand) {
    checkAgainstLedger(this.evening, this.game, command);
    this.game.apply(command);
    return this;
  }

  /** Plays a game for each winner, and starts the next. */
  win(...winners: (string | null)[]) {
    for (const winner of winners) {
      this.play({ winner: winner === null ? null : this.game.table.players.indexOf(winner) });
      const at = new Date(++gameCount * 1000).toISOString();
      this.records.push({
        ...getGameTally(this.game),
        id: at,
        startedAt: at,
        finishedAt: at,
        setup: this.evening,
      });
      this.evening = createNextGame(this.evening, this.game, getStayingPlayers(this.game), 'next seat');
      this.game = new LcrModel(this.evening.table);
    }
    return this;
  }

  leave(name: string, count: number, isPaid = true) {
    this.play({ cashOut: this.game.table.players.indexOf(name), count });
    return this.play(createLeaverSettlement(this.evening, this.game, name, isPaid));
  }

  change(options: Partial<Evening>) {
    this.evening = withTableOptions(this.evening, { ...this.evening.table, ...this.evening, ...options });
    return this;
  }
}

describe('cash on the table', () => {
  test('shows what each person won or lost, and nobody owes anything', () => {
    const night = new Night().change({ cash: true }).win('Ann');
    expect(night.nets).toEqual({ Ann: 9, Bo: -3, Cy: -3, Di: -3 });
    expect(night.settlement).toContain('Nobody owes anything.');
  });

  test('leaves only the games on credit to settle', () => {
    const night = new Night().change({ cash: true }).win('Ann').change({ cash: false }).win('Bo');
    expect(night.settlement.slice(1)).toEqual(['Ann pays Bo $3.00', 'Cy pays Bo $3.00', 'Di pays Bo $3.00']);
  });

  test('cannot be switched while a pot has rolled over', () => {
    expect(() => new Night().win(null).change({ cash: true })).toThrow('was not paid in cash');
  });
});

test('buyers and latecomers pay for their chips, and the winner takes them', () => {
  const night = new Night().play({ buy: 1 }).play({ join: 'Ed', after: 0 }).win('Cy');
  expect(night.nets).toEqual({ Ann: -3, Bo: -6, Cy: 15, Di: -3, Ed: -3 });
  expect(night.evening.table.players).toEqual(['Ann', 'Ed', 'Bo', 'Cy', 'Di']);
});

describe('a leaver', () => {
  test('who has lost pays one person, whatever the later games bring', () => {
    const night = new Night().win('Ann').leave('Di', 1, false);
    expect(night.settlement[0]).toBe('Di pays Ann $5.00');
    night.win('Bo', 'Bo', 'Bo');
    expect(night.settlement.filter((line) => line.includes('Di'))).toEqual(['Di pays Ann $5.00']);
    expect(night.nets).toEqual({ Ann: 0, Bo: 17, Cy: -12, Di: -5 });
  });

  test('who has won is paid by those who are behind', () => {
    const night = new Night().win('Di').leave('Di', 3);
    expect(night.settlement).toEqual([
      'Ann pays Di $3.00 (paid)',
      'Bo pays Di $3.00 (paid)',
      'Cy pays Di $3.00 (paid)',
    ]);
  });

  test('gets no refund from a pot that nobody wins', () => {
    const night = new Night().win(null).leave('Di', 0);
    expect(night.nets).toEqual({ Ann: 2, Bo: 2, Cy: 2, Di: -6 });
    expect(night.win(null).nets).toEqual({ Ann: 2, Bo: 2, Cy: 2, Di: -6 });
    expect(night.win('Bo').nets).toEqual({ Ann: -9, Bo: 24, Cy: -9, Di: -6 });
  });

  test('pays no less because someone else has left the same game before them', () => {
    const night = new Night().leave('Di', 0).leave('Cy', 0).win('Ann');
    expect(night.nets).toEqual({ Ann: 9, Bo: -3, Cy: -3, Di: -3 });
    expect(night.settlement.filter((line) => line.startsWith('Cy'))).toEqual([
      expect.stringContaining('(paid)'),
    ]);
  });

  test('keeps their payment under a new name', () => {
    const night = new Night().win('Ann').leave('Di', 0).win('Ann');
    night.evening = renameInLedger(night.evening, 'Di', 'Diana');
    expect(night.settlement[0]).toBe('Diana pays Ann $6.00 (paid)');
  });

  test('cannot settle for another amount than they owe', () => {
    const night = new Night().win('Ann').play({ cashOut: 3, count: 0 });
    const payments = [{ from: 'Di', to: 'Ann', amount: 1000, currency: '$' }];
    expect(() => night.play({ settle: 'Di', payments, isPaid: true })).toThrow('What Di owes has changed');
  });
});

describe("changing an earlier game's winner", () => {
  test('moves its prize at its own stake, and leaves the later games', () => {
    const night = new Night()
      .win('Ann')
      .change({ stake: parseStake('$2') })
      .win('Cy');
    night.play({ game: 1, wonBy: 'Bo' });
    expect(night.nets).toEqual({ Ann: -9, Bo: 3, Cy: 15, Di: -9 });
    expect(night.ledger.accounts.map(({ wins }) => wins)).toEqual([0, 1, 1, 0]);
  });

  test('takes a pot that was thought to roll over from its later winner', () => {
    const night = new Night().win(null, null, 'Cy').play({ game: 1, wonBy: 'Bo' });
    expect(night.nets).toEqual(new Night().win('Bo', null, 'Cy').nets);
  });

  test('gives a pot that really rolled over to the next winner', () => {
    const night = new Night().win('Ann', 'Cy').play({ game: 1, wonBy: null });
    expect(night.nets).toEqual(new Night().win(null, 'Cy').nets);
  });

  test.each([
    ['a game that was not played', new Night().win('Ann'), 2, 'Bo', 'does not have the result of game 2'],
    [
      'someone who came later',
      new Night().win('Ann').play({ join: 'Ed', after: 0 }),
      1,
      'Ed',
      'Ed was not in game 1',
    ],
    ['a pot that is still in play', new Night().win(null), 1, 'Bo', 'still in play'],
    ['a leaver who has settled', new Night().win('Ann').leave('Di', 0), 1, 'Di', 'Di has settled up'],
  ])('is refused for %s', (_, night, game, wonBy, reason) => {
    expect(() => night.play({ game, wonBy })).toThrow(reason);
  });
});

test('what was entered on both computers of a synced folder counts once', () => {
  const shared = new Night().win('Ann');
  const forks = [1, 2].map(() => new Night(shared.evening).play({ game: 1, wonBy: 'Bo' }).play({ leave: 3 }));
  for (const fork of forks) fork.play(createLeaverSettlement(fork.evening, fork.game, 'Di', true)).win('Cy');
  const [{ ledger }] = groupIntoEvenings([...shared.records, ...forks.flatMap(({ records }) => records)]);
  expect(getNets(ledger)).toEqual({ Ann: -9, Bo: 3, Cy: 9, Di: -3 });
  expect(ledger.leaverPayments).toHaveLength(1);
});

test('the summary has the winners, a highlight, the nets and who pays whom', () => {
  const { ledger, evening } = new Night().win('Ann', 'Ann', 'Bo', 'Cy');
  expect(formatEveningSummary(ledger, { ...evening, group: 'Family' })).toEqual([
    'LCR with Family: 4 games',
    'Winners: Ann (2 games), Bo and Cy',
    'Highlight: Ann won 2 games in a row.',
    '',
    'Up: Ann +$12.00',
    'Even: Bo $0.00, Cy $0.00',
    'Down: Di -$12.00',
    '',
    'Di pays Ann $12.00',
  ]);
});
