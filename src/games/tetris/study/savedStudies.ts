import { join } from 'node:path';
import * as v from 'valibot';
import { InputError } from '../../../core/errors';
import { JsonFile } from '../../../storage/JsonFile';
import { getTextWidth, stripControls } from '../../../text/text';
import { RULE_SET_IDS } from '../engine/rules';
import { MAX_CLEAR_LINES } from '../solver/space';
import { toTopicKey } from '../training/topics';
import type { Study } from './Study';

/** A name must fit over its board. */
const MAX_NAME_WIDTH = 18;

/** A study under its name. */
export interface SavedStudy extends Study {
  readonly name: string;
  /** The queues that were missed in the drill, and have not been solved since. */
  readonly missed: readonly string[];
}

const savedStudySchema = v.object({
  name: v.pipe(v.string(), v.nonEmpty()),
  board: v.pipe(
    v.array(v.pipe(v.string(), v.regex(/^(?=.*\.)[.#IOTSZJL]{10}$/))),
    v.maxLength(MAX_CLEAR_LINES),
  ),
  pattern: v.string(),
  lines: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_CLEAR_LINES))),
  rules: v.picklist(RULE_SET_IDS),
  hasHalfTurns: v.boolean(),
  missed: v.array(v.string()),
});

export function openStudiesFile(folder: string): JsonFile<{ studies: readonly SavedStudy[] }> {
  return new JsonFile<{ studies: readonly SavedStudy[] }>(join(folder, 'studies.json'), {
    format: 'lcr-tui studies',
    version: 1,
    schema: v.object({ studies: v.array(savedStudySchema) }),
    empty: { studies: [] },
  });
}

/** Returns a typed name in the form in which it is stored. Throws an `InputError` if it is empty or too long. */
export function parseStudyName(typed: string): string {
  const name = stripControls(typed).trim().replace(/\s+/g, ' ');
  if (toTopicKey(name) === '') throw new InputError('Give the board a name.');
  if (getTextWidth(name) > MAX_NAME_WIDTH)
    throw new InputError(`Keep the name to ${MAX_NAME_WIDTH} characters.`);
  return name;
}

/** Returns the study that is saved under a name. Letter case, spaces and hyphens do not matter. */
export function findSavedStudy(folder: string, name: string): SavedStudy | undefined {
  return openStudiesFile(folder)
    .read()
    .studies.find((saved) => hasName(saved, name));
}

/** Saves a study, in place of any that has the same name. */
export function saveStudy(folder: string, study: SavedStudy): void {
  openStudiesFile(folder).update(({ studies }) => {
    const index = studies.findIndex((saved) => hasName(saved, study.name));
    return { studies: index < 0 ? [...studies, study] : studies.with(index, study) };
  });
}

/** Stores the missed queues of a saved study. Does nothing if it has been deleted meanwhile. */
export function saveMissedQueues(folder: string, name: string, missed: readonly string[]): void {
  openStudiesFile(folder).update(({ studies }) => ({
    studies: studies.map((saved) => (hasName(saved, name) ? { ...saved, missed } : saved)),
  }));
}

export function deleteStudy(folder: string, name: string): void {
  openStudiesFile(folder).update(({ studies }) => ({
    studies: studies.filter((saved) => !hasName(saved, name)),
  }));
}

function hasName(saved: SavedStudy, name: string): boolean {
  return toTopicKey(saved.name) === toTopicKey(name);
}
