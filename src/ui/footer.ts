import { getTextWidth } from '../text/text';
import { type Binding, COMMON_KEYS } from './bindings';
import { type Canvas, getLineWidth, type Span } from './Canvas';
import { formatKey } from './keyNames';
import { centreRect, getRow, splitCols } from './Rect';
import type { Theme } from './Theme';

/** An entry of the footer: one or more keys, and a word for what they do. */
interface FooterHint {
  readonly binding: Binding;
  readonly word: string;
  keys: string;
}

const GAP = 2;
const ALWAYS_SHOWN: readonly string[] = [COMMON_KEYS[0].id, COMMON_KEYS[1].id];

/** Draws the footer: the `alert`, if any, and as many key hints as fit. Clicking a hint presses its key. */
export function drawFooter(canvas: Canvas, bindings: readonly Binding[], alert: string): void {
  const { theme } = canvas;
  const [alertArea, hintArea] = splitCols(getRow(canvas.fullArea, -1), alert.length);
  canvas.write(alertArea, [[alert, theme.warning]]);
  const hints = groupHints(bindings, theme.ascii);
  const getHintWidth = ({ keys, word }: FooterHint): number => getTextWidth(`${keys} ${word}`);
  const getTotalWidth = (gap: number): number =>
    hints.reduce((width, hint) => width + getHintWidth(hint) + gap, -gap);
  // In ASCII mode the arrows are spelled out, so shorten their names before dropping any hint.
  if (getTotalWidth(GAP) > hintArea.width - 2)
    for (const hint of hints) hint.keys = hint.keys.replace('Left/Right', '<->').replace('Up/Down', '^v');
  while (getTotalWidth(GAP) > hintArea.width - 2) {
    const last = hints.findLastIndex(({ binding }) => !ALWAYS_SHOWN.includes(binding.id));
    hints.splice(last, 1);
    if (hints.length === 0) return;
  }
  const gap = getTotalWidth(GAP + 1) <= hintArea.width - 2 ? GAP + 1 : GAP;
  let { x } = centreRect(hintArea, getTotalWidth(gap), 1);
  for (const hint of hints) {
    const area = { ...hintArea, x, width: getHintWidth(hint) };
    canvas.write(area, formatHint(hint, theme));
    canvas.onClick(area, () => hint.binding.press({ name: hint.binding.keys[0] }));
    x += area.width + gap;
  }
}

/**
 * Formats key hints in the footer's style, in lines of at most `width`. Views use it for keys that do not fit in the
 * footer.
 */
export function formatHintLines(bindings: readonly Binding[], width: number, theme: Theme): Span[][] {
  const lines: Span[][] = [];
  for (const hint of groupHints(bindings, theme.ascii)) {
    const spans = formatHint(hint, theme);
    const last = lines.at(-1);
    if (last && getLineWidth(last) + GAP + getLineWidth(spans) <= width) last.push(' '.repeat(GAP), ...spans);
    else lines.push(spans);
  }
  return lines;
}

function formatHint({ keys, word }: FooterHint, theme: Theme): Span[] {
  return [[keys, theme.accent], ' ', [word, theme.dim]];
}

/** Returns the hints for the bindings. Adjacent bindings with the same word share a hint. */
function groupHints(bindings: readonly Binding[], ascii: boolean): FooterHint[] {
  const hints: FooterHint[] = [];
  for (const binding of bindings) {
    if (!binding.hint) continue;
    const label = formatKey(binding.keys[0], ascii);
    const last = hints.at(-1);
    if (last?.word !== binding.hint) hints.push({ binding, word: binding.hint, keys: label });
    else last.keys += /^[←→↑↓]+$/.test(last.keys + label) ? label : ascii ? `/${label}` : ` ${label}`;
  }
  return hints;
}
