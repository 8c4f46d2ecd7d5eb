import { describeError, InputError } from '../../../../core/errors';
import { wrapIndex } from '../../../../core/numbers';
import { createIntegerSetting } from '../../../../core/Setting';
import type { Key } from '../../../../terminal/keys';
import { type Binding, bindKeys, defineKey } from '../../../../ui/bindings';
import { type Canvas, wrapParagraph } from '../../../../ui/Canvas';
import { getRow, insetRect, type Rect, splitCols, splitRows } from '../../../../ui/Rect';
import type { AppContext, View } from '../../../../ui/View';
import { createDraftField, type FormField } from '../../../../ui/widgets/FormField';
import type { RuleName } from '../../model/houseRules';
import { DEFAULT_TABLE, type LcrSetup, PLAYERS } from '../../model/table';
import { RULES, STARTING_CHIPS } from '../../settings';
import { LiveLength } from '../LiveLength';
import { LiveOdds } from '../LiveOdds';
import type { Position } from '../types';
import { bestSeatLines, lengthLines } from './seatAnswers';
import { drawSeatBars } from './seatBars';

const KEYS = [
  defineKey('above', 'up shift-tab', 'The row above', 'choose'),
  defineKey('below', 'down tab', 'The row below', 'choose'),
  defineKey('less', 'left', 'Fewer, or the rule before', 'change'),
  defineKey('more', 'right', 'More, or the next rule', 'change'),
  defineKey('digits', '0-9', 'Type the number', 'type'),
];
const SEATS = createIntegerSetting(
  { key: 'players', label: 'Players', help: '' },
  DEFAULT_TABLE.players.length,
  PLAYERS,
);
const HELP = [
  'Seat 1 rolls first, and the others follow in order. A bar shows how far a seat is above or below an equal share of the wins.',
  'Small tables are solved exactly. Larger ones are estimated from trial games, and the estimate improves while you watch.',
  'A roll is a turn with dice. The length always comes from trial games.',
];
const TABLE_WIDTH = 33;
const TOP_HEIGHT = 8;
const LABEL_WIDTH = 9;

/** Which seat is best, and how long will it take? Workers answer while the table is being changed. */
export class SeatsView implements View {
  private readonly draft: { players: number; chips: number; rules: RuleName };
  private readonly fields: readonly FormField[];
  /** One object for each table seen, since the answers are kept by object. */
  private readonly positions = new Map<string, Position>();
  private readonly odds: LiveOdds;
  private readonly length: LiveLength;
  private row: number = 0;
  private refusal: string = '';

  constructor(context: AppContext, { players, chips, rules }: LcrSetup) {
    const redraw = (): void => context.redraw();
    const warn = (error: unknown): void =>
      context.notify(`The answers have stopped: ${describeError(error)}`, 'warning');
    this.odds = new LiveOdds(redraw, warn);
    this.length = new LiveLength(redraw, warn);
    this.draft = { players: players.length, chips, rules };
    this.fields = [
      createDraftField(SEATS, this.draft, 'players'),
      { ...createDraftField(STARTING_CHIPS, this.draft, 'chips'), label: 'Chips' },
      { ...createDraftField(RULES, this.draft, 'rules'), label: 'Rules' },
    ];
    this.ask();
  }

  getBindings(): Binding[] {
    return bindKeys(KEYS, {
      above: () => this.change(this.row - 1),
      below: () => this.change(this.row + 1),
      less: () => this.change(this.row, -1),
      more: () => this.change(this.row, 1),
      // Only for the footer and help: `capture` takes the digits.
      digits: !!this.fields[this.row].numberInput && (() => undefined),
    });
  }

  interceptKey(pressed: Key): boolean {
    const { numberInput } = this.fields[this.row];
    this.refusal = '';
    try {
      if (!numberInput?.handleKey(pressed)) {
        numberInput?.finish();
        return false;
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.refusal = error.message;
    }
    this.ask();
    return true;
  }

  getHelp(): { title: string; text: string[] } {
    return { title: 'Best seat', text: HELP };
  }

  draw(canvas: Canvas): void {
    const { position } = this;
    const { theme } = canvas;
    const [top, bottom] = splitRows(canvas.contentArea, TOP_HEIGHT);
    const [left, right] = splitCols(top, TABLE_WIDTH);
    this.drawFields(canvas, canvas.drawBox(left, 'The table'));
    const answer = this.odds.oddsOf(position);
    const inside = insetRect(canvas.drawBox(right, 'Which seat, and how long?'), 1);
    if (answer?.neverEnds) {
      canvas.writeLines(inside, lengthLines('endless', theme));
      return canvas.drawPlaceholder(
        canvas.drawBox(bottom, 'Chance to win, by seat'),
        'No odds. Try fewer chips or players.',
      );
    }
    // The first few trials of a long game say nothing yet.
    const odds = answer && answer.margin < 1 ? answer : undefined;
    const [seat, length] = splitRows(inside, 3);
    canvas.writeLines(seat, bestSeatLines(odds, theme));
    canvas.writeLines(length, lengthLines(this.length.rollsOf(position), theme));
    drawSeatBars(canvas, bottom, odds);
  }

  onClose(): void {
    this.odds.close();
    this.length.close();
  }

  private get position(): Position {
    const { players, chips, rules } = this.draft;
    const name = `${players} ${chips} ${rules}`;
    const position = this.positions.get(name) ?? {
      chips: Array<number>(players).fill(chips),
      turn: 0,
      rules,
      pot: 0,
    };
    this.positions.set(name, position);
    return position;
  }

  private change(row: number, direction?: 1 | -1): void {
    this.fields[this.row].numberInput?.finish();
    this.row = wrapIndex(row, this.fields.length);
    if (!direction) return;
    this.fields[this.row].step?.(direction);
    this.ask();
  }

  private ask(): void {
    this.odds.follow([this.position]);
    this.length.follow(this.position);
  }

  private drawFields(canvas: Canvas, area: Rect): void {
    const { heading, plain, loss } = canvas.theme;
    this.fields.forEach((field, row) => {
      const [label, value] = splitCols(getRow(area, row), LABEL_WIDTH + 2);
      const shown = field.getValue?.() ?? '';
      const hasFocus = row === this.row;
      canvas.write(label, [[`${hasFocus ? ' ▸' : '  '} ${field.label}`, hasFocus ? heading : plain]]);
      canvas.write(value, hasFocus ? [[`◂ ${shown} ▸`, heading]] : `  ${shown}`);
      canvas.onClick(label, () => this.change(row));
      canvas.onClick(value, () => this.change(row, 1));
      canvas.onClick({ ...value, width: 2 }, () => this.change(row, -1));
    });
    const note = insetRect(splitRows(area, this.fields.length)[1], 1);
    canvas.writeLines(note, wrapParagraph(this.refusal, note.width, loss));
  }
}
