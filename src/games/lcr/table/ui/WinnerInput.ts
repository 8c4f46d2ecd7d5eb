import { wrapIndex } from '../../../../core/numbers';
import { type Binding, bindKeys } from '../../../../ui/bindings';
import { catchInputError, type ViewContext } from '../../../../ui/View';
import { WINNER_KEYS } from '../../keys';
import type { LCRCommand } from '../../model/commands';
import { getHouseRules } from '../../model/houseRules';
import type { LcrModel } from '../../model/LcrModel';
import { getOccupiedSeats } from '../../model/TableState';

const DIGIT_COUNT = 10;

/** Returns the keys that name a seat as the winner: one digit, or two at a table of more than ten. */
export function getWinnerKeys({ table }: LcrModel, seat: number): string {
  return table.players.length > DIGIT_COUNT
    ? String(seat + 1).padStart(2, '0')
    : String((seat + 1) % DIGIT_COUNT);
}

/** Takes the winner of a game whose rolls are not entered, from their number, the arrow keys or a click. */
export class WinnerInput {
  /** The seat that the arrow keys have selected. At first there is none, so that a second Enter picks nobody. */
  selectedSeat: number | undefined;
  /** The first digit of a number that has two. */
  typedDigits: string = '';

  constructor(
    private readonly context: ViewContext,
    private readonly game: LcrModel,
    private readonly play: (command: LCRCommand) => void,
  ) {}

  clear(): void {
    this.selectedSeat = undefined;
    this.typedDigits = '';
  }

  /** Records the winning seat, or with null that nobody won. */
  pick(winner: number | null): void {
    this.clear();
    catchInputError(this.context, () => this.play({ winner }));
  }

  getBindings(): Binding[] {
    const { selectedSeat, game } = this;
    return bindKeys(WINNER_KEYS, {
      number: ({ name }) => this.addDigit(name),
      nobody: getHouseRules(game.table.rules).needsDots && (() => this.pick(null)),
      up: () => this.moveSelection(-1),
      down: () => this.moveSelection(1),
      accept: selectedSeat !== undefined && (() => this.pick(selectedSeat)),
    });
  }

  private addDigit(digit: string): void {
    const typed = this.typedDigits + digit;
    const keys = this.game.table.players.map((_, seat) => getWinnerKeys(this.game, seat));
    this.clear();
    if (keys.includes(typed)) this.pick(keys.indexOf(typed));
    else if (keys.some((candidate) => candidate.startsWith(typed))) this.typedDigits = typed;
    else this.context.notify(`Nobody has the number ${typed}.`);
  }

  private moveSelection(direction: 1 | -1): void {
    const seats = getOccupiedSeats(this.game.standing);
    const position =
      this.selectedSeat === undefined ? Math.min(0, -direction) : seats.indexOf(this.selectedSeat);
    this.clear();
    this.selectedSeat = seats[wrapIndex(position + direction, seats.length)];
  }
}
