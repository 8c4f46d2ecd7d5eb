import { type Binding, bindKeys } from '../../../../ui/bindings';
import { type Canvas, type Line, wrapParagraph } from '../../../../ui/Canvas';
import { formatHintLines } from '../../../../ui/footer';
import { insetRect } from '../../../../ui/Rect';
import { type AppContext, catchInputError, type View } from '../../../../ui/View';
import { CopyView } from '../../../../ui/widgets/CopyView';
import type { Solution } from '../../solver/solutions/findSolutions';
import { writeSolutionsLink } from '../../solver/solutions/solutionFumens';
import { PERFECT_CLEAR_LISTING } from '../../training/all';
import { TrainerView } from '../../training/ui/TrainerView';
import { createDrillTrainer, type SolutionSet } from '../drill';
import { OpenStudy } from '../OpenStudy';
import type { Study } from '../Study';
import { StudySearch } from '../StudySearch';
import { AnswerPane, drawMessage } from './AnswerPane';
import { DrawingView } from './DrawingView';
import { STUDY_BOARD_KEYS, STUDY_KEYS } from './keys';
import { SolutionView } from './SolutionView';
import { createSaveForm, QuestionForm, showSavedStudies } from './studyForms';
import { STUDY_SIZE, StudyScene } from './StudyScene';

/** A longer link would take too long to write, and could not be copied from one screen. */
const MAX_LINKED_SOLUTIONS = 200;
const WELCOME_MESSAGE =
  'Paste a fumen or a picture of a board, draw a board, or open a saved one.\n\nYou then see how often it can be cleared, which queues fail, and the fewest solutions to learn.';
const HELP = [
  'Paste a fumen, a picture of a board or a pattern at any time. The chance is the share of the queues that can clear the board, with hold.',
  'The minimal set is the fewest solutions that cover every solvable queue. Each solution shows the share and the number of the queues that can play it. Every second piece of a kind is in lower case.',
];

/** The screen for studying the perfect clears of a board. */
export class StudyView implements View {
  readonly minimumSize = STUDY_SIZE;
  private readonly open: OpenStudy;
  private readonly search: StudySearch;
  private readonly scene: StudyScene;
  private readonly answerPane: AnswerPane;

  constructor(
    private readonly context: AppContext,
    study: Study,
  ) {
    this.open = new OpenStudy(study, context.store.folder, () => this.startSearch());
    this.search = new StudySearch(() => context.redraw());
    this.scene = new StudyScene(context);
    this.answerPane = new AnswerPane(this.search, () => this.showSolution());
    this.startSearch();
  }

  onClose(): void {
    this.search.cancel();
  }

  getHelp(): { title: string; text: string[]; keys: Binding[] } {
    const notes = this.open.pasted?.notes ?? [];
    const text = [...(notes.length > 0 ? [`This board: ${notes.join(' ')}`] : []), ...HELP];
    return { title: 'Study a board', text, keys: this.getBindings() };
  }

  getBindings(): Binding[] {
    const { search, answerPane } = this;
    const studyBindings = bindKeys(STUDY_KEYS, {
      open: answerPane.solutions.length > 0 && (() => this.showSolution()),
      nextTab: !!search.question && (() => answerPane.switchTab(1)),
      previousTab: !!search.question && (() => answerPane.switchTab(-1)),
      drill: !!search.answer.minimal?.solutions.length && (() => this.startDrill()),
      search: search.isCancelled && (() => this.startSearch()),
      back: !!search.progress && (() => search.cancel()),
    });
    // While the footer has room, it shows the keys that get a study started.
    const boardBindings = this.boardBindings.map((binding) =>
      search.question ? { ...binding, hint: undefined } : binding,
    );
    return [...answerPane.getBindings(), ...studyBindings, ...boardBindings];
  }

  onPaste(text: string): void {
    catchInputError(this.context, () => this.open.paste(text));
  }

  draw(canvas: Canvas): void {
    const { scene, search } = this;
    const { study } = this.open;
    const { below, beside } = scene.drawBoard(canvas, this.title, study);
    const rest = insetRect(scene.drawFigures(canvas, below, study, search), 1);
    canvas.onClick(canvas.area, (x, y) => scene.board.findCellAt(x, y) && this.startDrawing());
    const keys = search.question ? formatHintLines(this.boardBindings, rest.width, canvas.theme) : [];
    canvas.writeLines(rest, [...keys, ...this.getNoteLines(rest.width)]);
    if (this.isBlank) drawMessage(canvas, canvas.drawBox(beside, 'Study a perfect clear'), WELCOME_MESSAGE);
    else this.answerPane.draw(canvas, beside);
  }

  private get isBlank(): boolean {
    const { board, pattern, lines } = this.open.study;
    return board.length === 0 && pattern === '' && !lines;
  }

  private get title(): string {
    const { name, isSaved, pasted } = this.open;
    if (name) return isSaved ? name : `${name}*`;
    return pasted && pasted.pages.count > 1 ? `Page ${pasted.page} of ${pasted.pages.count}` : 'Board';
  }

  private get boardBindings(): Binding[] {
    const { context, open } = this;
    const turnPage = (step: 1 | -1): false | (() => void) =>
      (open.pasted?.pages.count ?? 0) > 1 && (() => catchInputError(context, () => open.turnPage(step)));
    return bindKeys(STUDY_BOARD_KEYS, {
      draw: () => this.startDrawing(),
      pattern: () => context.open(new QuestionForm(context, open)),
      save: !this.isBlank && (() => context.open(createSaveForm(context, open))),
      saved: () => showSavedStudies(context, open),
      link: this.answerPane.solutions.length > 0 && (() => this.showLink()),
      earlier: turnPage(-1),
      later: turnPage(1),
    });
  }

  private getNoteLines(width: number): Line[] {
    return (this.open.pasted?.notes ?? []).flatMap((note) =>
      wrapParagraph(note, width, this.context.theme.dim),
    );
  }

  private startSearch(): void {
    this.answerPane.reset();
    if (this.isBlank) this.search.reset();
    else this.search.start(this.open.study);
  }

  private startDrawing(): void {
    const { context, open } = this;
    const onDone = (board: readonly string[]): void => open.change({ board });
    context.open(new DrawingView(context, open.study, onDone, (text) => this.onPaste(text)));
  }

  private createSet(solutions: readonly Solution[] = []): SolutionSet | undefined {
    const { question, answer } = this.search;
    const { name = 'Perfect clear', study } = this.open;
    if (!question || !answer.list) return undefined;
    return {
      title: name,
      rules: study.rules,
      problem: question.problem,
      queues: answer.list.queues,
      solutions,
    };
  }

  private showSolution(): void {
    const { context, answerPane } = this;
    const set = this.createSet(answerPane.solutions);
    if (set) context.open(new SolutionView(context, set, answerPane.selectedIndex));
  }

  private startDrill(): void {
    const { context } = this;
    const set = this.createSet(this.search.answer.minimal?.solutions);
    if (!set) return;
    const trainer = createDrillTrainer(set, this.open.missedQueues);
    context.open(new TrainerView(context, { ...PERFECT_CLEAR_LISTING, load: () => trainer }));
  }

  private showLink(): void {
    const { solutions } = this.answerPane;
    const set = this.createSet(solutions.slice(0, MAX_LINKED_SOLUTIONS));
    if (!set) return;
    const which = solutions.length > MAX_LINKED_SOLUTIONS ? `The first ${MAX_LINKED_SOLUTIONS}` : 'These';
    const link = writeSolutionsLink(set.problem, set.solutions, set.queues.length);
    this.context.open(new CopyView(`${which} solutions as a fumen link. Select it to copy it.`, [link]));
  }
}
