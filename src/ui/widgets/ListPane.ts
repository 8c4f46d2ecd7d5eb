import List from 'blessed/lib/widgets/list';
import type Screen from 'blessed/lib/widgets/screen';
import { type Canvas, type Line, toAnsiString } from '../Canvas';
import { insetRect, type Rect, splitRows } from '../Rect';
import type { ChoiceList, ListFocus } from './ChoiceList';

/** A bordered blessed list that shows a `ChoiceList`. It holds only the visible rows, so a long list is no slower. */
export class ListPane extends List {
  constructor(screen: Screen) {
    // Each row sets its own style, including the selected row.
    super({ screen, border: 'line', invertSelected: false });
  }

  /**
   * Draws the list in at most `rows` lines, starting `margin` lines below the border. Returns the area left below it.
   */
  draw(
    canvas: Canvas,
    frame: Rect,
    label: Line,
    choices: ChoiceList,
    layout: { focus: ListFocus; margin: number; rows: number },
  ): Rect {
    const { focus, margin, rows } = layout;
    const [area, rest] = splitRows(splitRows(insetRect(frame, 1, 1), margin)[1], rows);
    const { lines, selectedRow } = choices.layOutRows(area.height, canvas.theme, focus);
    this.padding.top = margin;
    canvas.showElement(this, frame, { label }, () => {
      this.setItems(lines.map((line) => toAnsiString(line, area.width - 1)));
      this.select(selectedRow);
    });
    choices.addClickTargets(canvas, area);
    return rest;
  }
}
