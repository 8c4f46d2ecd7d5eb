import { getMaxTextWidth } from '../../text/text';
import type { Binding } from '../bindings';
import { type Canvas, paragraph } from '../Canvas';
import { centred, inset, splitRows } from '../Rect';
import type { View, ViewContext } from '../View';
import { type Choice, Choices, labelOf } from './Choices';
import { Scroller } from './Scroller';

const WIDEST = 72;

/** A message or a question over the present screen. Choosing closes it, and Esc closes it without a choice. */
export class Dialog implements View {
  isOverlay: boolean = true;
  /** Hears if it closes without a choice. */
  onDismissed: (() => void) | undefined;
  /** Keys of the screen beneath that work here too. Each closes the dialog first. */
  shortcuts: readonly Binding[] = [];
  private readonly choices: Choices;
  private readonly scroller: Scroller = new Scroller();

  constructor(
    private readonly context: ViewContext,
    private readonly title: string,
    private readonly text: readonly string[],
    private readonly items: readonly Choice[] = [{ label: 'OK', run: () => undefined }],
  ) {
    const closing = (item: Choice): Choice => ({
      ...item,
      run: () => {
        this.onDismissed = undefined;
        context.back();
        item.run();
      },
    });
    this.choices = Choices.of(items.map(closing));
  }

  onClose(): void {
    this.onDismissed?.();
  }

  bindings(): Binding[] {
    const shortcuts = this.shortcuts.map((binding): Binding => ({
      ...binding,
      press: (key) => {
        this.context.back();
        binding.press(key);
      },
    }));
    const scrolling = this.items.length > 1 ? [] : this.scroller.bindings();
    return [...scrolling, ...this.choices.bindings('select'), ...shortcuts];
  }

  draw(canvas: Canvas): void {
    const wanted = Math.max(
      24,
      getMaxTextWidth([this.title, ...this.text, ...this.items.map((item) => `  ${labelOf(item)}`)]),
    );
    const width = Math.min(wanted + 6, WIDEST, canvas.area.width);
    const lines = this.text.flatMap((text) => [
      ...text.split('\n').flatMap((line) => paragraph(line, width - 6)),
      '',
    ]);
    const frame = centred(canvas.area, width, lines.length + this.items.length + 4);
    // From edge to edge, so that no stray letters show beside it.
    canvas.clear({ ...canvas.area, y: frame.y, height: frame.height });
    const inside = inset(canvas.box(frame, this.title, canvas.theme.accent), 0, 1);
    const [message, list] = splitRows(inside, Math.max(0, inside.height - this.items.length));
    this.scroller.draw(canvas, inset(message, 1), lines);
    this.choices.draw(canvas, list);
  }
}
