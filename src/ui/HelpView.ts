import { fitToWidth, getMaxTextWidth } from '../text/text';
import { type Binding, bindKeys, COMMON_KEYS, defineKey, type KeyDef, withoutTakenKeys } from './bindings';
import { type Canvas, type Line, wrapParagraph } from './Canvas';
import { formatKeys } from './keyNames';
import { centreRect, insetRect } from './Rect';
import type { Theme } from './Theme';
import type { View, ViewContext } from './View';
import { Scroller } from './widgets/Scroller';

type HelpTopic = ReturnType<NonNullable<View['getHelp']>>;

const HELP_KEYS = [defineKey('close', 'enter', 'Close the help')];
const MAX_WIDTH = 100;

/** Shows a screen's help text and its keys. The keys are listed from the bindings that make them work. */
export class HelpView implements View {
  private readonly scroller: Scroller = new Scroller();
  private readonly keys: readonly KeyDef[];

  constructor(
    private readonly context: ViewContext,
    private readonly topic: HelpTopic | undefined,
    activeBindings: readonly Binding[],
  ) {
    const viewKeys = topic?.keys ?? activeBindings;
    this.keys = [...viewKeys, ...withoutTakenKeys(viewKeys, COMMON_KEYS)];
  }

  getBindings(): Binding[] {
    return [...this.scroller.getBindings(), ...bindKeys(HELP_KEYS, { close: () => this.context.back() })];
  }

  draw(canvas: Canvas): void {
    const width = Math.min(canvas.area.width, MAX_WIDTH);
    const text = (this.topic?.text ?? []).flatMap((section) => ['', ...wrapParagraph(section, width - 4)]);
    const lines = [...this.formatKeyLines(canvas.theme, width - 4), ...text];
    const inside = canvas.drawBox(
      centreRect(canvas.area, width, lines.length + 4),
      this.topic ? `Help: ${this.topic.title}` : 'Help',
    );
    this.scroller.draw(canvas, insetRect(inside, 0, inside.height >= lines.length + 2 ? 1 : 0), lines);
  }

  /** Formats the list of keys, in two columns if both fit without truncation. */
  private formatKeyLines(theme: Theme, width: number): Line[] {
    const half = Math.ceil(this.keys.length / 2);
    const measure = (defs: readonly KeyDef[]): { defs: readonly KeyDef[]; keys: number; text: number } => ({
      defs,
      keys: getMaxTextWidth(defs.map((def) => formatKeys(def, theme.ascii))) + 2,
      text: getMaxTextWidth(defs.map(({ description }) => description)) + 3,
    });
    const twoColumns = [measure(this.keys.slice(0, half)), measure(this.keys.slice(half))];
    const columns =
      twoColumns.reduce((total, { keys, text }) => total + keys + text, -3) <= width
        ? twoColumns
        : [measure(this.keys)];
    return columns[0].defs.map((_, row) =>
      columns.flatMap(({ defs, keys, text }, column) => {
        const def = defs.at(row);
        if (!def) return [];
        const description = column < columns.length - 1 ? fitToWidth(def.description, text) : def.description;
        return [[fitToWidth(formatKeys(def, theme.ascii), keys), theme.accent] as const, description];
      }),
    );
  }
}
