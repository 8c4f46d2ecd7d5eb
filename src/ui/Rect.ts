/** A size in terminal cells. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A rectangle of terminal cells. `x` and `y` are its top left corner, counted from 0. */
export interface Rect extends Size {
  readonly x: number;
  readonly y: number;
}

/** Returns a rectangle of at most `width` by `height` in the middle of `area`. */
export function centreRect(area: Rect, width: number, height: number): Rect {
  const size = { width: Math.min(width, area.width), height: Math.min(height, area.height) };
  return {
    x: area.x + ((area.width - size.width) >> 1),
    y: area.y + ((area.height - size.height) >> 1),
    ...size,
  };
}

/** Shrinks a rectangle by `cols` on the left and on the right, and by `rows` at the top and at the bottom. */
export function insetRect({ x, y, width, height }: Rect, cols: number, rows: number = 0): Rect {
  return { x: x + cols, y: y + rows, width: width - 2 * cols, height: height - 2 * rows };
}

/** Splits `area` into its first `cols` columns and the rest. A negative count gives the width of the right part. */
export function splitCols(area: Rect, cols: number): [left: Rect, right: Rect] {
  const width = cols < 0 ? area.width + cols : cols;
  return [
    { ...area, width },
    { ...area, x: area.x + width, width: area.width - width },
  ];
}

/** Splits `area` into its first `rows` rows and the rest. A negative count gives the height of the bottom part. */
export function splitRows(area: Rect, rows: number): [top: Rect, bottom: Rect] {
  const height = rows < 0 ? area.height + rows : rows;
  return [
    { ...area, height },
    { ...area, y: area.y + height, height: area.height - height },
  ];
}

/** Returns one row of `area`. A negative index counts from the bottom. */
export function getRow(area: Rect, index: number): Rect {
  return { ...area, y: area.y + (index < 0 ? area.height + index : index), height: 1 };
}

export function containsPoint({ x, y, width, height }: Rect, col: number, row: number): boolean {
  return col >= x && col < x + width && row >= y && row < y + height;
}
