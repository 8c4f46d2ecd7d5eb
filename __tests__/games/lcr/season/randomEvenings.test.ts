// Plays long random evenings through the real store, and compares the season with an account that is kept here from
// first principles. That account shares no code with the ledger.

import { findGameType } from '../../../../src/cli/program';
import { InputError } from '../../../../src/core/errors';
import { sum } from '../../../../src/core/numbers';
import { Random } from '../../../../src/core/Random';
import { lcrGameType } from '../../../../src/games/lcr/gameType';
import {
  createEvening,
  createNextGame,
  type Evening,
  getCurrentLedger,
  renameInLedger,
  withTableOptions,
} from '../../../../src/games/lcr/ledger/Evening';
import { getLedgerPayments } from '../../../../src/games/lcr/ledger/Ledger';
import { createLeaverSettlement } from '../../../../src/games/lcr/ledger/ledgerCommands';
import type { Stake } from '../../../../src/games/lcr/ledger/Stake';
import type { LCRCommand } from '../../../../src/games/lcr/model/commands';
import { HOUSE_RULE_NAMES } from '../../../../src/games/lcr/model/houseRules';
import { DEFAULT_LCR_SETUP } from '../../../../src/games/lcr/model/LcrSetup';
import { getOccupiedSeats, type MoneyPayment } from '../../../../src/games/lcr/model/TableState';
import { markPaid } from '../../../../src/games/lcr/season/payments';
import { saveNameChange } from '../../../../src/games/lcr/season/peopleFile';
import { readSeason } from '../../../../src/games/lcr/season/seasonRecords';
import { EveningNavigator } from '../../../../src/games/lcr/table/EveningNavigator';
import { TableController } from '../../../../src/games/lcr/table/TableController';
import { GameStore } from '../../../../src/storage/GameStore';
import { FakeClock } from '../../../support/FakeClock';
import { createTempFolder } from '../../../support/folders';

const SEED = Number(process.env.SEED ?? 1);
// For a long run: SEASONS=50 npx jest randomEvenings
const SEASONS = Number(process.env.SEASONS ?? 2);
const [EVENINGS, STEPS] = [2, 200];
const PEOPLE = [...'ABCDEFG'];
const STAKES: Stake[] = [
  { amount: 250, currency: '$' },
  { amount: 1000, currency: '$' },
  { amount: 10_000, currency: 'kr' },
  { amount: 100_000, currency: '¥' },
];
const CURRENCIES = ['$', 'kr', '¥'];

/** A person keeps the first letter of their name through every rename. */
const toPerson = (name: string) => name[0];

/** What happened in one game, as someone at the table would note it on paper. */
interface Note {
  readonly stake: Stake;
  readonly cash: boolean;
  /** The chips that each person bought, less those that they took away. */
  readonly bought: Record<string, number>;
  /** The winner, null for a rollover, or undefined until the game is over. */
  winner?: string | null;
  readonly paidAtTheTable: MoneyPayment[];
  /** What each leaver was told that they would receive, or with a minus pay, in each currency. */
  readonly told: Record<string, number[]>;
}

/** Returns what a person won less what they lost. A pot that is still to be won does not count. */
function addUp(notes: readonly Note[], person: string, currency: string, counts: (note: Note) => boolean) {
  let [net, pot, share] = [0, 0, 0];
  for (const note of notes.filter(({ winner }) => winner !== undefined)) {
    pot += sum(Object.values(note.bought));
    share += note.bought[person] ?? 0;
    if (note.winner === null) continue;
    if (note.stake.currency === currency && counts(note))
      net += ((note.winner === person ? pot : 0) - share) * note.stake.amount;
    pot = share = 0;
  }
  return net;
}

const sumReceived = (payments: readonly MoneyPayment[], person: string, currency: string) =>
  sum(
    payments
      .filter((payment) => payment.currency === currency)
      .map(
        ({ from, to, amount }) =>
          amount * (Number(toPerson(to) === person) - Number(toPerson(from) === person)),
      ),
  );

/** Hosts evenings by making random choices, and notes what happens. */
class RandomHost {
  /** The kinds of event that have happened. */
  readonly kinds = new Set<string>();
  private readonly clock = new FakeClock();
  private readonly store = new GameStore(createTempFolder(), findGameType, this.clock);
  private readonly earlierNotes: Note[][] = [];
  private readonly paidLater: MoneyPayment[] = [];
  private notes: Note[] = [];
  /** The notes as they were before each step that undo can take back. */
  private undoStack: Note[][] = [];
  private navigator!: EveningNavigator;
  private table!: TableController;
  private renameCount = 0;

  constructor(private readonly random: Random) {}

  playEvening() {
    const players = PEOPLE.slice(0, 4).map((person) => this.season.nameResolver.resolve(person));
    const evening = this.withRandomOptions(
      createEvening({ ...DEFAULT_LCR_SETUP, players, seed: this.random.below(1e9) }),
    );
    [this.notes, this.undoStack] = [[], []];
    this.open(
      new EveningNavigator(
        this.store,
        this.store.startSession(this.store.createReplay(lcrGameType, evening)),
      ),
    );
    this.noteNewGame();
    for (let step = 0; step < STEPS; step++) this.takeStep();
    while (!this.game.winner) {
      if (this.game.isOver) this.startNextGame();
      else if (this.game.victims.length > 0) this.table.playAutomatically();
      else this.play('winner', { winner: this.pickSeat() });
    }
    this.checkSeason();
    this.navigator.session.discard();
    this.earlierNotes.push(this.notes);
  }

  private takeStep() {
    const { game, random } = this;
    const advance = () => {
      if (game.isOver) this.startNextGame();
      else if (game.table.winnersOnly || random.below(8) === 0) this.pickWinner();
      else this.play('roll', this.table.victim === undefined ? 'roll' : { take: this.table.victim });
    };
    const others = [
      this.buyIn,
      this.join,
      this.leave,
      this.changeWinner,
      this.undo,
      this.payPart,
      this.rename,
    ];
    this.clock.advance(1000);
    try {
      if (random.below(2) === 0) advance();
      else random.pick(others).call(this);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
    this.checkLedger();
    if (this.game.winner && random.below(2) === 0) this.checkSeason();
  }

  private checkLedger() {
    const { ledger } = this;
    for (const currency of CURRENCIES)
      expect(sum(ledger.accounts.map(({ money }) => money[currency] ?? 0))).toBe(0);
    this.notes.forEach(({ told }, index) => {
      for (const [person, nets] of Object.entries(told)) {
        if (this.notes.slice(index + 1).some(({ bought }) => person in bought)) continue;
        const fixedCount = ledger.leaverPayments?.length ?? 0;
        expect(
          CURRENCIES.map((currency) => sumReceived(getLedgerPayments(ledger), person, currency)),
        ).toEqual(nets);
        expect(
          getLedgerPayments(ledger)
            .slice(fixedCount)
            .flatMap(({ from, to }) => [from, to].map(toPerson)),
        ).not.toContain(person);
      }
    });
  }

  private checkSeason() {
    const { season } = this;
    const [rows, debts] = [season.getRows(), season.getDebts()];
    const evenings = [...this.earlierNotes, this.notes];
    const paid = [...evenings.flat().flatMap(({ paidAtTheTable }) => paidAtTheTable), ...this.paidLater];
    for (const person of PEOPLE) {
      const own = rows.filter(({ name }) => toPerson(name) === person);
      expect(sum(own.map(({ wins }) => wins))).toBe(
        evenings.flat().filter(({ winner }) => winner === person).length,
      );
      for (const currency of CURRENCIES) {
        const net = sum(evenings.map((notes) => addUp(notes, person, currency, () => true)));
        const onCredit = sum(evenings.map((notes) => addUp(notes, person, currency, ({ cash }) => !cash)));
        expect(sum(own.map(({ money }) => money[currency] ?? 0))).toBe(net);
        expect(sumReceived(debts, person, currency)).toBe(onCredit - sumReceived(paid, person, currency));
      }
    }
    this.kinds.add('check');
  }

  private pickWinner() {
    if (this.game.victims.length === 0)
      this.play('winner', { winner: this.random.below(3) === 0 ? null : this.pickSeat() });
  }

  private buyIn() {
    const seat = this.game.standing.chips.findIndex((chips) => chips === 0 || this.random.below(3) === 0);
    this.play('buy-in', { buy: Math.max(0, seat) }, () =>
      this.noteChips(this.names[Math.max(0, seat)], this.game.table.chips),
    );
  }

  private join() {
    const name = this.findAbsentName();
    if (name)
      this.play('latecomer', { join: name, after: this.pickSeat() }, () =>
        this.noteChips(name, this.game.table.chips),
      );
  }

  private leave() {
    const { game, random } = this;
    const seat = this.pickSeat();
    const name = this.names[seat];
    if (this.navigator.remainingPlayers.length < 3 || game.victims.length > 0) return;
    if (!game.isOver) {
      const count = game.table.winnersOnly ? random.below(6) : game.standing.chips[seat];
      const refund = game.canWithdraw ? game.table.chips : 0;
      if (random.below(2) === 0)
        this.play('cash-out', { cashOut: seat, count }, () => this.noteChips(name, -count));
      else this.play('leaver', { leave: seat }, () => this.noteChips(name, -refund));
    }
    const settlement = createLeaverSettlement(this.table.evening, game, name, random.below(2) === 0);
    const earlierPayments = this.ledger.leaverPayments ?? [];
    this.play('settlement', settlement, () => {
      const payments = [...earlierPayments, ...settlement.payments];
      this.note.told[toPerson(name)] = CURRENCIES.map((currency) =>
        sumReceived(payments, toPerson(name), currency),
      );
      if (settlement.isPaid) this.note.paidAtTheTable.push(...settlement.payments);
    });
  }

  private changeWinner() {
    const earlierGames = this.table.evening.ledger.recentGames;
    if (!earlierGames) return;
    const { number, players } = this.random.pick(earlierGames);
    const wonBy = this.random.pick([...players, null]);
    this.play(
      'correction',
      { game: number, wonBy },
      () => (this.notes[number - 1].winner = wonBy && toPerson(wonBy)),
    );
  }

  private undo() {
    if (this.game.canUndo) this.table.play('undo');
    else if (this.navigator.canGoBack) this.open(this.navigator.goBack());
    else return;
    this.notes = this.undoStack.pop()!;
    this.kinds.add('undo');
  }

  private payPart() {
    const { season } = this;
    if (season.getDebts().length === 0) return;
    const debt = this.random.pick(season.getDebts());
    const payment = { ...debt, amount: 1 + this.random.below(debt.amount) };
    markPaid(this.store, season, [payment], this.clock.date());
    this.paidLater.push(payment);
    this.kinds.add('part payment');
  }

  private rename() {
    const name = this.random.pick(this.names);
    saveNameChange(this.store, name, toPerson(name) + ++this.renameCount, this.clock.date());
    this.kinds.add('rename');
  }

  /** Starts the next game with other options, and sometimes with one more player or with one renamed. */
  private startNextGame() {
    const [first, ...others] = this.navigator.remainingPlayers;
    const added = this.random.below(3) === 0 ? this.findAbsentName() : undefined;
    const name = this.random.below(6) === 0 ? toPerson(first) + ++this.renameCount : first;
    const next = createNextGame(
      this.table.evening,
      this.game,
      [name, ...others, ...(added ? [added] : [])],
      'next seat',
    );
    this.undoStack.push(structuredClone(this.notes));
    this.open(this.navigator.startNextGame(this.withRandomOptions(renameInLedger(next, first, name))));
    this.noteNewGame();
  }

  private withRandomOptions(evening: Evening) {
    const { random } = this;
    const hasRolledOver = evening.table.pot > 0;
    if (hasRolledOver) this.kinds.add('rollover');
    return withTableOptions(evening, {
      first: 0,
      realDice: false,
      chips: 1 + random.below(3),
      rules: random.pick(HOUSE_RULE_NAMES),
      winnersOnly: random.below(2) === 0,
      stake: hasRolledOver || (evening.stake && random.below(3) > 0) ? evening.stake : random.pick(STAKES),
      cash: hasRolledOver ? evening.cash : random.below(4) === 0,
    });
  }

  /** Plays a command, and updates the notes unless the table refuses it. */
  private play(kind: string, command: LCRCommand, updateNotes?: () => unknown) {
    const before = structuredClone(this.notes);
    this.table.play(command);
    this.undoStack.push(before);
    updateNotes?.();
    if (this.game.isOver) this.note.winner = this.game.winner ? toPerson(this.game.winner.name) : null;
    this.kinds.add(kind);
  }

  private open(navigator: EveningNavigator) {
    this.navigator = navigator;
    this.table = new TableController(navigator.session, this.clock, {
      skipsEmptyTurns: true,
      onFixedRollRejected() {},
    });
  }

  private noteNewGame() {
    const { stake, cash, table } = this.table.evening;
    this.notes.push({ stake: stake!, cash: cash === true, bought: {}, paidAtTheTable: [], told: {} });
    for (const name of table.players) this.noteChips(name, table.chips);
  }

  private noteChips(name: string, chips: number) {
    this.note.bought[toPerson(name)] = (this.note.bought[toPerson(name)] ?? 0) + chips;
  }

  private findAbsentName() {
    const person = this.random.pick(PEOPLE);
    if (this.names.map(toPerson).includes(person)) return undefined;
    return this.ledger.accounts.find(({ name }) => toPerson(name) === person)?.name ?? person;
  }

  private pickSeat() {
    return this.random.pick(getOccupiedSeats(this.game.standing));
  }

  private get game() {
    return this.table.game;
  }

  private get names() {
    return this.game.table.players;
  }

  private get note() {
    return this.notes.at(-1)!;
  }

  private get ledger() {
    return getCurrentLedger(this.table.evening, this.game);
  }

  private get season() {
    const { summaries, problems } = this.store.records.list();
    expect(problems).toEqual([]);
    return readSeason(this.store, summaries, (warning) => expect(warning).toBeUndefined());
  }
}

test(
  'over random evenings, the nets sum to zero, and the debts are what was lost on credit less what was paid',
  () => {
    const kinds = new Set<string>();
    for (let season = 0; season < SEASONS; season++) {
      const host = new RandomHost(Random.fromSeed(SEED, `season ${season}`));
      for (let evening = 0; evening < EVENINGS; evening++) host.playEvening();
      for (const kind of host.kinds) kinds.add(kind);
    }
    expect([...kinds].sort()).toEqual([
      'buy-in',
      'cash-out',
      'check',
      'correction',
      'latecomer',
      'leaver',
      'part payment',
      'rename',
      'roll',
      'rollover',
      'settlement',
      'undo',
      'winner',
    ]);
  },
  SEASONS * 30_000,
);
