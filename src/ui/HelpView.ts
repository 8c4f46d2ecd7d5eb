import { fitToWidth, getMaxTextWidth } from '../text/text';
import { bind, type Binding, COMMON_KEYS, key, type KeyDef, withoutKeysOf } from './bindings';
import { type Canvas, type Line, paragraph } from './Canvas';
import { keyLabels } from './keyNames';
import { centred, inset } from './Rect';
import type { Theme } from './Theme';
import type { View, ViewContext } from './View';
import { Scroller } from './widgets/Scroller';

type Help = ReturnType<NonNullable<View['help']>>;

const KEYS = [key('close', 'enter', 'Close the help')];
const WIDEST = 100;

/** A screen's keys, from the same bindings that make them work, and what it has to say for itself. */
export class HelpView implements View {
  private readonly scroller: Scroller = new Scroller();
  private readonly keys: readonly KeyDef[];

  constructor(
    private readonly context: ViewContext,
    private readonly topic: Help | undefined,
    working: readonly Binding[],
  ) {
    const own = topic?.keys ?? working;
    this.keys = [...own, ...withoutKeysOf(own, COMMON_KEYS)];
  }

  bindings(): Binding[] {
    return [...this.scroller.bindings(), ...bind(KEYS, { close: () => this.context.back() })];
  }

  draw(canvas: Canvas): void {
    const width = Math.min(canvas.area.width, WIDEST);
    const text = (this.topic?.text ?? []).flatMap((one) => ['', ...paragraph(one, width - 4)]);
    const lines = [...this.keyLines(canvas.theme, width - 4), ...text];
    const inside = canvas.box(
      centred(canvas.area, width, lines.length + 4),
      this.topic ? `Help: ${this.topic.title}` : 'Help',
    );
    this.scroller.draw(canvas, inset(inside, 0, inside.height >= lines.length + 2 ? 1 : 0), lines);
  }

  /** In two columns where both fit whole. */
  private keyLines(theme: Theme, width: number): Line[] {
    const half = Math.ceil(this.keys.length / 2);
    const measure = (defs: readonly KeyDef[]): { defs: readonly KeyDef[]; keys: number; text: number } => ({
      defs,
      keys: getMaxTextWidth(defs.map((def) => keyLabels(def, theme.ascii))) + 2,
      text: getMaxTextWidth(defs.map(({ description }) => description)) + 3,
    });
    const pair = [measure(this.keys.slice(0, half)), measure(this.keys.slice(half))];
    const columns =
      pair.reduce((total, { keys, text }) => total + keys + text, -3) <= width ? pair : [measure(this.keys)];
    return columns[0].defs.map((_, row) =>
      columns.flatMap(({ defs, keys, text }, column) => {
        const def = defs.at(row);
        if (!def) return [];
        const description = column < columns.length - 1 ? fitToWidth(def.description, text) : def.description;
        return [[fitToWidth(keyLabels(def, theme.ascii), keys), theme.accent] as const, description];
      }),
    );
  }
}
