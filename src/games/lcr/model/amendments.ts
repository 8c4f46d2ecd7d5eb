// Two ways to change a roll that was typed wrong, and keep the ones after it.

import type { Face } from './Die';
import { afterRoll, refit, type Step, stepsOf } from './refit';
import type { State } from './StateStack';
import type { LcrSetup } from './table';
import type { Timeline } from './Timeline';

/** Gives the roll made from `line[index]` other faces. */
export function editRoll(table: LcrSetup, timeline: Timeline, index: number, faces: readonly Face[]): void {
  const { line, present } = timeline;
  const later = [...stepsOf(line.slice(index + 1)), ...(present.spare ?? [])];
  // The dice go on from where they were, so an edit cannot bring known rolls round again.
  timeline.rewrite([...line.slice(0, index + 1), ...replayed(table, line[index], faces, later, present)]);
}

/** Rolls in place of the next roll that was undone, or that no longer fitted. Redo brings back those after it. */
export function retypeRoll(table: LcrSetup, timeline: Timeline, faces: readonly Face[]): void {
  const { present, ahead } = timeline;
  const steps = [...stepsOf([present, ...ahead]), ...((ahead.at(-1) ?? present).spare ?? [])];
  const isReplaced = steps.length > 0 && 'faces' in steps[0] && steps[0].roller === present.seat;
  const chance = { random: present.random, rolls: present.rolls + 1 };
  const [rolled, ...rest] = replayed(table, present, faces, steps.slice(Number(isReplaced)), chance);
  timeline.push(rolled);
  timeline.ahead = rest;
  timeline.passEmptyTurns('redo');
}

function replayed(
  table: LcrSetup,
  before: State,
  faces: readonly Face[],
  later: readonly Step[],
  { random, rolls }: Pick<State, 'random' | 'rolls'>,
): State[] {
  const rolled = afterRoll(table, before, faces);
  const { line, spare } = refit(table, rolled, later);
  return [rolled, ...line].map((standing, index) => ({
    ...standing,
    random,
    rolls,
    ...(index === line.length && spare.length > 0 && { spare }),
  }));
}
