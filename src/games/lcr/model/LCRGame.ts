import * as v from 'valibot';
import { InputError } from '../../../core/errors';
import type { Model } from '../../../core/Model';
import { Random } from '../../../core/Random';
import { validateArgument } from '../../../core/schemas';
import { editRoll, retypeRoll } from './amendments';
import { checkCommand, type LCRCommand } from './commands';
import { afterWithdrawal, corrected, isBeforeFirstRoll } from './corrections';
import { Die, type Face } from './Die';
import { facesOf, victimsOf } from './houseRules';
import { Player } from './Player';
import { Pot } from './Pot';
import { type State, stateOf } from './StateStack';
import { checkTable, type GivenTable, type LcrSetup, type Neighbours, neighboursOf } from './table';
import { Timeline, type TimelineSnapshot } from './Timeline';
import type { Correction, Standing, Turn } from './Turn';
import { TurnInPlay } from './TurnInPlay';

export type LCREvent =
  | { readonly type: 'rolled' | 'took'; readonly turn: Turn }
  | { readonly type: 'over'; readonly winner: number | null }
  | { readonly type: 'undone' | 'redone' | 'corrected' };

export type LCRSnapshot = TimelineSnapshot;

const SNAPSHOT = v.object({
  past: v.custom(Array.isArray, 'a list'),
  present: v.object({ chips: v.array(v.number()) }),
  future: v.custom(Array.isArray, 'a list'),
});

/** Under version 1, a player who leaves before the first roll pays their chips into the pot. */
export const RULES_VERSION = 2;

/** One complete game of LCR. */
export class LCRGame implements Model<LCRCommand, LCREvent, LCRSnapshot> {
  readonly table: LcrSetup;
  readonly nextDue: undefined;
  private readonly die: Die;
  private readonly history: Timeline;

  /** The last two arguments are for replays: the version of their rules, and how many commands they have. */
  constructor(
    table: GivenTable = {},
    readonly rulesVersion: number = RULES_VERSION,
    logLength: number = 0,
  ) {
    this.table = checkTable(table);
    const { players, chips, rules, seed, first, pot } = this.table;
    this.die = new Die(facesOf(rules));
    const random = Random.fromSeed(seed, 'dice').state;
    this.history = new Timeline(
      this.table,
      {
        chips: players.map(() => chips),
        pot,
        seat: first,
        wilds: 0,
        random,
        rolls: 0,
      },
      logLength,
    );
  }

  get standing(): Standing {
    return this.history.present;
  }

  /** The table at the start and after each completed turn. */
  get standings(): Standing[] {
    return this.history.line.filter(({ wilds }) => wilds === 0);
  }

  /** The same as `standings`, except that a game of over 20,000 turns gives only its last few dozen. */
  get recentStandings(): Standing[] {
    return this.history.recentLine.filter(({ wilds }) => wilds === 0);
  }

  get players(): Player[] {
    return this.table.players.map((name, seat) => new Player(name, this.standing.chips[seat]));
  }

  get pot(): Pot {
    return new Pot(this.standing.pot);
  }

  get currentPlayer(): Player {
    const { seat, chips } = this.standing;
    return new Player(this.table.players[seat], chips[seat]);
  }

  /** Who gets the current player's L and R. */
  get neighbours(): Neighbours {
    return neighboursOf(this.table, this.standing);
  }

  get winner(): Player | undefined {
    const seat = this.standing.outcome?.winner;
    return typeof seat === 'number' ? this.players[seat] : undefined;
  }

  get isOver(): boolean {
    return this.standing.outcome !== undefined;
  }

  /** The seats that the roller can now take from; none unless a W waits to be spent. */
  get victims(): number[] {
    const { wilds, chips, seat } = this.standing;
    return wilds > 0 ? victimsOf(chips, seat) : [];
  }

  /** Whether a player who left now would keep their chips, and pay nothing for this game. */
  get canWithdraw(): boolean {
    return this.rulesVersion !== 1 && isBeforeFirstRoll(this.table, this.standing);
  }

  /** The names of those who left before the first roll. */
  get withdrawn(): string[] {
    return (this.standing.withdrawn ?? []).map((seat) => this.table.players[seat]);
  }

  /** Whether anything but chance and the players' choices has shaped it. */
  get isCorrected(): boolean {
    return this.history.isCorrected;
  }

  /** How many later rolls wait for one that no longer fits. */
  get spareRolls(): number {
    return (this.history.present.spare ?? []).filter((step) => 'faces' in step).length;
  }

  get canUndo(): boolean {
    return this.history.canUndo;
  }

  get canRedo(): boolean {
    return this.history.canRedo;
  }

  /** A command that does not apply now does nothing. Faces that do not fit the roll throw, and change nothing. */
  apply(given: LCRCommand): LCREvent[] {
    const command = checkCommand(given);
    if (command === 'undo') return this.history.travel(command) ? [{ type: 'undone' }] : [];
    if (command === 'redo') return this.history.travel(command) ? [{ type: 'redone' }] : [];
    if (command === 'chance') return this.leaveToChance();
    if (command === 'roll') return this.roll(undefined);
    if ('take' in command) return this.take(command.take);
    if ('faces' in command) return this.roll(command.faces);
    if ('retype' in command) return this.retype(command.retype);
    return 'edit' in command ? this.edit(command.edit, command.to) : this.correct(command);
  }

  /** Nothing in LCR happens by the clock. */
  advanceTo(): LCREvent[] {
    return [];
  }

  snapshot(): LCRSnapshot {
    return this.history.snapshot();
  }

  restore(snapshot: LCRSnapshot): void {
    validateArgument(SNAPSHOT, snapshot, 'snapshot');
    this.history.restore(snapshot);
  }

  /** The last dice and the players, as plain mode prints them. */
  toString(): string {
    const dice = (this.standing.turn?.faces ?? []).map((face) => `${face}  `);
    return `${dice.join('')}\nPlayers: ${this.players.map((player) => `${player.toString()} `).join('')}`;
  }

  private roll(typed: string | undefined): LCREvent[] {
    if (this.isOver || this.standing.wilds > 0) return [];
    const { present } = this.history;
    const random = new Random(present.random);
    const due = this.currentPlayer.diceDue;
    const fixed = typed ?? (due > 0 ? this.table.dice.at(present.rolls) : '');
    const faces =
      fixed === undefined
        ? Array.from({ length: due }, () => this.die.roll(random))
        : this.read(fixed, present);
    const play = new TurnInPlay(this.table, present);
    play.roll(faces);
    return this.record('rolled', play, { random: random.state, rolls: present.rolls + Math.sign(due) });
  }

  private leaveToChance(): LCREvent[] {
    const { present } = this.history;
    this.history.present = { ...present, rolls: Math.max(present.rolls, this.table.dice.length) };
    return [];
  }

  private read(group: string, { chips, seat }: Standing): Face[] {
    return this.die.read(group, new Player(this.table.players[seat], chips[seat]));
  }

  private take(victim: number): LCREvent[] {
    if (!this.victims.includes(victim)) return [];
    const { random, rolls } = this.history.present;
    const play = new TurnInPlay(this.table, this.standing);
    play.take(victim);
    return this.record('took', play, { random, rolls });
  }

  private retype(typed: string): LCREvent[] {
    if (this.isOver || this.standing.wilds > 0) return [];
    retypeRoll(this.table, this.history, this.read(typed, this.standing));
    return this.withEnding({ type: 'corrected' });
  }

  private edit(number: number, typed: string): LCREvent[] {
    const { line } = this.history;
    const index = line.findIndex(({ turn }) => turn?.number === number && turn.faces.length > 0) - 1;
    if (index < 0) throw new InputError(`There was no roll in turn ${number}.`);
    editRoll(this.table, this.history, index, this.read(typed, line[index]));
    return this.withEnding({ type: 'corrected' });
  }

  private correct(correction: Correction): LCREvent[] {
    const { present } = this.history;
    if (present.wilds > 0) return [];
    const standing =
      'leave' in correction && this.canWithdraw
        ? afterWithdrawal(this.table, present, correction.leave)
        : corrected(this.table, present, correction);
    this.history.push(stateOf(standing, present));
    return this.withEnding({ type: 'corrected' });
  }

  private record(
    type: 'rolled' | 'took',
    play: TurnInPlay,
    chance: Pick<State, 'random' | 'rolls'>,
  ): LCREvent[] {
    const standing = play.finish();
    const { spare } = this.history.present;
    const isNewRoll = type === 'rolled' && standing.turn.faces.length > 0;
    const state = stateOf(standing, chance);
    this.history.push(spare && !isNewRoll ? { ...state, spare } : state);
    return this.withEnding({ type, turn: standing.turn });
  }

  private withEnding(event: LCREvent): LCREvent[] {
    const { outcome } = this.standing;
    return outcome ? [event, { type: 'over', winner: outcome.winner }] : [event];
  }
}
