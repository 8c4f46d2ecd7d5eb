// The text that a trainer shows beside its board.

import { BOLD } from '../../../../terminal/style';
import { formatInteger } from '../../../../text/format';
import { type Line, wrapParagraph } from '../../../../ui/Canvas';
import type { AppContext } from '../../../../ui/View';
import type { Game } from '../../engine/Game';
import { getRuleSet } from '../../engine/rules';
import { colourSolution } from '../../solver/ui/solutionPicture';
import type { TargetPlacement } from '../../ui/BoardPicture';
import type { FigureRow } from '../../ui/figures';
import { formatKeySequence } from '../../ui/helpText';
import { getStepKeys } from '../exerciseGame';
import type { AttemptResult, Exercise } from '../Trainer';
import type { TrainingSession } from '../TrainingSession';

export function getScoreRows({
  progressStore: { progress, sessionProgress },
  topic,
  current,
}: TrainingSession): FigureRow[] {
  return [
    ['Streak', formatInteger(progress.streak)],
    ['Best streak', formatInteger(progress.bestStreak)],
    ['Solved', `${formatInteger(sessionProgress.solved)} of ${formatInteger(sessionProgress.tries)}`],
    ['Topic', topic ?? 'a mix'],
    ...(current?.exercise.figure ? [current.exercise.figure] : []),
  ];
}

/** Returns the text for an attempt. `outline` holds the board's targets, and `clearLines` names the last clear. */
export function getAttemptLines(
  context: AppContext,
  session: TrainingSession,
  { outline, clearLines }: { outline: readonly TargetPlacement[]; clearLines: readonly Line[] },
  width: number,
): Line[] {
  const { current, result, isThinking } = session;
  if (current?.exercise.answerPicture && result?.isSolved === false)
    return [
      ...getResultLines(context, result, width),
      '',
      ...getAnswerPictureLines(context, current.exercise),
    ];
  return [
    ...(current ? [...wrapParagraph(current.exercise.task, width), ''] : []),
    ...(result ? getResultLines(context, result, width) : clearLines),
    ...(current && !result ? getHoldLines(context, current.runner.model, outline) : []),
    ...(isThinking ? wrapParagraph('Thinking…', width, context.theme.dim) : []),
  ];
}

/** Returns the text for one step of the answer. `game` is the position before that step. */
export function getAnswerLines(
  context: AppContext,
  { answer }: Exercise,
  step: number,
  game: Game,
  width: number,
): Line[] {
  const { theme } = context;
  if (step === answer.length) return wrapParagraph('The end of the answer.', width, theme.heading);
  const heading = answer.length > 1 ? `Answer: ${step + 1} of ${answer.length}` : 'Answer';
  const keys = getStepKeys(game, answer[step]);
  return [
    [[heading, theme.heading]],
    ...(keys[0] === 'hold' ? [`Hold, and play the ${answer[step].kind}.`] : []),
    ...wrapParagraph(formatKeySequence(context, keys), width, theme.strong),
  ];
}

/** Returns the picture of an exercise's whole answer under its title, if it has one. */
export function getAnswerPictureLines({ theme }: AppContext, { answerPicture, rules }: Exercise): Line[] {
  if (!answerPicture) return [];
  return [
    [[answerPicture.title, theme.strong]],
    ...colourSolution(answerPicture.rows, getRuleSet(rules), theme),
  ];
}

function getHoldLines(
  { theme }: AppContext,
  { piece, canHold }: Game,
  outline: readonly TargetPlacement[],
): Line[] {
  const placeable = outline.filter(({ isEarly }) => !isEarly);
  const mustHold =
    piece && canHold && placeable.length > 0 && placeable.every(({ kind }) => kind !== piece.kind);
  return mustHold ? [[[`Hold the ${piece.kind}.`, theme.strong]]] : [];
}

function getResultLines(context: AppContext, { isSolved, text, keys }: AttemptResult, width: number): Line[] {
  const { theme } = context;
  return [
    [[isSolved ? 'SOLVED' : 'MISSED', (isSolved ? theme.gain : theme.loss) | BOLD]],
    ...wrapParagraph(text, width),
    ...(keys ? wrapParagraph(formatKeySequence(context, keys), width, theme.strong) : []),
  ];
}
