import { wrapIndex } from '../../core/numbers';
import { type Binding, bindKeys, defineKey, withoutRepeat, withoutTakenKeys } from '../../ui/bindings';
import { type Canvas, type Span, wrapParagraph } from '../../ui/Canvas';
import { centreRect, getRow, insetRect, type Rect, splitCols, splitRows } from '../../ui/Rect';
import type { Hue } from '../../ui/Theme';
import type { AppContext, View } from '../../ui/View';
import { drawTabBar } from '../../ui/widgets/bars';
import { ChoiceList } from '../../ui/widgets/ChoiceList';
import { ListPane } from '../../ui/widgets/ListPane';
import type { GameModule } from '../GameModule';
import { createMenuSections, type MenuSection } from './menuSections';

/** The colour and shape of each character of the logo. A `/` separates the rows of a shape. */
const LOGO_LETTERS: readonly (readonly [Hue, string])[] = [
  ['orange', '#../#../#../#../###'],
  ['yellow', '###/#../#../#../###'],
  ['green', '##./#.#/##./#.#/#.#'],
  ['gray', '../../##/../..'],
  ['purple', '###/.#./.#./.#./.#.'],
  ['blue', '#.#/#.#/#.#/#.#/###'],
  ['cyan', '#/#/#/#/#'],
];

const LOGO_ROWS = 5;

/** Draws the program's name in block letters. */
function drawLogo(canvas: Canvas, area: Rect): void {
  const { theme } = canvas;
  const block = theme.ascii ? '[]' : '██';
  const lines = Array.from({ length: LOGO_ROWS }, (_, row) =>
    LOGO_LETTERS.map(([hue, rows], index): Span => {
      const cells = rows.split('/')[row].replaceAll('.', '  ').replaceAll('#', block);
      return [index > 0 ? `  ${cells}` : cells, theme.getHueStyle(hue)];
    }),
  );
  canvas.writeLines(area, lines, 'centre');
}

const MENU_KEYS = [
  defineKey('tab', 'tab shift-tab', 'The next list, or the one before', 'lists'),
  defineKey('in', 'right l space', 'The same as Enter'),
  defineKey('out', 'left h escape', 'Back to the left side', 'back'),
  defineKey('discard', 'delete d', 'Delete this unfinished game', 'delete'),
];

const EMPTY_LIST = ChoiceList.of([]);
/**
 * The row where the pointer starts. It is below Continue, so that the same keys do the same thing with or without
 * unfinished games.
 */
const FIRST_GAME_ROW = 1;

/** The main menu: the sections on the left, and the list or description of the selected section on the right. */
export class MenuView implements View {
  private sections: MenuSection[] = [];
  private sectionList: ChoiceList = ChoiceList.of([]);
  private isInList: boolean = false;
  private panes: readonly [ListPane, ListPane] | undefined;

  constructor(
    private readonly context: AppContext,
    private readonly games: readonly GameModule[],
  ) {}

  /**
   * Rebuilds the sections, because games may have been left or finished since the menu was last shown. The focus does
   * not move.
   */
  onShow(): void {
    const previous = this.sections.at(this.sectionList.index);
    this.onClose();
    this.sections = createMenuSections(this.context, this.games, () => this.onShow());
    this.sectionList = ChoiceList.of(
      this.sections.map(({ title, isDisabled, run }) => ({
        label: title,
        isDisabled,
        run: () => this.enterSection(run),
      })),
    );
    const previousIndex = this.sections.findIndex(
      ({ title, isDisabled }) => title === previous?.title && !isDisabled,
    );
    this.sectionList.index = previousIndex >= 0 ? previousIndex : FIRST_GAME_ROW;
    const { list, title, discard } = this.section;
    this.isInList &&= title === previous?.title;
    if (list && this.isInList && !discard) list.index = previous?.list?.index ?? 0;
  }

  onSaveRecovered(): void {
    this.onShow();
  }

  onHide(): void {
    this.onClose();
  }

  onClose(): void {
    for (const { close } of this.sections) close?.();
  }

  getHelp(): { title: string; text: string[] } {
    const savingHelp =
      'Every game is saved as you play. Leave it, quit or close the terminal, and Continue brings it back.';
    const keysHelp = `The arrows, Enter and Esc reach everything${this.context.hasMouse ? ', and so does the mouse' : ''}. On any screen, ? lists its keys and its rules.`;
    return {
      title: 'lcr-tui',
      text: [...this.games.map(({ description }) => description), savingHelp, keysHelp],
    };
  }

  getBindings(): Binding[] {
    const { list, discard, tabs = [] } = this.section;
    const focusedList = (this.isInList && list) || this.sectionList;
    const menuBindings = bindKeys(MENU_KEYS, {
      tab: tabs.length > 0 && (({ name }) => this.openTab(this.tabIndex + (name === 'tab' ? 1 : -1))),
      in: () => focusedList.runSelected(),
      out: this.isInList && (() => void (this.isInList = false)),
      discard: this.isInList && !!discard && (() => discard(focusedList.index)),
    });
    return [
      ...withoutTakenKeys(menuBindings, focusedList.getBindings('open')),
      ...menuBindings,
      ...this.getShortcutBindings(),
    ];
  }

  draw(canvas: Canvas): void {
    const page = centreRect(canvas.area, 96, 27);
    const [top, panes] = splitRows(page, page.height >= 22 ? LOGO_ROWS + 2 : 0);
    if (top.height > 0) drawLogo(canvas, insetRect(top, 0, 1));
    const [menu, side] = splitCols(panes, 18);
    const [leftPane, rightPane] = (this.panes ??= [
      new ListPane(this.context.screen),
      new ListPane(this.context.screen),
    ]);
    leftPane.draw(canvas, menu, 'Menu', this.sectionList, {
      focus: this.isInList ? 'keepsPlace' : 'focused',
      margin: 1,
      rows: menu.height - 4,
    });
    this.drawSection(canvas, rightPane, side);
  }

  private getShortcutBindings(): Binding[] {
    const { context } = this;
    return this.games.flatMap((game) =>
      game.modes.flatMap(({ id, title, blurb, shortcutKey: name }) => {
        if (!name) return [];
        // The shortcut works everywhere, but its hint would be confusing under another game's list.
        const isUnderOtherGame = this.games.some(
          (other) => other !== game && other.title === this.section.title,
        );
        const def = withoutRepeat(
          defineKey(id, name, `${game.title}: ${blurb}`, isUnderOtherGame ? undefined : title.toLowerCase()),
        );
        return [{ ...def, press: () => context.open(game.loadScreens().createModeView(context, id)) }];
      }),
    );
  }

  private get tabIndex(): number {
    const { tabs = [], list } = this.section;
    return tabs.findLastIndex(({ firstIndex }) => firstIndex <= (list?.index ?? 0));
  }

  private openTab(index: number): void {
    const { tabs = [], list } = this.section;
    if (list) list.index = tabs[wrapIndex(index, tabs.length)].firstIndex;
    this.isInList = true;
  }

  private get section(): MenuSection {
    return this.sections[this.sectionList.index];
  }

  private enterSection(run: MenuSection['run']): void {
    this.isInList = !run;
    run?.();
  }

  private drawSection(canvas: Canvas, pane: ListPane, frame: Rect): void {
    const { title, list = EMPTY_LIST, description, tabs = [] } = this.section;
    const text = wrapParagraph(
      tabs.at(this.tabIndex)?.description ?? description,
      frame.width - 8,
      canvas.theme.dim,
    );
    const margin = tabs.length > 0 ? 3 : 1;
    const availableRows = frame.height - 2 - margin;
    const neededRows = list.count > 0 ? list.rangeLength + 1 : 0;
    const rows = neededRows + text.length > availableRows ? availableRows - 1 : neededRows;
    const rest = pane.draw(canvas, frame, title, list, {
      focus: this.isInList ? 'focused' : 'idle',
      margin,
      rows,
    });
    if (rows === neededRows) canvas.writeLines(insetRect(rest, 3), text);
    const titles = tabs.map((tab) => tab.title);
    drawTabBar(canvas, insetRect(getRow(frame, 2), 2), titles, this.tabIndex, (index) => this.openTab(index));
  }
}
