import { type Binding, bindKeys, type KeyDef } from '../../../../ui/bindings';
import type { Canvas, Line } from '../../../../ui/Canvas';
import type { Size } from '../../../../ui/Rect';
import { type AppContext, catchInputError, type View } from '../../../../ui/View';
import { getControlledBoard } from '../../controllers/ControllerGroup';
import { KeyboardController } from '../../controllers/KeyboardController';
import type { GameEvent } from '../../engine/events';
import type { Game } from '../../engine/Game';
import { MODERN_KEYS } from '../../keys';
import { HANDLING_SETTINGS, OUTLINES_SETTING } from '../../settings';
import { getPlayHelp } from '../../ui/helpText';
import { TRAINER_SCENE_WIDTH, TrainerScene } from '../../ui/TrainerScene';
import type { TrainerListing } from '../all';
import { Lesson } from '../Lesson';
import { EXERCISE_RULES, playAnswer } from '../play';
import type { Try } from '../Try';
import { ANSWER_KEYS, trainerKeys } from './keys';
import { topicDialog } from './topicDialog';
import { showReport, TopicForm } from './TopicForm';
import { answerWords, lessonWords, scoreOf } from './words';

const COUNTING =
  'Only your first try at an exercise counts. To look at the answer is to miss it, and so is to take a piece back, or to leave it after placing one.';

/** Any trainer: its exercise under the player's own keys, or its answer, step by step. */
export class TrainerView implements View {
  readonly keymapInUse = MODERN_KEYS;
  readonly wantsReleases = true;
  readonly minimumSize: Size = { width: TRAINER_SCENE_WIDTH, height: 23 };
  private readonly lesson: Lesson;
  private readonly scene: TrainerScene;
  /** Each try has its own keyboard, so that a key still held from the last does not move its first piece. */
  private seated: { readonly at: Try; readonly keyboard: KeyboardController } | undefined;
  private answer: { readonly step: number; readonly game: Game } | undefined;

  constructor(
    private readonly context: AppContext,
    private readonly listing: TrainerListing,
    topic?: string,
    /** On a topic that has just been added. It is shown once. */
    private report: readonly string[] = [],
  ) {
    const { clock, store, isSeeded } = context;
    const hear = (events: readonly GameEvent[]): void => this.hear(events);
    const warn = (text: string): void => context.notify(text, 'warning');
    const room = { clock, store, seed: context.newSeed(), isSeeded, hear, warn };
    this.scene = new TrainerScene(context);
    this.lesson = new Lesson(listing.name, listing.load(), room, topic);
    this.lesson.next();
  }

  onShow(): void {
    const { context, lesson, report } = this;
    this.report = [];
    lesson.resume();
    showReport(context, lesson.topic ?? '', report);
  }

  onHide(): void {
    this.seated?.keyboard.stop();
    this.lesson.pause();
  }

  onFocusLost(): void {
    this.seated?.keyboard.stop();
  }

  onClose(): void {
    this.lesson.close();
    this.scene.panel.messages.clear();
  }

  getHelp(): { title: string; text: string[] } {
    const [help, ...handling] = getPlayHelp(
      { ...EXERCISE_RULES, help: this.lesson.trainer.help },
      this.context,
    );
    return { title: this.listing.title, text: [help, COUNTING, ...handling] };
  }

  getBindings(): Binding[] {
    const { context, lesson, answer } = this;
    const { current, trainer } = lesson;
    const own = bindKeys(trainerKeys(MODERN_KEYS.getEffectiveKeys(context), this.moves), {
      next: () => this.play(() => lesson.next()),
      restart: !!current && (() => this.play(() => lesson.again())),
      undo: !!current?.locks.length && (() => lesson.undo()),
      hint: !!current && (() => this.showStep(answer ? answer.step + 1 : 0)),
      topic: () => context.open(topicDialog(context, lesson, (topic) => this.choose(topic))),
      outline: !!trainer.isOutlineOptional && (() => this.toggleOutline()),
    });
    if (!answer) return [...own, ...this.steering.map((one) => ({ ...one, hint: undefined }))];
    const stepping = bindKeys(ANSWER_KEYS, {
      backward: () => this.showStep(answer.step - 1),
      forward: () => this.showStep(answer.step + 1),
      back: () => this.play(() => lesson.again()),
    });
    return [...stepping, ...own.map((one) => (one.id === 'hint' ? { ...one, hint: undefined } : one))];
  }

  onPaste(text: string): void {
    const { context, lesson } = this;
    const { collection } = lesson.trainer;
    if (collection)
      context.open(new TopicForm(context, lesson, collection, (topic) => this.choose(topic), text));
  }

  draw(canvas: Canvas): void {
    const { context, lesson, answer, scene } = this;
    const { current } = lesson;
    const frame = { title: current?.exercise.title ?? this.listing.title, figureRows: scoreOf(lesson) };
    if (current && answer) {
      const { step, game } = answer;
      return scene.draw(canvas, {
        ...frame,
        game,
        outline: current.exercise.answer.slice(step, step + 1),
        focus: current.exercise.answer.at(step)?.kind,
        getMessageLines: (width) => answerWords(context, current.exercise, step, game, width),
      });
    }
    const isOutlined =
      !lesson.trainer.isOutlineOptional || lesson.isDecided || context.settings.get(OUTLINES_SETTING);
    const game = current?.runner.model;
    const outline = current && isOutlined ? current.outline : [];
    // Without the last line, which gives points.
    const feat = (width: number): Line[] =>
      game ? scene.panel.messages.getClearLines(game, width).slice(0, -1) : [];
    scene.draw(canvas, {
      ...frame,
      game,
      outline,
      isOver: lesson.isDecided,
      moveBindings: this.steering,
      focus: lesson.isDecided ? current?.locks.at(-1)?.kind : game?.piece?.kind,
      getMessageLines: (width) => lessonWords(context, lesson, { outline, feat: feat(width) }, width),
    });
  }

  update(): void {
    const game = this.lesson.current?.runner.model;
    if (game && !this.answer && !this.lesson.isDecided) this.scene.panel.updatePiece(game);
  }

  private get moves(): KeyDef[] {
    const { actions } = EXERCISE_RULES.rules;
    return MODERN_KEYS.getEffectiveKeys(this.context).filter(({ id }) =>
      actions.some((action) => action === id),
    );
  }

  private get steering(): Binding[] {
    return this.seated && !this.lesson.isDecided ? this.seated.keyboard.getBindings(this.moves) : [];
  }

  private hear(events: readonly GameEvent[]): void {
    const { context } = this;
    const { current } = this.lesson;
    const { messages } = this.scene.panel;
    if (current !== this.seated?.at) {
      messages.clear();
      this.seated = current && {
        at: current,
        keyboard: new KeyboardController(
          context,
          getControlledBoard(current.runner, 0),
          HANDLING_SETTINGS,
          false,
        ),
      };
    }
    for (const event of events) messages.onEvent(event);
    if (events.length > 0 && events.every(({ type }) => type === 'moved')) context.requestUpdate();
    else context.redraw();
  }

  private play(begin: () => void): void {
    this.answer = undefined;
    begin();
  }

  private showStep(wanted: number): void {
    if (!this.answer) this.lesson.concede();
    const exercise = this.lesson.current?.exercise;
    if (!exercise) return;
    const step = Math.max(0, Math.min(wanted, exercise.answer.length));
    this.answer = { step, game: playAnswer(exercise, step).game };
    this.context.redraw();
  }

  private choose(topic: string | undefined): void {
    this.play(() => this.lesson.choose(topic));
  }

  private toggleOutline(): void {
    const { settings } = this.context;
    catchInputError(this.context, () => settings.set(OUTLINES_SETTING, !settings.get(OUTLINES_SETTING)));
    this.context.redraw();
  }
}
