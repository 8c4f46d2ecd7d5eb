import { InputError } from '../../core/errors';
import { wrapIndex } from '../../core/numbers';
import type { Key } from '../../terminal/keys';
import { fitToWidth, getMaxTextWidth } from '../../text/text';
import { bind, type Binding, key, once } from '../bindings';
import { type Canvas, type Line, paragraph, type Span, spansOf } from '../Canvas';
import { centred, inset, type Rect, rowOf, splitCols, splitRows } from '../Rect';
import type { Theme } from '../Theme';
import type { View } from '../View';
import { drawScrollMarks, scrolledTo } from './Choices';
import type { Field } from './fields';

const KEYS = [
  key('up', 'up shift-tab', 'The row above', 'choose'),
  key('down', 'down tab', 'The row below', 'choose'),
  key('less', 'left', 'The value before', 'change'),
  key('more', 'right', 'The next value', 'change'),
  once(key('enter', 'enter', 'Go ahead')),
];
/** Only for the footer and help: `capture` takes the digits. */
const DIGITS = key('digits', '0-9', 'Type the number', 'type');
const WIDTH = 76;
const HELP_ROWS = 3;
const EDITOR_ROWS = 4;

export interface FormSpec {
  readonly title: string;
  readonly fields: readonly Field[];
  /** Adds a button, which Enter presses from any row. An InputError from it is shown, and the form stays. */
  readonly submit?: { readonly label: string; readonly run: () => void };
}

/** A screen of rows to change with the arrows, the mouse or by typing. */
export class Form implements View {
  protected index: number = 0;
  private readonly fields: readonly Field[];
  private top: number = 0;
  private error: string | undefined;

  constructor(private readonly spec: FormSpec) {
    this.fields = spec.submit
      ? [...spec.fields, { label: `[ ${spec.submit.label} ]`, heading: '' }]
      : spec.fields;
  }

  get isTyping(): boolean {
    return this.field.editor !== undefined;
  }

  bindings(): Binding[] {
    const { field, spec } = this;
    const move = (rows: number) => (): void => {
      field.digits?.finish();
      this.index = wrapIndex(this.index + rows, this.fields.length);
    };
    const step = (direction: 1 | -1): false | (() => void) =>
      !!field.step && (() => this.attempt(() => field.step?.(direction)));
    const verb = field.run ? 'open' : spec.submit?.label.toLowerCase();
    const bound = bind(KEYS, {
      up: move(-1),
      down: move(1),
      less: step(-1),
      more: step(1),
      enter: () => this.enter(),
    });
    const typing = bind([DIGITS], { digits: !!field.digits && (() => undefined) });
    return [...bound.map((one) => (one.id === 'enter' ? { ...one, hint: verb } : one)), ...typing];
  }

  capture(pressed: Key): boolean {
    const { editor, digits } = this.field;
    const refusal = this.error;
    this.error = undefined;
    if (!digits) return editor?.press(pressed) ?? false;
    if (this.attempt(() => digits.press(pressed)) ?? true) return true;
    if (!digits.finish()) return false;
    // The row goes back to its old value now, so the reason must still be there to read.
    this.error = refusal;
    // Enter only ends a number, where it would otherwise step it or start with one that was refused.
    return pressed.name === 'enter' && (refusal !== undefined || !this.spec.submit);
  }

  /** A pasted column becomes a list with commas. */
  paste(text: string): void {
    this.field.editor?.insert(text.trim().replace(/,?\s*[\r\n\t]\s*/g, ', '));
    this.error = undefined;
    this.attempt(() => this.field.digits?.type(text.trim()));
  }

  draw(canvas: Canvas): void {
    const { theme, area } = canvas;
    const labelWidth = getMaxTextWidth(this.fields.map(({ label }) => label)) + 3;
    const rows = this.rows(theme, labelWidth, Math.min(WIDTH, area.width) - labelWidth - 7);
    const roomy = rows.length + HELP_ROWS + 4 <= area.height ? 1 : 0;
    const inside = canvas.box(centred(area, WIDTH, rows.length + HELP_ROWS + 3 + roomy), this.spec.title);
    const [list, foot] = splitRows(splitRows(inside, roomy)[1], -HELP_ROWS - 1);
    // Once for the row above, so that a heading comes into view with its first row.
    const first = rows.findIndex(({ index }) => index === this.index);
    for (const row of [first - 1, rows.findLastIndex(({ index }) => index === this.index)]) {
      this.top = scrolledTo(row, this.top, list.height, rows.length);
    }
    rows.slice(this.top, this.top + list.height).forEach(({ line, index }, at) => {
      canvas.write(rowOf(list, at), line);
      if (index !== undefined) this.answerClicks(canvas, rowOf(list, at), index, labelWidth);
    });
    drawScrollMarks(canvas, list, this.top, rows.length);
    const note = inset(splitRows(foot, 1)[1], 2);
    canvas.writeLines(
      note,
      paragraph(this.error ?? this.field.help?.() ?? '', note.width, this.error ? theme.loss : theme.dim),
    );
  }

  /** Undefined if the action was refused, which the form then says. */
  protected attempt<T>(action: () => T): T | undefined {
    try {
      return action();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.error = error.message;
      return undefined;
    }
  }

  private get field(): Field {
    return this.fields[this.index];
  }

  private enter(): void {
    const { field, spec } = this;
    this.attempt(() => (field.run ? field.run() : spec.submit ? spec.submit.run() : field.step?.(1)));
  }

  private rows(theme: Theme, labelWidth: number, valueWidth: number): { line: Line; index?: number }[] {
    return this.fields.flatMap((field, index) => {
      const hasFocus = index === this.index;
      const style = hasFocus ? theme.heading : theme.plain;
      const arrows = (arrow: string): Span => [field.step && hasFocus ? arrow : '  ', theme.accent];
      const values = field.editor
        ?.lines(valueWidth, EDITOR_ROWS, theme, hasFocus)
        .map((line) => ['  ', ...spansOf(line)]) ?? [
        [arrows('◂ '), [field.value?.() ?? '', hasFocus ? theme.strong : theme.plain] as const, arrows(' ▸')],
      ];
      const label = (at: number): Span => [
        fitToWidth(at > 0 ? '' : `${hasFocus ? ' ▸ ' : '   '}${field.label}`, labelWidth + 2),
        style,
      ];
      const heading =
        field.heading === undefined ? [] : [{ line: [[` ${field.heading}`, theme.dim] as const] }];
      return [...heading, ...values.map((value, at) => ({ line: [label(at), ...value], index }))];
    });
  }

  /** A click gives a row the focus. On a value it also steps it, back on the left arrow; on a button it presses it. */
  private answerClicks(canvas: Canvas, row: Rect, index: number, labelWidth: number): void {
    const field = this.fields[index];
    const [label, value] = splitCols(row, labelWidth + 2);
    const click = (direction?: 1 | -1) => (): void => {
      this.field.digits?.finish();
      this.index = index;
      if (!field.step && !field.editor) this.enter();
      else if (direction) this.attempt(() => field.step?.(direction));
    };
    canvas.onClick(label, click());
    canvas.onClick(value, click(1));
    canvas.onClick(splitCols(value, 2)[0], click(-1));
  }
}
