import { wrapIndex } from '../../core/numbers';
import { type Binding, bindKeys, defineKey, withoutRepeat, withoutTakenKeys } from '../../ui/bindings';
import { type Canvas, wrapParagraph } from '../../ui/Canvas';
import { centreRect, getRow, insetRect, type Rect, splitCols, splitRows } from '../../ui/Rect';
import type { AppContext, View } from '../../ui/View';
import { drawTabBar } from '../../ui/widgets/bars';
import { ChoiceList } from '../../ui/widgets/ChoiceList';
import { ListPane } from '../../ui/widgets/ListPane';
import type { GameEntry } from '../GameEntry';
import { drawLogo, LOGO_ROWS } from './logo';
import { menuSections } from './menuSections';
import type { Section } from './Section';

const KEYS = [
  defineKey('tab', 'tab shift-tab', 'The next list, or the one before', 'lists'),
  defineKey('in', 'right l space', 'The same as Enter'),
  defineKey('out', 'left h escape', 'Back to the left side', 'back'),
  defineKey('discard', 'delete d', 'Delete this unfinished game', 'delete'),
];

const NO_CHOICES = ChoiceList.of([]);
/** The pointer starts here, under Continue, so that the same keys do the same with or without unfinished games. */
const FIRST_GAME_ROW = 1;

export class MenuView implements View {
  private sections: Section[] = [];
  private left: ChoiceList = ChoiceList.of([]);
  private isInList: boolean = false;
  private panes: readonly [ListPane, ListPane] | undefined;

  constructor(
    private readonly context: AppContext,
    private readonly games: readonly GameEntry[],
  ) {}

  /** Games may have been left or finished meanwhile. The focus stays where it was. */
  onShow(): void {
    const before = this.sections.at(this.left.index);
    this.onClose();
    this.sections = menuSections(this.context, this.games, () => this.onShow());
    this.left = ChoiceList.of(
      this.sections.map(({ title, isDisabled, run }) => ({
        label: title,
        isDisabled,
        run: () => this.enter(run),
      })),
    );
    const kept = this.sections.findIndex(({ title, isDisabled }) => title === before?.title && !isDisabled);
    this.left.index = kept >= 0 ? kept : FIRST_GAME_ROW;
    const { list, title, discard } = this.section;
    this.isInList &&= title === before?.title;
    if (list && this.isInList && !discard) list.index = before?.list?.index ?? 0;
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
    const saving =
      'Every game is saved as you play. Leave it, quit or close the terminal, and Continue brings it back.';
    const keys = `The arrows, Enter and Esc reach everything${this.context.hasMouse ? ', and so does the mouse' : ''}. On any screen, ? lists its keys and its rules.`;
    return { title: 'lcr-tui', text: [...this.games.map(({ about }) => about), saving, keys] };
  }

  getBindings(): Binding[] {
    const { list, discard, tabs = [] } = this.section;
    const focus = (this.isInList && list) || this.left;
    const own = bindKeys(KEYS, {
      tab: tabs.length > 0 && (({ name }) => this.openTab(this.tab + (name === 'tab' ? 1 : -1))),
      in: () => focus.runSelected(),
      out: this.isInList && (() => void (this.isInList = false)),
      discard: this.isInList && !!discard && (() => discard(focus.index)),
    });
    return [
      ...withoutTakenKeys(own, focus.getBindings(this.isInList ? 'play' : 'open')),
      ...own,
      ...this.shortcuts(),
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
    leftPane.draw(canvas, menu, 'Menu', this.left, {
      focus: this.isInList ? 'keepsPlace' : 'focused',
      margin: 1,
      rows: menu.height - 4,
    });
    this.drawSection(canvas, rightPane, side);
  }

  private shortcuts(): Binding[] {
    const { context } = this;
    return this.games.flatMap((game) =>
      game.modes.flatMap(({ id, title, blurb, key: name }) => {
        if (!name) return [];
        // It works everywhere, but under another game's list its word would puzzle.
        const isElsewhere = this.games.some((other) => other !== game && other.title === this.section.title);
        const def = withoutRepeat(
          defineKey(id, name, `${game.title}: ${blurb}`, isElsewhere ? undefined : title.toLowerCase()),
        );
        return [{ ...def, press: () => context.open(game.screens().start(context, id)) }];
      }),
    );
  }

  private get tab(): number {
    const { tabs = [], list } = this.section;
    return tabs.findLastIndex(({ from }) => from <= (list?.index ?? 0));
  }

  private openTab(index: number): void {
    const { tabs = [], list } = this.section;
    if (list) list.index = tabs[wrapIndex(index, tabs.length)].from;
    this.isInList = true;
  }

  private get section(): Section {
    return this.sections[this.left.index];
  }

  private enter(run: Section['run']): void {
    this.isInList = !run;
    run?.();
  }

  private drawSection(canvas: Canvas, pane: ListPane, frame: Rect): void {
    const { title, list = NO_CHOICES, about, tabs = [] } = this.section;
    const text = wrapParagraph(tabs.at(this.tab)?.about ?? about, frame.width - 8, canvas.theme.dim);
    const margin = tabs.length > 0 ? 3 : 1;
    const room = frame.height - 2 - margin;
    const wanted = list.count > 0 ? list.rangeLength + 1 : 0;
    const rows = wanted + text.length > room ? room - 1 : wanted;
    const rest = pane.draw(canvas, frame, title, list, {
      focus: this.isInList ? 'focused' : 'idle',
      margin,
      rows,
    });
    if (rows === wanted) canvas.writeLines(insetRect(rest, 3), text);
    const titles = tabs.map((tab) => tab.title);
    drawTabBar(canvas, insetRect(getRow(frame, 2), 2), titles, this.tab, (index) => this.openTab(index));
  }
}
