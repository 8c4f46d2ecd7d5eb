import { formatMeasure } from '../../core/Rank';
import { compareNewestFirst, type RankedSummary } from '../../storage/Records';
import { fitToWidth, getMaxTextWidth } from '../../text/text';
import { type AppContext, catchInputError } from '../../ui/View';
import { ChoiceList } from '../../ui/widgets/ChoiceList';
import type { GameEntry } from '../GameEntry';
import { continueSection } from './continueSection';
import type { Section } from './Section';

/** `onChange` is called when the sections need building again. */
export function menuSections(
  context: AppContext,
  games: readonly GameEntry[],
  onChange: () => void,
): Section[] {
  context.store.repair();
  const waiting = catchInputError(context, () => context.store.unfinished.list()) ?? [];
  const bests = [...context.store.records.getBests().values()].sort(compareNewestFirst);
  const openRecords = (): void => {
    const { RecordsView } = require('../records/RecordsView') as typeof import('../records/RecordsView');
    const { CheckingView } = require('../records/CheckingView') as typeof import('../records/CheckingView');
    context.open(new CheckingView(context, (shelf) => new RecordsView(context, games, shelf)));
  };
  const openSettings = (): void => {
    const { createSettingsForm } =
      require('../../ui/settings/settingsForm') as typeof import('../../ui/settings/settingsForm');
    context.open(createSettingsForm(context, games));
  };
  return [
    waiting.length > 0
      ? continueSection(context, games, waiting, onChange)
      : {
          title: 'Continue',
          about: 'No game is unfinished. One that you leave waits here.',
          isDisabled: true,
        },
    ...games.map((game) => gameSection(context, game, bests)),
    {
      title: 'Host a room',
      about:
        'Play LCR or Tetris with friends on other machines. You send them one line, and they need nothing but ssh.',
      run: () =>
        context.open(
          (require('../../rooms/ui/hostForm') as typeof import('../../rooms/ui/hostForm')).createHostForm(
            context,
            games,
          ),
        ),
    },
    {
      title: 'Join a room',
      about:
        'Paste the line that a friend has sent you. Your game runs here, so distance never delays a key.',
      run: () =>
        context.open(
          (require('../../rooms/ui/joining') as typeof import('../../rooms/ui/joining')).createJoinForm(
            context,
            games,
          ),
        ),
    },
    {
      title: 'Records',
      about: 'Your bests, your progress, and a replay of every finished game.',
      run: openRecords,
    },
    { title: 'Settings', about: 'Keys, handling, colours and house rules.', run: openSettings },
    { title: 'Help', about: 'How to get around.', run: () => context.showHelp() },
    { title: 'Quit', about: 'Unfinished games are kept.', run: () => context.quit() },
  ];
}

function gameSection(context: AppContext, game: GameEntry, bests: readonly RankedSummary[]): Section {
  const entries = [...game.modes, ...(game.ownModes?.(context.settings) ?? [])];
  const modes = entries.map(({ id, title, blurb, list }) => {
    const beside = entries.filter((other) => other.list === list);
    const widthOf = (column: 'title' | 'blurb'): number =>
      getMaxTextWidth(beside.map((one) => one[column])) + 2;
    // A mode with several categories, such as Dig 10 and Dig 100, shows the one whose best is newest.
    const rank = bests.find((summary) => summary.game === game.id && summary.mode === id)?.rank;
    const variant = rank && rank.category !== title ? ` (${rank.category.replace(`${title} `, '')})` : '';
    const detail = [
      [fitToWidth(blurb, widthOf('blurb')), context.theme.dim] as const,
      rank ? `best ${formatMeasure(rank)}${variant}` : '',
    ];
    return {
      label: fitToWidth(title, widthOf('title')),
      detail,
      run: () => context.open(game.screens().start(context, id)),
    };
  });
  const list = ChoiceList.of(modes);
  const lists = entries.map((mode) => mode.list);
  const tabs = lists.flatMap((title, from) =>
    title && title !== lists[from - 1] ? [{ title, from, about: game.aboutLists?.[title] }] : [],
  );
  list.getVisibleRange = (index) => [lists.indexOf(lists[index]), lists.lastIndexOf(lists[index]) + 1];
  return { title: game.title, about: game.about, list, tabs };
}
