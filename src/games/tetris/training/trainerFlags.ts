import type { InitialView, Services } from '../../../command/Command';
import type { Flags } from '../../../command/Flags';
import { InputError } from '../../../core/errors';
import { formatList } from '../../../text/format';
import { toKeyword } from '../../../text/text';
import { getModeFlags } from '../modeFlags';
import { MODES } from '../modes';
import { findTrainer, TRAINERS } from './all';
import { findTopic } from './topics';
import type { Desk, Trainer } from './Trainer';

/** The trainer that `--mode` names, by its name or as the menu has it. */
export function readTraining(flags: Flags, { store, clock }: Services): InitialView | undefined {
  const names = [...MODES, ...TRAINERS].map(({ name }) => name);
  const titled = TRAINERS.find(({ title }) => toKeyword(title) === toKeyword(flags.getText('mode') ?? ''));
  const listing = titled ?? findTrainer(flags.getChoice('mode', names) ?? '');
  if (!listing && flags.has('topic'))
    throw new InputError(`Use --topic with --mode ${formatList(TRAINERS.map(({ name }) => name))}.`);
  if (!listing) return undefined;
  const trainer = listing.load();
  const own = trainer.collection ? ['board'] : [];
  const stray = ['race', ...MODES.flatMap(getModeFlags)].find(
    (name) => flags.has(name) && !own.includes(name),
  );
  if (stray) throw new InputError(`--${stray} is not for ${listing.name}, which deals its own exercises.`);

  const { topic, report } = readTopic(flags, trainer, { folder: store.folder, date: clock.date() });
  const { TrainerView } = require('./ui/TrainerView') as typeof import('./ui/TrainerView');
  return (context) => new TrainerView(context, listing, topic, report);
}

/** With `--board` it is a new one, which is kept. */
function readTopic(
  flags: Flags,
  trainer: Trainer,
  desk: Desk,
): { topic?: string; report?: readonly string[] } {
  const [wanted, source] = [flags.getText('topic'), flags.getText('board')];
  const { collection } = trainer;
  if (source !== undefined && collection) {
    if (wanted === undefined) throw new InputError('Name what --board adds, with --topic NAME.');
    const study = collection.study(source);
    return { topic: collection.add(desk, wanted, study), report: collection.report(study) };
  }
  return wanted === undefined ? {} : { topic: findTopic(wanted, trainer.topics(trainer.recall?.(desk))) };
}
