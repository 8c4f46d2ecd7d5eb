export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Rect extends Size {
  readonly x: number;
  readonly y: number;
}

/** At most `width` by `height`, in the middle of `area`. */
export function centred(area: Rect, width: number, height: number): Rect {
  const size = { width: Math.min(width, area.width), height: Math.min(height, area.height) };
  return {
    x: area.x + ((area.width - size.width) >> 1),
    y: area.y + ((area.height - size.height) >> 1),
    ...size,
  };
}

export function inset({ x, y, width, height }: Rect, cols: number, rows: number = 0): Rect {
  return { x: x + cols, y: y + rows, width: width - 2 * cols, height: height - 2 * rows };
}

/** The first `cols` columns and the rest. A negative count is the width of the rest. */
export function splitCols(area: Rect, cols: number): [left: Rect, right: Rect] {
  const width = cols < 0 ? area.width + cols : cols;
  return [
    { ...area, width },
    { ...area, x: area.x + width, width: area.width - width },
  ];
}

/** The first `rows` rows and the rest. A negative count is the height of the rest. */
export function splitRows(area: Rect, rows: number): [top: Rect, bottom: Rect] {
  const height = rows < 0 ? area.height + rows : rows;
  return [
    { ...area, height },
    { ...area, y: area.y + height, height: area.height - height },
  ];
}

/** One row of `area`. A negative index counts from the bottom. */
export function rowOf(area: Rect, index: number): Rect {
  return { ...area, y: area.y + (index < 0 ? area.height + index : index), height: 1 };
}

export function contains({ x, y, width, height }: Rect, col: number, row: number): boolean {
  return col >= x && col < x + width && row >= y && row < y + height;
}
