import { rankText } from '../../core/Rank';
import { newestFirst, type RankedSummary } from '../../storage/Records';
import { fitted, widest } from '../../text/text';
import { guarded, type Shell } from '../../ui/View';
import { Choices } from '../../ui/widgets/Choices';
import type { GameEntry } from '../GameEntry';
import { continueSection } from './continueSection';
import type { Section } from './Section';

/** `onChange` is called when the sections need building again. */
export function menuSections(shell: Shell, games: readonly GameEntry[], onChange: () => void): Section[] {
  shell.store.repair();
  const waiting = guarded(shell, () => shell.store.unfinished.list()) ?? [];
  const bests = [...shell.store.records.bests().values()].sort(newestFirst);
  const openRecords = (): void => {
    const { RecordsView } = require('../records/RecordsView') as typeof import('../records/RecordsView');
    const { CheckingView } = require('../records/CheckingView') as typeof import('../records/CheckingView');
    shell.open(new CheckingView(shell, (shelf) => new RecordsView(shell, games, shelf)));
  };
  const openSettings = (): void => {
    const { settingsForm } =
      require('../../ui/settings/settingsForm') as typeof import('../../ui/settings/settingsForm');
    shell.open(settingsForm(shell, games));
  };
  return [
    waiting.length > 0
      ? continueSection(shell, games, waiting, onChange)
      : {
          title: 'Continue',
          about: 'No game is unfinished. One that you leave waits here.',
          isDisabled: true,
        },
    ...games.map((game) => gameSection(shell, game, bests)),
    {
      title: 'Host a room',
      about:
        'Play LCR or Tetris with friends on other machines. You send them one line, and they need nothing but ssh.',
      run: () =>
        shell.open(
          (require('../../rooms/ui/hostForm') as typeof import('../../rooms/ui/hostForm')).hostForm(
            shell,
            games,
          ),
        ),
    },
    {
      title: 'Join a room',
      about:
        'Paste the line that a friend has sent you. Your game runs here, so distance never delays a key.',
      run: () =>
        shell.open(
          (require('../../rooms/ui/joining') as typeof import('../../rooms/ui/joining')).joinForm(
            shell,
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
    { title: 'Help', about: 'How to get around.', run: () => shell.showHelp() },
    { title: 'Quit', about: 'Unfinished games are kept.', run: () => shell.quit() },
  ];
}

function gameSection(shell: Shell, game: GameEntry, bests: readonly RankedSummary[]): Section {
  const entries = [...game.modes, ...(game.ownModes?.(shell.settings) ?? [])];
  const modes = entries.map(({ id, title, blurb, list }) => {
    const beside = entries.filter((other) => other.list === list);
    const widthOf = (column: 'title' | 'blurb'): number => widest(beside.map((one) => one[column])) + 2;
    // A mode with several categories, such as Dig 10 and Dig 100, shows the one whose best is newest.
    const rank = bests.find((summary) => summary.game === game.id && summary.mode === id)?.rank;
    const variant = rank && rank.category !== title ? ` (${rank.category.replace(`${title} `, '')})` : '';
    const detail = [
      [fitted(blurb, widthOf('blurb')), shell.theme.dim] as const,
      rank ? `best ${rankText(rank)}${variant}` : '',
    ];
    return {
      label: fitted(title, widthOf('title')),
      detail,
      run: () => shell.open(game.screens().start(shell, id)),
    };
  });
  const list = Choices.of(modes);
  const lists = entries.map((mode) => mode.list);
  const tabs = lists.flatMap((title, from) =>
    title && title !== lists[from - 1] ? [{ title, from, about: game.aboutLists?.[title] }] : [],
  );
  list.span = (index) => [lists.indexOf(lists[index]), lists.lastIndexOf(lists[index]) + 1];
  return { title: game.title, about: game.about, list, tabs };
}
