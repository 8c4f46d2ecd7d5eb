import { CheckingView } from '../../../../app/records/CheckingView';
import { guarded, type Shell, type View } from '../../../../ui/View';
import type { Evening } from '../../ledger/Evening';
import { eveningFor, lastTable } from '../groups';
import { readSeason } from '../stored';
import { SeasonView } from './SeasonView';

type SitDown = (evening: Evening) => View;

export function seasonScreen(shell: Shell, sitDown: SitDown): View {
  return new CheckingView(
    shell,
    (shelf) => new SeasonView(shell, shelf, (evening) => shell.replace(sitDown(evening))),
  );
}

/** A new evening for the table that played last, or `otherwise` if none has. */
export function lastTableScreen(shell: Shell, sitDown: SitDown, otherwise: () => View): View {
  return new CheckingView(shell, ({ summaries }) => {
    const season = readSeason(shell.store, summaries, (text) => shell.notify(text, 'warning'));
    const group = lastTable(season.evenings);
    if (!group) shell.notify('No table has finished a game yet. Set one up.');
    const evening = group && guarded(shell, () => eveningFor(group, season.people, shell.newSeed()));
    return evening ? sitDown(evening) : otherwise();
  });
}
