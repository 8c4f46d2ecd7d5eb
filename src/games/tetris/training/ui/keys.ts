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

/**
 * Returns the trainer's keys. Restart, undo and hint use the player's bindings, and the others lose any key that the
 * player already uses.
 */
export function getTrainerKeys(
  playerKeys: readonly KeyDef<PlayKey>[],
  moveKeys: readonly KeyDef[],
): KeyDef<TrainerKey>[] {
  const shared = playerKeys.filter(({ id }) => TRAINER_KEYS.some((def) => def.id === id));
  return TRAINER_KEYS.flatMap((def) => {
    const keys = shared.find(({ id }) => id === def.id)?.keys;
    return keys ? [{ ...def, keys }] : withoutTakenKeys([...moveKeys, ...shared], [def]);
  });
}
