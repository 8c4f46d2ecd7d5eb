import { type Binding, bindKeys, type KeyDef } from '../../../../ui/bindings';
import type { Canvas, Line } from '../../../../ui/Canvas';
import type { Size } from '../../../../ui/Rect';
import { type AppContext, catchInputError, type View } from '../../../../ui/View';
import { getControlledBoard } from '../../controllers/ControllerGroup';
import { KeyboardController } from '../../controllers/KeyboardController';
import type { GameEvent } from '../../engine/events';
import type { Game } from '../../engine/Game';
import { getRuleSet } from '../../engine/rules';
import type { RuleSet } from '../../engine/rules/RuleSet';
import { MODERN_KEYS } from '../../keys';
import { RULES_SETTING } from '../../modes/options';
import { HANDLING_SETTINGS, OUTLINES_SETTING } from '../../settings';
import { getPlayHelp } from '../../ui/helpText';
import { TRAINER_SCENE_WIDTH, TrainerScene } from '../../ui/TrainerScene';
import type { TrainerListing } from '../all';
import type { AttemptRunner } from '../AttemptRunner';
import { playAnswer } from '../exerciseGame';
import { TrainingSession } from '../TrainingSession';
import { ANSWER_KEYS, getTrainerKeys } from './keys';
import { getAnswerLines, getAttemptLines, getScoreRows } from './messages';
import { AddTopicForm, createTopicDialog, showImportReport } from './topicViews';

const SCORING_HELP =
  'Only your first try at an exercise counts. To look at the answer is to miss it, and so is to take a piece back, or to leave it after placing one.';

/** The screen for every trainer. It lets the player attempt an exercise, or step through its answer. */
export class TrainerView implements View {
  readonly keymapInUse = MODERN_KEYS;
  readonly wantsReleases = true;
  readonly minimumSize: Size = { width: TRAINER_SCENE_WIDTH, height: 23 };
  private readonly session: TrainingSession;
  private readonly scene: TrainerScene;
  /**
   * The keyboard controller of the current attempt. Each attempt gets a new one, so that a key still held does not
   * move its first piece.
   */
  private input: { readonly attempt: AttemptRunner; readonly keyboard: KeyboardController } | undefined;
  private answer: { readonly step: number; readonly game: Game } | undefined;

  constructor(
    private readonly context: AppContext,
    private readonly listing: TrainerListing,
    topic?: string,
    /** The import report of a topic that has just been added. It is shown once. */
    private report: readonly string[] = [],
  ) {
    const { clock, store, isSeeded } = context;
    const onChange = (events: readonly GameEvent[]): void => this.onSessionChange(events);
    const warn = (text: string): void => context.notify(text, 'warning');
    const rules = context.settings.get(RULES_SETTING);
    const sessionContext = { clock, store, seed: context.newSeed(), rules, isSeeded, onChange, warn };
    this.scene = new TrainerScene(context);
    this.session = new TrainingSession(listing.name, listing.load(), sessionContext, topic);
    this.session.startNext();
  }

  onShow(): void {
    const { context, session, report } = this;
    this.report = [];
    session.resume();
    showImportReport(context, session.topic ?? '', report);
  }

  onHide(): void {
    this.input?.keyboard.stop();
    this.session.pause();
  }

  onFocusLost(): void {
    this.input?.keyboard.stop();
  }

  onClose(): void {
    this.session.close();
    this.scene.panel.messages.clear();
  }

  getHelp(): { title: string; text: string[] } {
    const [help, ...handling] = getPlayHelp(
      { rules: this.rules, help: this.session.trainer.help },
      this.context,
    );
    return { title: this.listing.title, text: [help, SCORING_HELP, ...handling] };
  }

  getBindings(): Binding[] {
    const { context, session, answer } = this;
    const { current, trainer } = session;
    const trainerBindings = bindKeys(
      getTrainerKeys(MODERN_KEYS.getEffectiveKeys(context), this.moveKeyDefs),
      {
        next: () => this.leaveAnswer(() => session.startNext()),
        restart: !!current && (() => this.leaveAnswer(() => session.restart())),
        undo: !!current?.locks.length && (() => session.undo()),
        hint: !!current && (() => this.showStep(answer ? answer.step + 1 : 0)),
        topic: () => context.open(createTopicDialog(context, session, (topic) => this.setTopic(topic))),
        outline: !!trainer.isOutlineOptional && (() => this.toggleOutline()),
      },
    );
    if (!answer)
      return [...trainerBindings, ...this.moveBindings.map((binding) => ({ ...binding, hint: undefined }))];
    const answerBindings = bindKeys(ANSWER_KEYS, {
      backward: () => this.showStep(answer.step - 1),
      forward: () => this.showStep(answer.step + 1),
      back: () => this.leaveAnswer(() => session.restart()),
    });
    return [
      ...answerBindings,
      ...trainerBindings.map((binding) =>
        binding.id === 'hint' ? { ...binding, hint: undefined } : binding,
      ),
    ];
  }

  onPaste(text: string): void {
    const { context, session } = this;
    const { customTopics } = session.trainer;
    if (customTopics)
      context.open(new AddTopicForm(context, session, customTopics, (topic) => this.setTopic(topic), text));
  }

  draw(canvas: Canvas): void {
    const { context, session, answer, scene } = this;
    const { current } = session;
    const common = {
      rules: this.rules,
      title: current?.exercise.title ?? this.listing.title,
      figureRows: getScoreRows(session),
    };
    if (current && answer) {
      const { step, game } = answer;
      return scene.draw(canvas, {
        ...common,
        game,
        outline: current.exercise.answer.slice(step, step + 1),
        focus: current.exercise.answer.at(step)?.kind,
        getMessageLines: (width) => getAnswerLines(context, current.exercise, step, game, width),
      });
    }
    const isOutlined =
      !session.trainer.isOutlineOptional || session.isDecided || context.settings.get(OUTLINES_SETTING);
    const game = current?.runner.model;
    const outline = current && isOutlined ? current.outline : [];
    // Drop the last line, which shows the points.
    const getClearLines = (width: number): Line[] =>
      game ? scene.panel.messages.getClearLines(game, width).slice(0, -1) : [];
    scene.draw(canvas, {
      ...common,
      game,
      outline,
      isOver: session.isDecided,
      moveBindings: this.moveBindings,
      focus: session.isDecided ? current?.locks.at(-1)?.kind : game?.piece?.kind,
      getMessageLines: (width) =>
        getAttemptLines(context, session, { outline, clearLines: getClearLines(width) }, width),
    });
  }

  update(): void {
    const game = this.session.current?.runner.model;
    if (game && !this.answer && !this.session.isDecided) this.scene.panel.updatePiece(game);
  }

  private get rules(): RuleSet {
    return this.session.current?.runner.model.rules ?? getRuleSet(this.context.settings.get(RULES_SETTING));
  }

  private get moveKeyDefs(): KeyDef[] {
    const { actions } = this.rules;
    return MODERN_KEYS.getEffectiveKeys(this.context).filter(({ id }) =>
      actions.some((action) => action === id),
    );
  }

  private get moveBindings(): Binding[] {
    return this.input && !this.session.isDecided ? this.input.keyboard.getBindings(this.moveKeyDefs) : [];
  }

  private onSessionChange(events: readonly GameEvent[]): void {
    const { context } = this;
    const { current } = this.session;
    const { messages } = this.scene.panel;
    if (current !== this.input?.attempt) {
      messages.clear();
      this.input = current && {
        attempt: current,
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

  private leaveAnswer(action: () => void): void {
    this.answer = undefined;
    action();
  }

  private showStep(requestedStep: number): void {
    if (!this.answer) this.session.concede();
    const exercise = this.session.current?.exercise;
    if (!exercise) return;
    const step = Math.max(0, Math.min(requestedStep, exercise.answer.length));
    this.answer = { step, game: playAnswer(exercise, step).game };
    this.context.redraw();
  }

  private setTopic(topic: string | undefined): void {
    this.leaveAnswer(() => this.session.setTopic(topic));
  }

  private toggleOutline(): void {
    const { settings } = this.context;
    catchInputError(this.context, () => settings.set(OUTLINES_SETTING, !settings.get(OUTLINES_SETTING)));
    this.context.redraw();
  }
}
