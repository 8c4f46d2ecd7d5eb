// Plays what followed a roll again, once that roll has been changed.

import { InputError } from '../../../core/errors';
import { corrected } from './corrections';
import { type Face, MOST_DICE } from './Die';
import { victimsOf } from './houseRules';
import type { LcrSetup } from './table';
import type { Correction, Standing } from './Turn';
import { TurnInPlay } from './TurnInPlay';

/** Something that happened at the table. An empty turn is none. */
export type Step =
  { readonly roller: number; readonly faces: readonly Face[] } | { readonly take: number } | Correction;

/** What led from each standing to the next. */
export function stepsOf(line: readonly Standing[]): Step[] {
  return line.slice(1).flatMap(({ turn }, index): Step[] => {
    const before = line[index];
    if (turn?.correction) return [turn.correction];
    if (!turn?.faces.length) return [];
    if (before.wilds === 0) return [{ roller: turn.seat, faces: turn.faces }];
    return [{ take: Number(turn.transfers[before.turn?.transfers.length ?? 0].from) }];
  });
}

export function afterRoll(table: LcrSetup, before: Standing, faces: readonly Face[]): Standing {
  const play = new TurnInPlay(table, before);
  play.roll(faces);
  return play.finish();
}

/** The standings after `start`, as far as the steps still fit, and the steps from the first that does not. */
export function refit(
  table: LcrSetup,
  start: Standing,
  steps: readonly Step[],
): { line: Standing[]; spare: Step[] } {
  const line: Standing[] = [];
  let done = 0;
  while (done < steps.length) {
    const [now, step] = [line.at(-1) ?? start, steps[done]];
    if ('take' in step && now.wilds === 0) done++;
    else if ('faces' in step && !now.outcome && now.wilds === 0 && now.chips[now.seat] === 0) {
      // A player who turns out to have had no chips had no roll either.
      if (step.roller === now.seat) done++;
      line.push(afterRoll(table, now, []));
    } else {
      const next = afterStep(table, now, step);
      if (!next) break;
      line.push(next);
      done++;
    }
  }
  return { line, spare: steps.slice(done) };
}

/** Returns the table after `step`, or undefined if the step does not fit. */
export function afterStep(table: LcrSetup, now: Standing, step: Step): Standing | undefined {
  if ('take' in step) {
    if (!victimsOf(now.chips, now.seat).includes(step.take)) return undefined;
    const play = new TurnInPlay(table, now);
    play.take(step.take);
    return play.finish();
  }
  if (now.wilds > 0) return undefined;
  if ('faces' in step) {
    const fits =
      !now.outcome &&
      step.roller === now.seat &&
      step.faces.length === Math.min(MOST_DICE, now.chips[now.seat]);
    return fits ? afterRoll(table, now, step.faces) : undefined;
  }
  try {
    return corrected(table, now, step);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
