import type { Canvas, Span } from '../../ui/Canvas';
import type { Rect } from '../../ui/Rect';
import type { Hue } from '../../ui/Theme';

const LETTERS: readonly (readonly [Hue, string])[] = [
  ['orange', '#../#../#../#../###'],
  ['yellow', '###/#../#../#../###'],
  ['green', '##./#.#/##./#.#/#.#'],
  ['gray', '../../##/../..'],
  ['purple', '###/.#./.#./.#./.#.'],
  ['blue', '#.#/#.#/#.#/#.#/###'],
  ['cyan', '#/#/#/#/#'],
];

export const LOGO_ROWS = 5;

/** The program's name, built of blocks. */
export function drawLogo(canvas: Canvas, area: Rect): void {
  const { theme } = canvas;
  const block = theme.ascii ? '[]' : '██';
  const lines = Array.from({ length: LOGO_ROWS }, (_, row) =>
    LETTERS.map(([hue, rows], index): Span => {
      const cells = rows.split('/')[row].replaceAll('.', '  ').replaceAll('#', block);
      return [index > 0 ? `  ${cells}` : cells, theme.hue(hue)];
    }),
  );
  canvas.writeLines(area, lines, 'centre');
}
