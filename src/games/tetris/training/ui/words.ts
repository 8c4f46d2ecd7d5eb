// What a trainer says beside its board.

import { BOLD } from '../../../../terminal/style';
import { formatInteger } from '../../../../text/format';
import { type Line, wrapParagraph } from '../../../../ui/Canvas';
import type { AppContext } from '../../../../ui/View';
import type { Game } from '../../engine/Game';
import type { TargetPlacement } from '../../ui/BoardPicture';
import type { FigureRow } from '../../ui/figures';
import { formatKeySequence } from '../../ui/helpText';
import type { Lesson } from '../Lesson';
import { keysFor } from '../play';
import type { Exercise, Verdict } from '../Trainer';

export function scoreOf({ logbook: { progress, sitting }, topic }: Lesson): FigureRow[] {
  return [
    ['Streak', formatInteger(progress.streak)],
    ['Best streak', formatInteger(progress.bestStreak)],
    ['Solved', `${formatInteger(sitting.solved)} of ${formatInteger(sitting.tries)}`],
    ['Topic', topic ?? 'a mix'],
  ];
}

/** `outline` is what the board shows of it, and `feat` names the latest clear. */
export function lessonWords(
  context: AppContext,
  lesson: Lesson,
  { outline, feat }: { outline: readonly TargetPlacement[]; feat: readonly Line[] },
  width: number,
): Line[] {
  const { current, verdict, isThinking } = lesson;
  return [
    ...(current ? [...wrapParagraph(current.exercise.task, width), ''] : []),
    ...(verdict ? verdictWords(context, verdict, width) : feat),
    ...(current && !verdict ? holdWords(context, current.runner.model, outline) : []),
    ...(isThinking ? wrapParagraph('Thinking…', width, context.theme.dim) : []),
  ];
}

/** `game` is the answer as far as `step`. */
export function answerWords(
  context: AppContext,
  { answer }: Exercise,
  step: number,
  game: Game,
  width: number,
): Line[] {
  const { theme } = context;
  if (step === answer.length) return wrapParagraph('The end of the answer.', width, theme.heading);
  const heading = answer.length > 1 ? `Answer: ${step + 1} of ${answer.length}` : 'Answer';
  const keys = keysFor(game, answer[step]);
  return [
    [[heading, theme.heading]],
    ...(keys[0] === 'hold' ? [`Hold, and play the ${answer[step].kind}.`] : []),
    ...wrapParagraph(formatKeySequence(context, keys), width, theme.strong),
  ];
}

function holdWords(
  { theme }: AppContext,
  { piece, canHold }: Game,
  outline: readonly TargetPlacement[],
): Line[] {
  const due = outline.filter(({ isEarly }) => !isEarly);
  const mustHold = piece && canHold && due.length > 0 && due.every(({ kind }) => kind !== piece.kind);
  return mustHold ? [[[`Hold the ${piece.kind}.`, theme.strong]]] : [];
}

function verdictWords(context: AppContext, { isSolved, text, keys }: Verdict, width: number): Line[] {
  const { theme } = context;
  return [
    [[isSolved ? 'SOLVED' : 'MISSED', (isSolved ? theme.gain : theme.loss) | BOLD]],
    ...wrapParagraph(text, width),
    ...(keys ? wrapParagraph(formatKeySequence(context, keys), width, theme.strong) : []),
  ];
}
