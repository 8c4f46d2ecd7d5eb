import { Alarm } from '../../core/clock';
import { groupBy } from '../../core/groupBy';
import { formatMeasure } from '../../core/Rank';
import { compareNewestFirst, type RankedSummary } from '../../storage/Records';
import type { UnfinishedGame } from '../../storage/UnfinishedGames';
import { formatDateTime, formatStopwatch } from '../../text/format';
import { fitToWidth, getMaxTextWidth, getTextWidth, toDrawable, truncate } from '../../text/text';
import { type AppContext, catchInputError } from '../../ui/View';
import { type Choice, ChoiceList } from '../../ui/widgets/ChoiceList';
import { Dialog } from '../../ui/widgets/Dialog';
import { type GameModule, loadScreensForReplay } from '../GameModule';

/** An entry on the left of the menu. It either opens a list on the right, or runs an action. */
export interface MenuSection {
  readonly title: string;
  readonly description: string;
  readonly list?: ChoiceList;
  /** Whether the section has nothing to open at the moment. It still keeps its row. */
  readonly isDisabled?: boolean;
  /** The tabs that divide the list, each with the index of its first item. One tab is shown at a time. */
  readonly tabs?: readonly {
    readonly title: string;
    readonly firstIndex: number;
    readonly description?: string;
  }[];
  readonly run?: () => void;
  /** Deletes an item from the list. */
  readonly discard?: (index: number) => void;
  /** Stops the section's background work. */
  readonly close?: () => void;
}

const LABEL_WIDTH = 36;

interface GameRow {
  readonly title: string;
  readonly time: number;
  /** How far the game has come. It is filled in later, because the game has to be replayed to find it. */
  progress?: string;
}

/** Creates the menu section that lists the unfinished games. `onChange` is called after a game has been deleted. */
function createContinueSection(
  context: AppContext,
  games: readonly GameModule[],
  unfinishedGames: readonly UnfinishedGame[],
  onChange: () => void,
): MenuSection {
  const { unfinished } = context.store;
  const rows = new Map<UnfinishedGame, GameRow>();
  const alarm = new Alarm(context.clock);

  /** Loads the progress of one row at a time, so that key presses are handled in between. */
  const loadNextProgress = (): void => {
    const [game, row] = [...rows].find(([, { progress }]) => progress === undefined) ?? [];
    if (!game || !row) return context.redraw();
    row.progress = unfinished.describeProgress(game);
    alarm.set(1, loadNextProgress);
  };
  const getGameRow = (game: UnfinishedGame): GameRow => {
    const row = rows.get(game) ??
      unfinished.readPreview(game) ?? { title: 'A file that cannot be read', time: 0 };
    if (!rows.has(game) && !alarm.isSet) alarm.set(1, loadNextProgress);
    rows.set(game, row);
    return row;
  };
  const resume = (game: UnfinishedGame): void => {
    context.store.repair();
    const resumed = unfinished.claim(game);
    const { replay, journal } = resumed;
    if (replay.gameType.getRoomId?.(replay.setup))
      (require('./reopenRoom') as typeof import('./reopenRoom')).reopenRoom(context, games, resumed);
    else context.open(loadScreensForReplay(games, replay).createResumedView(context, replay, journal));
  };
  const createChoice = (game: UnfinishedGame): Choice => {
    const { title, time, progress = '' } = getGameRow(game);
    const label = truncate(toDrawable(title), LABEL_WIDTH - 2 - getTextWidth(progress));
    const leftAt = formatDateTime(game.leftAt);
    const isThisYear = game.leftAt.getFullYear() === context.clock.date().getFullYear();
    return {
      label,
      detail: [
        [fitToWidth(`  ${progress}`, LABEL_WIDTH - getTextWidth(label)), context.theme.dim],
        `${formatStopwatch(time, 0).padStart(7)}  `,
        [isThisYear ? leftAt.slice(5) : leftAt.slice(0, 10), context.theme.dim],
      ],
      run: () => catchInputError(context, () => resume(game)),
    };
  };
  const discard = (index: number): void => {
    const remove = (): void => {
      catchInputError(context, () => unfinished.discard(unfinishedGames[index]));
      onChange();
    };
    const { title, progress } = getGameRow(unfinishedGames[index]);
    const choices = [
      { label: 'Keep it', run: () => undefined },
      { label: 'Delete it', run: remove },
    ];
    context.open(
      new Dialog(context, 'Delete this game?', [progress ? `${title}: ${progress}` : title], choices),
    );
  };
  return {
    title: 'Continue',
    description: 'How far each game has come, its time played, and when it was left.',
    list: new ChoiceList(unfinishedGames.length, (index) => createChoice(unfinishedGames[index])),
    discard,
    close: () => alarm.clear(),
  };
}

/** Creates the sections of the main menu. `onChange` is called when they need to be rebuilt. */
export function createMenuSections(
  context: AppContext,
  games: readonly GameModule[],
  onChange: () => void,
): MenuSection[] {
  context.store.repair();
  const unfinishedGames = catchInputError(context, () => context.store.unfinished.list()) ?? [];
  const bests = [...context.store.records.getBests().values()].sort(compareNewestFirst);
  const openRecords = (): void => {
    const { RecordsView } = require('../records/RecordsView') as typeof import('../records/RecordsView');
    const { RecordsLoadingView } =
      require('../records/RecordsLoadingView') as typeof import('../records/RecordsLoadingView');
    context.open(new RecordsLoadingView(context, (records) => new RecordsView(context, games, records)));
  };
  const openSettings = (): void => {
    const { createSettingsForm } =
      require('../../ui/settings/settingsForm') as typeof import('../../ui/settings/settingsForm');
    context.open(createSettingsForm(context, games));
  };
  return [
    unfinishedGames.length > 0
      ? createContinueSection(context, games, unfinishedGames, onChange)
      : {
          title: 'Continue',
          description: 'No game is unfinished. One that you leave waits here.',
          isDisabled: true,
        },
    ...games.map((game) => createGameSection(context, game, bests)),
    {
      title: 'Host a room',
      description:
        'Play LCR or Tetris with friends on other machines. You send them one line, and they need nothing but ssh. For LCR, a phone will do: the lobby can show a QR code.',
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
      description:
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
      description:
        'Your bests, your progress, a replay of every finished game, and what you import from TETR.IO.',
      run: openRecords,
    },
    { title: 'Settings', description: 'Keys, handling, colours and house rules.', run: openSettings },
    { title: 'Help', description: 'How to get around.', run: () => context.showHelp() },
    { title: 'Quit', description: 'Unfinished games are kept.', run: () => context.quit() },
  ];
}

function createGameSection(
  context: AppContext,
  game: GameModule,
  bests: readonly RankedSummary[],
): MenuSection {
  const allModes = [...game.modes, ...(game.getUserModes?.(context.settings) ?? [])];
  const modes = [...groupBy(allModes, ({ tab }) => tab).values()].flat();
  const choices = modes.map(({ id, title, blurb, tab }) => {
    const modesInTab = modes.filter((other) => other.tab === tab);
    const getColumnWidth = (column: 'title' | 'blurb'): number =>
      getMaxTextWidth(modesInTab.map((mode) => mode[column])) + 2;
    // A mode with several categories, such as Dig 10 and Dig 100, shows the most recently set best.
    const rank = bests.find((summary) => summary.game === game.id && summary.mode === id)?.rank;
    const variant = rank && rank.category !== title ? ` (${rank.category.replace(`${title} `, '')})` : '';
    const detail = [
      [fitToWidth(blurb, getColumnWidth('blurb')), context.theme.dim] as const,
      rank ? `best ${formatMeasure(rank)}${variant}` : '',
    ];
    return {
      label: fitToWidth(title, getColumnWidth('title')),
      detail,
      run: () => context.open(game.loadScreens().createModeView(context, id)),
    };
  });
  const list = ChoiceList.of(choices);
  const tabNames = modes.map((mode) => mode.tab);
  const tabs = tabNames.flatMap((title, firstIndex) =>
    title && title !== tabNames[firstIndex - 1]
      ? [{ title, firstIndex, description: game.tabDescriptions?.[title] }]
      : [],
  );
  list.getVisibleRange = (index) => [
    tabNames.indexOf(tabNames[index]),
    tabNames.lastIndexOf(tabNames[index]) + 1,
  ];
  return { title: game.title, description: game.description, list, tabs };
}
