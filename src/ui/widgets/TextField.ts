import { clamp } from '../../core/numbers';
import type { Key } from '../../terminal/keys';
import { INVERSE } from '../../terminal/style';
import { getTextWidth, stripControls, toDrawable } from '../../text/text';
import type { Line, Span } from '../Canvas';
import type { Theme } from '../Theme';

const isWordChar = (char: string): boolean => !/[\s,;]/.test(char);

/** An editable text. The text starts selected: typing replaces it, while an arrow, Backspace or a comma edits it. */
export class TextField {
  private chars: string[];
  private caret: number;
  private isSelected: boolean = true;

  constructor(
    text: string,
    private readonly maxLength: number,
    private readonly placeholder: string = '',
  ) {
    this.chars = [...text];
    this.caret = this.chars.length;
  }

  get text(): string {
    return this.chars.join('');
  }

  /** Handles a key, and returns whether it was an editing key. */
  handleKey({ name, text }: Key): boolean {
    const { chars, caret } = this;
    if (text !== undefined) this.insert(text);
    else if (name === 'left' || name === 'right')
      this.caret = clamp(caret + (name === 'left' ? -1 : 1), 0, chars.length);
    else if (['alt-left', 'ctrl-left', 'alt-b'].includes(name)) this.caret = this.wordStart;
    else if (['alt-right', 'ctrl-right', 'alt-f'].includes(name)) this.caret = this.wordEnd;
    else if (['alt-backspace', 'ctrl-backspace', 'ctrl-w'].includes(name)) this.erase(this.wordStart, caret);
    else if (name === 'home' || name === 'ctrl-a') this.caret = 0;
    else if (name === 'end' || name === 'ctrl-e') this.caret = chars.length;
    else if (name === 'ctrl-u' || (name === 'delete' && this.isSelected)) this.erase(0, chars.length);
    else if (name === 'backspace') this.erase(Math.max(0, caret - 1), caret);
    else if (name === 'delete') this.erase(caret, caret + 1);
    else return false;
    this.isSelected = false;
    return true;
  }

  insert(text: string): void {
    if (this.isSelected && text !== ',') this.erase(0, this.chars.length);
    this.isSelected = false;
    const added = [...stripControls(text)].slice(0, this.maxLength - this.chars.length);
    this.chars = this.chars.toSpliced(this.caret, 0, ...added);
    this.caret += added.length;
  }

  /** Wraps the text, and returns at most `height` lines that include the caret. */
  getLines(width: number, height: number, theme: Theme, hasFocus: boolean): Line[] {
    if (this.chars.length === 0 && !hasFocus) return [[[this.placeholder, theme.dim]]];
    const isSelected = this.isSelected && this.chars.length > 0;
    const lines: Span[][] = [[]];
    let [usedWidth, caretLine] = [0, 0];
    for (const [index, char] of [...this.chars, ' '].map(toDrawable).entries()) {
      if (usedWidth + getTextWidth(char) > width) {
        lines.push([]);
        usedWidth = 0;
      }
      usedWidth += getTextWidth(char);
      if (index === this.caret) caretLine = lines.length - 1;
      const isHighlighted = hasFocus && (isSelected ? index < this.chars.length : index === this.caret);
      lines[lines.length - 1].push([
        char,
        !isHighlighted ? theme.plain : isSelected ? theme.selected : theme.plain | INVERSE,
      ]);
    }
    const top = Math.max(0, caretLine - height + 1);
    return lines.slice(top, top + height);
  }

  private get wordStart(): number {
    const before = this.chars.slice(0, this.caret).map(isWordChar);
    return before.includes(true) ? before.lastIndexOf(false, before.lastIndexOf(true)) + 1 : 0;
  }

  private get wordEnd(): number {
    const after = [...this.chars.slice(this.caret).map(isWordChar), false];
    return this.caret + after.indexOf(false, after.indexOf(true));
  }

  private erase(from: number, to: number): void {
    this.chars = this.chars.toSpliced(from, to - from);
    this.caret = from;
  }
}
