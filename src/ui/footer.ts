import { getTextWidth } from '../text/text';
import { type Binding, COMMON_KEYS } from './bindings';
import { type Canvas, lineWidth, type Span } from './Canvas';
import { keyLabel } from './keyNames';
import { centred, rowOf, splitCols } from './Rect';
import type { Theme } from './Theme';

interface Hint {
  readonly binding: Binding;
  readonly word: string;
  keys: string;
}

const GAP = 2;
const ALWAYS_SHOWN: readonly string[] = [COMMON_KEYS[0].id, COMMON_KEYS[1].id];

/** The keys that work now, as many as fit beside any `alert`. A click on one presses it. */
export function drawFooter(canvas: Canvas, bindings: readonly Binding[], alert: string): void {
  const { theme } = canvas;
  const [corner, whole] = splitCols(rowOf(canvas.whole, -1), alert.length);
  canvas.write(corner, [[alert, theme.warning]]);
  const hints = hintsOf(bindings, theme.ascii);
  const widthOfHint = ({ keys, word }: Hint): number => getTextWidth(`${keys} ${word}`);
  const total = (gap: number): number => hints.reduce((width, hint) => width + widthOfHint(hint) + gap, -gap);
  // In ASCII the arrows have names, which are cut short before any key is left out.
  if (total(GAP) > whole.width - 2)
    for (const hint of hints) hint.keys = hint.keys.replace('Left/Right', '<->');
  while (total(GAP) > whole.width - 2) {
    const last = hints.findLastIndex(({ binding }) => !ALWAYS_SHOWN.includes(binding.id));
    hints.splice(last, 1);
    if (hints.length === 0) return;
  }
  const gap = total(GAP + 1) <= whole.width - 2 ? GAP + 1 : GAP;
  let { x } = centred(whole, total(gap), 1);
  for (const hint of hints) {
    const area = { ...whole, x, width: widthOfHint(hint) };
    canvas.write(area, spansOfHint(hint, theme));
    canvas.onClick(area, () => hint.binding.press({ name: hint.binding.keys[0] }));
    x += area.width + gap;
  }
}

/** Keys for which the footer has no room, written as it would write them, in lines of at most `width`. */
export function hintLines(bindings: readonly Binding[], width: number, theme: Theme): Span[][] {
  const lines: Span[][] = [];
  for (const hint of hintsOf(bindings, theme.ascii)) {
    const spans = spansOfHint(hint, theme);
    const last = lines.at(-1);
    if (last && lineWidth(last) + GAP + lineWidth(spans) <= width) last.push(' '.repeat(GAP), ...spans);
    else lines.push(spans);
  }
  return lines;
}

function spansOfHint({ keys, word }: Hint, theme: Theme): Span[] {
  return [[keys, theme.accent], ' ', [word, theme.dim]];
}

function hintsOf(bindings: readonly Binding[], ascii: boolean): Hint[] {
  const hints: Hint[] = [];
  for (const binding of bindings) {
    if (!binding.hint) continue;
    const label = keyLabel(binding.keys[0], ascii);
    const last = hints.at(-1);
    if (last?.word !== binding.hint) hints.push({ binding, word: binding.hint, keys: label });
    else last.keys += /^[←→↑↓]+$/.test(last.keys + label) ? label : ascii ? `/${label}` : ` ${label}`;
  }
  return hints;
}
