import { getMaxTextWidth, toDrawable, wrapText } from '../../../../text/text';
import { type Binding, bindKeys, defineKey, withoutRepeat } from '../../../../ui/bindings';
import type { Canvas } from '../../../../ui/Canvas';
import { centreRect, insetRect } from '../../../../ui/Rect';
import type { View, ViewContext } from '../../../../ui/View';
import { CopyView } from '../../../../ui/widgets/CopyView';
import { Scroller } from '../../../../ui/widgets/Scroller';

export const SUMMARY_KEY = defineKey('summary', 's', 'Show a summary to paste into a chat', 'summary');
const KEYS = [
  withoutRepeat(defineKey('copy', 'c', 'Copy the summary', 'copy')),
  defineKey('select', 's', 'Show it without a border, to select with the mouse', 'select by mouse'),
];
const TITLE = 'The evening, for your chat';
const MAX_WIDTH = 90;
const PADDING = 6;
const NO_BREAK_SPACE = '\u00a0';

/** Shows an evening's summary, which a key copies. Not every terminal allows that, so it can be selected too. */
export class SummaryView implements View {
  private readonly scroller: Scroller = new Scroller();

  constructor(
    private readonly context: ViewContext,
    private readonly summary: readonly string[],
  ) {}

  getBindings(): Binding[] {
    const { context, summary } = this;
    const copy = (): void => {
      context.copyToClipboard(summary.join('\n'));
      context.notify('Copied. If nothing pastes, press s and select it with the mouse.');
    };
    return [
      ...bindKeys(KEYS, { copy, select: () => context.open(new CopyView(TITLE, summary)) }),
      ...this.scroller.getBindings(),
    ];
  }

  draw(canvas: Canvas): void {
    const textWidth = getMaxTextWidth([TITLE, ...this.summary.map(toDrawable)]);
    const width = Math.min(textWidth + PADDING, MAX_WIDTH, canvas.area.width);
    const lines = this.summary.flatMap((text) => wrapSummaryLine(text, width - PADDING));
    const inside = canvas.drawBox(
      centreRect(canvas.area, width, lines.length + 4),
      TITLE,
      canvas.theme.accent,
    );
    this.scroller.draw(canvas, insetRect(centreRect(inside, inside.width, lines.length), 1), lines);
  }
}

/** Wraps a line of the summary, and keeps each entry of a list of nets, such as `Aunt May -$9.00`, on one row. */
function wrapSummaryLine(line: string, width: number): string[] {
  const joined = toDrawable(line).replace(/(?<=[:,] )[^:,]+ [+-]\S+( [^\s,]+(?=,|$))?/g, (entry) =>
    entry.replaceAll(' ', NO_BREAK_SPACE),
  );
  return wrapText(joined, width).map((row) => row.replaceAll(NO_BREAK_SPACE, ' '));
}
