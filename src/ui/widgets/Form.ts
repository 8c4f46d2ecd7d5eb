import { InputError } from '../../core/errors';
import { wrapIndex } from '../../core/numbers';
import type { Key } from '../../terminal/keys';
import { fitToWidth, getMaxTextWidth } from '../../text/text';
import { type Binding, bindKeys, defineKey, withoutRepeat } from '../bindings';
import { type Canvas, type Line, type Span, toSpans, wrapParagraph } from '../Canvas';
import { centreRect, getRow, insetRect, type Rect, splitCols, splitRows } from '../Rect';
import type { Theme } from '../Theme';
import type { View } from '../View';
import type { FormField } from './FormField';
import { drawScrollMarks, scrollIntoView } from './Scroller';

const FORM_KEYS = [
  defineKey('up', 'up shift-tab', 'The row above', 'choose'),
  defineKey('down', 'down tab', 'The row below', 'choose'),
  defineKey('less', 'left', 'The value before', 'change'),
  defineKey('more', 'right', 'The next value', 'change'),
  withoutRepeat(defineKey('enter', 'enter', 'Go ahead')),
];
/** The digit keys, declared only for the footer and help. `interceptKey` handles them. */
const DIGIT_KEYS = defineKey('digits', '0-9', 'Type the number', 'type');
const WIDTH = 76;
const HELP_ROWS = 3;
const EDITOR_ROWS = 4;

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
  private top: number = 0;
  private error: string | undefined;

  constructor(private readonly spec: FormSpec) {
    this.fields = spec.submit
      ? [...spec.fields, { label: `[ ${spec.submit.label} ]`, heading: '' }]
      : spec.fields;
    if (spec.firstFocus) this.index = spec.fields.indexOf(spec.firstFocus);
  }

  get isTyping(): boolean {
    return this.focusedField.editor !== undefined;
  }

  getBindings(): Binding[] {
    const { focusedField, spec } = this;
    const move = (rows: number) => (): void => {
      focusedField.numberInput?.finish();
      this.index = wrapIndex(this.index + rows, this.fields.length);
    };
    const step = (direction: 1 | -1): false | (() => void) =>
      !!focusedField.step && (() => this.runOrShowError(() => focusedField.step?.(direction)));
    const verb = focusedField.run ? 'open' : spec.submit?.label.toLowerCase();
    const bindings = bindKeys(FORM_KEYS, {
      up: move(-1),
      down: move(1),
      less: step(-1),
      more: step(1),
      enter: () => this.onEnter(),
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
    const rows = this.layOutRows(theme, labelWidth, Math.min(WIDTH, area.width) - labelWidth - 7);
    const topMargin = rows.length + HELP_ROWS + 4 <= area.height ? 1 : 0;
    const inside = canvas.drawBox(
      centreRect(area, WIDTH, rows.length + HELP_ROWS + 3 + topMargin),
      this.spec.title,
    );
    const [list, helpArea] = splitRows(splitRows(inside, topMargin)[1], -HELP_ROWS - 1);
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
    const helpTextArea = insetRect(splitRows(helpArea, 1)[1], 2);
    canvas.writeLines(
      helpTextArea,
      wrapParagraph(
        this.error ?? this.focusedField.getHelp?.() ?? '',
        helpTextArea.width,
        this.error ? theme.loss : theme.dim,
      ),
    );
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

  private onEnter(): void {
    const { focusedField, spec } = this;
    this.runOrShowError(() =>
      focusedField.run ? focusedField.run() : spec.submit ? spec.submit.run() : focusedField.step?.(1),
    );
  }

  private layOutRows(theme: Theme, labelWidth: number, valueWidth: number): { line: Line; index?: number }[] {
    return this.fields.flatMap((field, index) => {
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
  }

  /**
   * Makes a row clickable. A click focuses the field, and presses it if it is a button. A click on the value also
   * steps the value: backwards on the left arrow, and otherwise forwards.
   */
  private addClickTargets(canvas: Canvas, row: Rect, index: number, labelWidth: number): void {
    const field = this.fields[index];
    const [label, value] = splitCols(row, labelWidth + 2);
    const createClickHandler = (direction?: 1 | -1) => (): void => {
      this.focusedField.numberInput?.finish();
      this.index = index;
      if (!field.step && !field.editor) this.onEnter();
      else if (direction) this.runOrShowError(() => field.step?.(direction));
    };
    canvas.onClick(label, createClickHandler());
    canvas.onClick(value, createClickHandler(1));
    canvas.onClick(splitCols(value, 2)[0], createClickHandler(-1));
  }
}
