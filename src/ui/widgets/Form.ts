import { InputError } from '../../core/errors';
import { wrapIndex } from '../../core/numbers';
import type { Key } from '../../terminal/keys';
import { fitToWidth, getMaxTextWidth } from '../../text/text';
import { type Binding, bindKeys, defineKey, withoutRepeat } from '../bindings';
import { type Canvas, type Line, type Span, toSpans, wrapParagraph } from '../Canvas';
import { centreRect, getRow, insetRect, type Rect, splitCols, splitRows } from '../Rect';
import type { Theme } from '../Theme';
import type { View } from '../View';
import { drawTabBar } from './bars';
import type { FormField } from './FormField';
import { drawScrollMarks, scrollIntoView } from './Scroller';

const FORM_KEYS = [
  defineKey('up', 'up shift-tab', 'The row above', 'choose'),
  defineKey('down', 'down tab', 'The row below', 'choose'),
  defineKey('less', 'left', 'The value before', 'change'),
  defineKey('more', 'right', 'The next value', 'change'),
  withoutRepeat(defineKey('enter', 'enter', 'Go ahead')),
  defineKey('previousPage', 'pageup', 'The page before', 'page'),
  defineKey('nextPage', 'pagedown', 'The next page', 'page'),
];
/** The digit keys, declared only for the footer and help. `interceptKey` handles them. */
const DIGIT_KEYS = defineKey('digits', '0-9', 'Type the number', 'type');
const WIDTH = 76;
const HELP_ROWS = 3;
const EDITOR_ROWS = 4;
const TAB_ROWS = 2;

/** A line of a form. A heading has no field. */
interface Row {
  readonly line: Line;
  /** The index of the row's field. */
  readonly index?: number;
}

/** The content of a form. */
export interface FormSpec {
  readonly title: string;
  readonly fields: readonly FormField[];
  /** The field that has the focus at first, if it is not the top one. */
  readonly firstFocus?: FormField;
  /**
   * Adds a button, which Enter presses from any row. If `run` throws an InputError, the form shows it and stays open.
   */
  readonly submit?: { readonly label: string; readonly run: () => void };
}

/** A screen of fields that the user changes with the arrow keys, with the mouse or by typing. */
export class Form implements View {
  /** The index of the field that has the focus. */
  protected index: number = 0;
  private readonly fields: readonly FormField[];
  /** The index of each page's first field. */
  private readonly pageStarts: readonly number[];
  private top: number = 0;
  private error: string | undefined;

  constructor(private readonly spec: FormSpec) {
    this.fields = spec.submit
      ? [...spec.fields, { label: `[ ${spec.submit.label} ]`, heading: '' }]
      : spec.fields;
    this.pageStarts = this.fields.flatMap(({ page }, index) => (index === 0 || page ? index : []));
    if (spec.firstFocus) this.index = spec.fields.indexOf(spec.firstFocus);
  }

  get isTyping(): boolean {
    return this.focusedField.editor !== undefined;
  }

  getBindings(): Binding[] {
    const { focusedField, spec } = this;
    const move = (rows: number) => (): void => this.focus(wrapIndex(this.index + rows, this.fields.length));
    const turnPage = (pages: number): false | (() => void) =>
      this.hasPages && (() => this.openPage(this.pageIndex + pages));
    const step = (direction: 1 | -1): false | (() => void) =>
      !!focusedField.step && (() => this.runOrShowError(() => focusedField.step?.(direction)));
    const verb = focusedField.run ? 'open' : spec.submit?.label.toLowerCase();
    const bindings = bindKeys(FORM_KEYS, {
      up: move(-1),
      down: move(1),
      less: step(-1),
      more: step(1),
      enter: () => this.onEnter(),
      previousPage: turnPage(-1),
      nextPage: turnPage(1),
    });
    const digitBindings = bindKeys([DIGIT_KEYS], { digits: !!focusedField.numberInput && (() => undefined) });
    return [
      ...bindings.map((binding) => (binding.id === 'enter' ? { ...binding, hint: verb } : binding)),
      ...digitBindings,
    ];
  }

  interceptKey(pressed: Key): boolean {
    const { editor, numberInput } = this.focusedField;
    const previousError = this.error;
    this.error = undefined;
    if (!numberInput) return editor?.handleKey(pressed) ?? false;
    if (this.runOrShowError(() => numberInput.handleKey(pressed)) ?? true) return true;
    if (!numberInput.finish()) return false;
    // The field now shows its old value again, so keep the error that explains why.
    this.error = previousError;
    // Enter only ends the number here. Otherwise it would step the value, or submit the form after a rejected number.
    return pressed.name === 'enter' && (previousError !== undefined || !this.spec.submit);
  }

  /** Pastes into the focused field. A pasted column becomes a list separated by commas. */
  onPaste(text: string): void {
    this.focusedField.editor?.insert(text.trim().replace(/,?\s*[\r\n\t]\s*/g, ', '));
    this.error = undefined;
    this.runOrShowError(() => this.focusedField.numberInput?.setText(text.trim()));
  }

  draw(canvas: Canvas): void {
    const { theme, area } = canvas;
    const labelWidth = getMaxTextWidth(this.fields.map(({ label }) => label)) + 3;
    const pages = this.layOutPages(theme, labelWidth, Math.min(WIDTH, area.width) - labelWidth - 7);
    const rows = pages[this.pageIndex];
    const tabRows = this.hasPages ? TAB_ROWS : 0;
    // The longest page sets the height, so that the tabs stay in their place.
    const height = tabRows + Math.max(...pages.map((page) => page.length)) + HELP_ROWS + 3;
    const topMargin = height < area.height ? 1 : 0;
    const inside = canvas.drawBox(centreRect(area, WIDTH, height + topMargin), this.spec.title);
    const [tabs, page] = splitRows(splitRows(inside, topMargin)[1], tabRows);
    const [list, helpArea] = splitRows(page, -HELP_ROWS - 1);
    if (this.hasPages) this.drawTabs(canvas, insetRect(tabs, 1));
    this.drawRows(canvas, list, rows, labelWidth);
    this.drawHelp(canvas, insetRect(splitRows(helpArea, 1)[1], 2));
  }

  /** Runs `action` and returns its result. If it throws an InputError, shows the message and returns undefined. */
  protected runOrShowError<T>(action: () => T): T | undefined {
    try {
      return action();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.error = error.message;
      return undefined;
    }
  }

  private get focusedField(): FormField {
    return this.fields[this.index];
  }

  private get hasPages(): boolean {
    return this.pageStarts.length > 1;
  }

  private get pageIndex(): number {
    return this.pageStarts.findLastIndex((start) => start <= this.index);
  }

  private focus(index: number): void {
    this.focusedField.numberInput?.finish();
    this.index = index;
  }

  private openPage(pageIndex: number): void {
    this.focus(this.pageStarts[wrapIndex(pageIndex, this.pageStarts.length)]);
  }

  private onEnter(): void {
    const { focusedField, spec } = this;
    this.runOrShowError(() =>
      focusedField.run ? focusedField.run() : spec.submit ? spec.submit.run() : focusedField.step?.(1),
    );
  }

  private drawTabs(canvas: Canvas, row: Rect): void {
    const titles = this.fields.flatMap(({ page }) => page ?? []);
    drawTabBar(canvas, row, titles, this.pageIndex, (index) => this.openPage(index));
  }

  private drawRows(canvas: Canvas, list: Rect, rows: readonly Row[], labelWidth: number): void {
    // Scroll to the row above first, so that a heading comes into view with its first field.
    const first = rows.findIndex(({ index }) => index === this.index);
    for (const row of [first - 1, rows.findLastIndex(({ index }) => index === this.index)]) {
      this.top = scrollIntoView(row, this.top, list.height, rows.length);
    }
    rows.slice(this.top, this.top + list.height).forEach(({ line, index }, offset) => {
      canvas.write(getRow(list, offset), line);
      if (index !== undefined) this.addClickTargets(canvas, getRow(list, offset), index, labelWidth);
    });
    drawScrollMarks(canvas, list, this.top, rows.length);
  }

  private drawHelp(canvas: Canvas, area: Rect): void {
    const { theme } = canvas;
    const text = this.error ?? this.focusedField.getHelp?.() ?? '';
    canvas.writeLines(area, wrapParagraph(text, area.width, this.error ? theme.loss : theme.dim));
  }

  private layOutPages(theme: Theme, labelWidth: number, valueWidth: number): Row[][] {
    const rowsByField = this.fields.map((field, index): Row[] => {
      const hasFocus = index === this.index;
      const style = hasFocus ? theme.heading : theme.plain;
      const formatArrow = (arrow: string): Span => [field.step && hasFocus ? arrow : '  ', theme.accent];
      const values = field.editor
        ?.getLines(valueWidth, EDITOR_ROWS, theme, hasFocus)
        .map((line) => ['  ', ...toSpans(line)]) ?? [
        [
          formatArrow('◂ '),
          [field.getValue?.() ?? '', hasFocus ? theme.strong : theme.plain] as const,
          formatArrow(' ▸'),
        ],
      ];
      const formatLabel = (offset: number): Span => [
        fitToWidth(offset > 0 ? '' : `${hasFocus ? ' ▸ ' : '   '}${field.label}`, labelWidth + 2),
        style,
      ];
      const heading =
        field.heading === undefined ? [] : [{ line: [[` ${field.heading}`, theme.dim] as const] }];
      return [
        ...heading,
        ...values.map((value, offset) => ({ line: [formatLabel(offset), ...value], index })),
      ];
    });
    return this.pageStarts.map((start, page) =>
      rowsByField.slice(start, this.pageStarts.at(page + 1)).flat(),
    );
  }

  /**
   * Makes a row clickable. A click focuses the field, and presses it if it is a button. A click on the value also
   * steps the value: backwards on the left arrow, and otherwise forwards.
   */
  private addClickTargets(canvas: Canvas, row: Rect, index: number, labelWidth: number): void {
    const field = this.fields[index];
    const [label, value] = splitCols(row, labelWidth + 2);
    const createClickHandler = (direction?: 1 | -1) => (): void => {
      this.focus(index);
      if (!field.step && !field.editor) this.onEnter();
      else if (direction) this.runOrShowError(() => field.step?.(direction));
    };
    canvas.onClick(label, createClickHandler());
    canvas.onClick(value, createClickHandler(1));
    canvas.onClick(splitCols(value, 2)[0], createClickHandler(-1));
  }
}
