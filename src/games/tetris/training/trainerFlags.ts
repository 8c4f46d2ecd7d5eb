import type { InitialView, Services } from '../../../command/Command';
import type { Flags } from '../../../command/Flags';
import { InputError } from '../../../core/errors';
import { formatList } from '../../../text/format';
import { toKeyword } from '../../../text/text';
import { MENU_EXTRAS } from '../menuExtras';
import { getModeFlags } from '../modeFlags';
import { MODES } from '../modes';
import { findTrainer, TRAINERS } from './all';
import { findTopic } from './topics';
import type { Trainer, TrainerContext } from './Trainer';

/** Returns the view of the trainer that `--mode` selects by name or menu title, if it selects a trainer. */
export function readTrainerFlags(flags: Flags, { store, clock }: Services): InitialView | undefined {
  const names = [...MODES, ...TRAINERS, MENU_EXTRAS.lab].map(({ name }) => name);
  const listingByTitle = TRAINERS.find(
    ({ title }) => toKeyword(title) === toKeyword(flags.getText('mode') ?? ''),
  );
  const listing = listingByTitle ?? findTrainer(flags.getChoice('mode', names) ?? '');
  if (!listing && flags.has('topic'))
    throw new InputError(`Use --topic with --mode ${formatList(TRAINERS.map(({ name }) => name))}.`);
  if (!listing) return undefined;
  const trainer = listing.load();
  const allowedFlags = trainer.customTopics ? ['board'] : [];
  const unsupportedFlag = ['race', ...MODES.flatMap(getModeFlags)].find(
    (name) => flags.has(name) && !allowedFlags.includes(name),
  );
  if (unsupportedFlag)
    throw new InputError(`--${unsupportedFlag} is not for ${listing.name}, which deals its own exercises.`);

  const { topic, report } = readTopic(flags, trainer, { folder: store.folder, date: clock.date() });
  const { TrainerView } = require('./ui/TrainerView') as typeof import('./ui/TrainerView');
  return (context) => new TrainerView(context, listing, topic, report);
}

/** Returns the topic that `--topic` names. With `--board`, it first stores that board as a new topic. */
function readTopic(
  flags: Flags,
  trainer: Trainer,
  trainerContext: TrainerContext,
): { topic?: string; report?: readonly string[] } {
  const [topicName, source] = [flags.getText('topic'), flags.getText('board')];
  const { customTopics } = trainer;
  if (source !== undefined && customTopics) {
    if (topicName === undefined) throw new InputError('Name what --board adds, with --topic NAME.');
    const parsed = customTopics.parse(source);
    return {
      topic: customTopics.add(trainerContext, topicName, parsed),
      report: customTopics.getReport(parsed),
    };
  }
  return topicName === undefined
    ? {}
    : { topic: findTopic(topicName, trainer.getTopics(trainer.loadData?.(trainerContext))) };
}
