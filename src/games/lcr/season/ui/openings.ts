import { RecordsLoadingView } from '../../../../app/records/RecordsLoadingView';
import { type AppContext, catchInputError, type View } from '../../../../ui/View';
import type { Evening } from '../../ledger/Evening';
import { eveningFor, lastTable } from '../groups';
import { readSeason } from '../stored';
import { SeasonView } from './SeasonView';

type SitDown = (evening: Evening) => View;

export function seasonScreen(context: AppContext, sitDown: SitDown): View {
  return new RecordsLoadingView(
    context,
    (shelf) => new SeasonView(context, shelf, (evening) => context.replace(sitDown(evening))),
  );
}

/** A new evening for the table that played last, or `otherwise` if none has. */
export function lastTableScreen(context: AppContext, sitDown: SitDown, otherwise: () => View): View {
  return new RecordsLoadingView(context, ({ summaries }) => {
    const season = readSeason(context.store, summaries, (text) => context.notify(text, 'warning'));
    const group = lastTable(season.evenings);
    if (!group) context.notify('No table has finished a game yet. Set one up.');
    const evening =
      group && catchInputError(context, () => eveningFor(group, season.people, context.newSeed()));
    return evening ? sitDown(evening) : otherwise();
  });
}
