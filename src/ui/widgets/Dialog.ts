import { getMaxTextWidth } from '../../text/text';
import type { Binding } from '../bindings';
import { type Canvas, wrapParagraph } from '../Canvas';
import { centreRect, insetRect, type Rect, splitRows } from '../Rect';
import type { View, ViewContext } from '../View';
import { type Choice, ChoiceList, formatChoiceLabel } from './ChoiceList';
import { Scroller } from './Scroller';

const MAX_WIDTH = 72;
/** From this width on, a screen has room for whole panes beside a dialog. */
const WIDE_SCREEN_WIDTH = 120;

/**
 * Shows a message or a question over the current screen. Choosing an item closes the dialog, and Esc closes it
 * without a choice.
 */
export class Dialog implements View {
  isOverlay: boolean = true;
  /** Called if the dialog closes without a choice. */
  onDismissed: (() => void) | undefined;
  /** Bindings of the screen beneath that also work in the dialog. Each closes the dialog first. */
  shortcuts: readonly Binding[] = [];
  private readonly choices: ChoiceList;
  private readonly scroller: Scroller = new Scroller();

  constructor(
    private readonly context: ViewContext,
    private readonly title: string,
    private readonly text: readonly string[],
    private readonly items: readonly Choice[] = [{ label: 'OK', run: () => undefined }],
  ) {
    const closeBeforeRunning = (item: Choice): Choice => ({
      ...item,
      run: () => {
        this.onDismissed = undefined;
        context.back();
        item.run();
      },
    });
    this.choices = ChoiceList.of(items.map(closeBeforeRunning));
  }

  get selectedIndex(): number {
    return this.choices.index;
  }

  onClose(): void {
    this.onDismissed?.();
  }

  getBindings(): Binding[] {
    const shortcuts = this.shortcuts.map((binding): Binding => ({
      ...binding,
      press: (key) => {
        this.context.back();
        binding.press(key);
      },
    }));
    const scrollBindings = this.items.length > 1 ? [] : this.scroller.getBindings();
    return [...scrollBindings, ...this.choices.getBindings('select'), ...shortcuts];
  }

  draw(canvas: Canvas): void {
    const contentWidth = Math.max(
      24,
      getMaxTextWidth([
        this.title,
        ...this.text,
        ...this.items.map((item) => `  ${formatChoiceLabel(item)}`),
      ]),
    );
    const width = Math.min(contentWidth + 6, MAX_WIDTH, canvas.area.width);
    const lines = this.text.flatMap((text) => [
      ...text.split('\n').flatMap((line) => wrapParagraph(line, width - 6)),
      '',
    ]);
    const frame = centreRect(canvas.area, width, lines.length + this.items.length + 4);
    canvas.clear(getBackdrop(canvas.area, frame));
    const inside = insetRect(canvas.drawBox(frame, this.title, canvas.theme.accent), 0, 1);
    // A long list scrolls, and leaves the message up to half of the rows.
    const minMessageHeight = Math.min(lines.length, Math.floor(inside.height / 2));
    const [message, list] = splitRows(inside, Math.max(minMessageHeight, inside.height - this.items.length));
    this.scroller.draw(canvas, insetRect(message, 1), lines);
    this.choices.draw(canvas, list);
  }
}

/**
 * Returns the area to clear behind a dialog. On a narrow screen that is the full width, since only fragments of the
 * screen beneath would show beside the dialog.
 */
function getBackdrop(screen: Rect, frame: Rect): Rect {
  const width = screen.width < WIDE_SCREEN_WIDTH ? screen.width : frame.width + 2;
  return { ...centreRect(screen, width, frame.height), y: frame.y };
}
