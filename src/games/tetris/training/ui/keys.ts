import { defineKey, type KeyDef, withoutRepeat, withoutTakenKeys } from '../../../../ui/bindings';
import type { PlayKey } from '../../keys';

export const TRAINER_KEYS = [
  withoutRepeat(defineKey('next', 'n enter', 'The next exercise', 'next')),
  withoutRepeat(defineKey('restart', 'r', 'Try this one again', 'again')),
  defineKey('undo', 'u', 'Take the last piece back', 'undo'),
  defineKey('hint', 'h', 'Show the answer, and then its next step', 'answer'),
  withoutRepeat(defineKey('topic', 't tab', 'Choose what to practise', 'topic')),
  withoutRepeat(defineKey('outline', 'o f2', 'Turn the outline off or on (Openers)', 'outline')),
];
export type TrainerKey = (typeof TRAINER_KEYS)[number]['id'];

export const ANSWER_KEYS = [
  defineKey('backward', 'left', 'In the answer: a step back', 'step'),
  defineKey('forward', 'right space', 'In the answer: a step on', 'step'),
  defineKey('back', 'escape', 'In the answer: back to the exercise', 'back'),
];

/** Restart, undo and hint are on the player's keys for them, and the rest give way to any key that moves a piece. */
export function trainerKeys(own: readonly KeyDef<PlayKey>[], moves: readonly KeyDef[]): KeyDef<TrainerKey>[] {
  const shared = own.filter(({ id }) => TRAINER_KEYS.some((def) => def.id === id));
  return TRAINER_KEYS.flatMap((def) => {
    const keys = shared.find(({ id }) => id === def.id)?.keys;
    return keys ? [{ ...def, keys }] : withoutTakenKeys([...moves, ...shared], [def]);
  });
}
