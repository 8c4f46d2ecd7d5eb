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
import { DEFAULT_LCR_SETUP, type LcrSetup, PLAYER_COUNT_RANGE } from '../../model/LcrSetup';
import { HOUSE_RULE_SETTING, STARTING_CHIPS_SETTING } from '../../settings';
import { GameLengthEstimator, LiveOdds } from '../LiveOdds';
import type { LcrPosition } from '../types';
import { drawSeatBars, formatBestSeatLines, formatLengthLines } from './seatPanes';

const VIEW_KEYS = [
  defineKey('above', 'up shift-tab', 'The row above', 'choose'),
  defineKey('below', 'down tab', 'The row below', 'choose'),
  defineKey('less', 'left', 'Fewer, or the rule before', 'change'),
  defineKey('more', 'right', 'More, or the next rule', 'change'),
  defineKey('digits', '0-9', 'Type the number', 'type'),
];
const PLAYER_COUNT_SETTING = createIntegerSetting(
  { key: 'players', label: 'Players', help: '' },
  DEFAULT_LCR_SETUP.players.length,
  PLAYER_COUNT_RANGE,
);
const HELP_TEXT = [
  'Seat 1 rolls first, and the others follow in order. A bar shows how far a seat is above or below an equal share of the wins.',
  'Small tables are solved exactly. Larger ones are estimated from trial games, and the estimate improves while you watch.',
  'A roll is a turn with dice. The length always comes from trial games.',
];
const TABLE_WIDTH = 33;
const TOP_HEIGHT = 8;
const LABEL_WIDTH = 9;

/**
 * Shows which seat is best and how long a game takes. Worker threads compute the answers while the user changes the
 * table.
 */
export class BestSeatView implements View {
  private readonly draft: { players: number; chips: number; rules: RuleName };
  private readonly fields: readonly FormField[];
  /** One position object for each table seen, because the answers are looked up by object identity. */
  private readonly positions = new Map<string, LcrPosition>();
  private readonly odds: LiveOdds;
  private readonly gameLength: GameLengthEstimator;
  private row: number = 0;
  private error: string = '';

  constructor(context: AppContext, { players, chips, rules }: LcrSetup) {
    const redraw = (): void => context.redraw();
    const warn = (error: unknown): void =>
      context.notify(`The answers have stopped: ${describeError(error)}`, 'warning');
    this.odds = new LiveOdds(redraw, warn);
    this.gameLength = new GameLengthEstimator(redraw, warn);
    this.draft = { players: players.length, chips, rules };
    this.fields = [
      createDraftField(PLAYER_COUNT_SETTING, this.draft, 'players'),
      { ...createDraftField(STARTING_CHIPS_SETTING, this.draft, 'chips'), label: 'Chips' },
      { ...createDraftField(HOUSE_RULE_SETTING, this.draft, 'rules'), label: 'Rules' },
    ];
    this.requestAnswers();
  }

  getBindings(): Binding[] {
    return bindKeys(VIEW_KEYS, {
      above: () => this.focusAndStep(this.row - 1),
      below: () => this.focusAndStep(this.row + 1),
      less: () => this.focusAndStep(this.row, -1),
      more: () => this.focusAndStep(this.row, 1),
      // Declared only for the footer and help. `interceptKey` handles the digits.
      digits: !!this.fields[this.row].numberInput && (() => undefined),
    });
  }

  interceptKey(pressed: Key): boolean {
    const { numberInput } = this.fields[this.row];
    this.error = '';
    try {
      if (!numberInput?.handleKey(pressed)) {
        numberInput?.finish();
        return false;
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.error = error.message;
    }
    this.requestAnswers();
    return true;
  }

  getHelp(): { title: string; text: string[] } {
    return { title: 'Best seat', text: HELP_TEXT };
  }

  draw(canvas: Canvas): void {
    const { position } = this;
    const { theme } = canvas;
    const [top, bottom] = splitRows(canvas.contentArea, TOP_HEIGHT);
    const [left, right] = splitCols(top, TABLE_WIDTH);
    this.drawFields(canvas, canvas.drawBox(left, 'The table'));
    const answer = this.odds.getOdds(position);
    const inside = insetRect(canvas.drawBox(right, 'Which seat, and how long?'), 1);
    if (answer?.neverEnds) {
      canvas.writeLines(inside, formatLengthLines('endless', theme));
      return canvas.drawPlaceholder(
        canvas.drawBox(bottom, 'Chance to win, by seat'),
        'No odds. Try fewer chips or players.',
      );
    }
    // The first few trials of a long game give no usable odds.
    const odds = answer && answer.margin < 1 ? answer : undefined;
    const [seatArea, lengthArea] = splitRows(inside, 3);
    canvas.writeLines(seatArea, formatBestSeatLines(odds, theme));
    canvas.writeLines(lengthArea, formatLengthLines(this.gameLength.getRolls(position), theme));
    drawSeatBars(canvas, bottom, odds);
  }

  onClose(): void {
    this.odds.close();
    this.gameLength.close();
  }

  private get position(): LcrPosition {
    const { players, chips, rules } = this.draft;
    const cacheKey = `${players} ${chips} ${rules}`;
    const position = this.positions.get(cacheKey) ?? {
      chips: Array<number>(players).fill(chips),
      turn: 0,
      rules,
      pot: 0,
    };
    this.positions.set(cacheKey, position);
    return position;
  }

  private focusAndStep(row: number, direction?: 1 | -1): void {
    this.fields[this.row].numberInput?.finish();
    this.row = wrapIndex(row, this.fields.length);
    if (!direction) return;
    this.fields[this.row].step?.(direction);
    this.requestAnswers();
  }

  private requestAnswers(): void {
    this.odds.setPositions([this.position]);
    this.gameLength.setPosition(this.position);
  }

  private drawFields(canvas: Canvas, area: Rect): void {
    const { heading, plain, loss } = canvas.theme;
    this.fields.forEach((field, row) => {
      const [label, value] = splitCols(getRow(area, row), LABEL_WIDTH + 2);
      const shown = field.getValue?.() ?? '';
      const hasFocus = row === this.row;
      canvas.write(label, [[`${hasFocus ? ' ▸' : '  '} ${field.label}`, hasFocus ? heading : plain]]);
      canvas.write(value, hasFocus ? [[`◂ ${shown} ▸`, heading]] : `  ${shown}`);
      canvas.onClick(label, () => this.focusAndStep(row));
      canvas.onClick(value, () => this.focusAndStep(row, 1));
      canvas.onClick({ ...value, width: 2 }, () => this.focusAndStep(row, -1));
    });
    const errorArea = insetRect(splitRows(area, this.fields.length)[1], 1);
    canvas.writeLines(errorArea, wrapParagraph(this.error, errorArea.width, loss));
  }
}
