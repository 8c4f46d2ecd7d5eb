import { clamp, wrapIndex } from '../../../../core/numbers';
import { formatInteger } from '../../../../text/format';
import { type Binding, bindKeys } from '../../../../ui/bindings';
import type { Canvas } from '../../../../ui/Canvas';
import type { Size } from '../../../../ui/Rect';
import type { AppContext, View } from '../../../../ui/View';
import { listMembers } from '../../solver/solutions/bitSet';
import { playAnswer } from '../../training/exerciseGame';
import type { Exercise } from '../../training/Trainer';
import { getAnswerLines, getAnswerPictureLines } from '../../training/ui/messages';
import { TRAINER_SCENE_WIDTH, TrainerScene } from '../../ui/TrainerScene';
import { createSolutionExercise, type SolutionSet } from '../drill';
import { SOLUTION_KEYS } from './keys';

const HELP =
  'The order of the pieces and the use of hold depend on the queue. Up and Down go through the queues that can play this solution.';

/** Steps through one solution, with any of the queues that can play it. */
export class SolutionView implements View {
  readonly minimumSize: Size = { width: TRAINER_SCENE_WIDTH, height: 23 };
  private readonly scene: TrainerScene;
  /** The positions of the solution's queues among all the queues. */
  private readonly positions: readonly number[];
  private queueIndex: number = 0;
  private step: number = 0;
  private exercise: Exercise;

  constructor(
    private readonly context: AppContext,
    private readonly set: SolutionSet,
    private readonly index: number,
  ) {
    this.scene = new TrainerScene(context);
    this.positions = listMembers(set.solutions[index].queues);
    this.exercise = createSolutionExercise(set, index, this.positions[0]);
  }

  getHelp(): { title: string; text: string[] } {
    return { title: 'A solution', text: [HELP] };
  }

  getBindings(): Binding[] {
    const move = (steps: number) => (): void =>
      void (this.step = clamp(this.step + steps, 0, this.exercise.answer.length));
    const hasSeveral = this.positions.length > 1;
    return bindKeys(SOLUTION_KEYS, {
      backward: move(-1),
      forward: move(1),
      previousQueue: hasSeveral && (() => this.changeQueue(-1)),
      nextQueue: hasSeveral && (() => this.changeQueue(1)),
    });
  }

  draw(canvas: Canvas): void {
    const { context, exercise, step } = this;
    const { game } = playAnswer(exercise, step);
    this.scene.draw(canvas, {
      game,
      rules: game.rules,
      title: exercise.title,
      outline: exercise.answer.slice(step, step + 1),
      focus: exercise.answer.at(step)?.kind,
      figureRows: [
        ['Queue', exercise.queue.join('')],
        ['', `${formatInteger(this.queueIndex + 1)} of ${formatInteger(this.positions.length)}`],
      ],
      getMessageLines: (width) => [
        ...getAnswerPictureLines(context, exercise),
        '',
        ...getAnswerLines(context, exercise, step, game, width),
      ],
    });
  }

  private changeQueue(offset: number): void {
    this.queueIndex = wrapIndex(this.queueIndex + offset, this.positions.length);
    this.exercise = createSolutionExercise(this.set, this.index, this.positions[this.queueIndex]);
    this.step = 0;
  }
}
