import { dayAndTime, stopwatch } from '../../core/format';
import { rankText } from '../../core/Rank';
import { fitted, widest } from '../../core/text';
import { newestFirst, type RankedCard } from '../../storage/Records';
import type { Waiting } from '../../storage/Unfinished';
import { type GameEntry, screensFor } from '../GameEntry';
import { guarded, type Shell } from '../View';
import { Choices } from '../widgets/Choices';
import { Dialog } from '../widgets/Dialog';

/** An entry on the left of the menu: it opens a list on the right, or acts at once. */
export interface Section {
  readonly title: string;
  readonly about: string;
  readonly list?: Choices;
  readonly run?: () => void;
  /** Deletes an item of the list. */
  readonly discard?: (index: number) => void;
}

/** `onChange` is called when the sections need building again. */
export function menuSections(shell: Shell, games: readonly GameEntry[], onChange: () => void): Section[] {
  const waiting = guarded(shell, () => shell.store.unfinished.list()) ?? [];
  const bests = [...shell.store.records.bests().values()].sort(newestFirst);
  const openRecords = (): void => {
    const { RecordsView } = require('./RecordsView') as typeof import('./RecordsView');
    guarded(shell, () => shell.open(new RecordsView(shell, games)));
  };
  const openSettings = (): void => {
    const { settingsForm } = require('./settingsForm') as typeof import('./settingsForm');
    shell.open(settingsForm(shell, games));
  };
  return [
    ...(waiting.length > 0 ? [continueSection(shell, games, waiting, onChange)] : []),
    ...games.map((game) => gameSection(shell, game, bests)),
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

function gameSection(shell: Shell, game: GameEntry, bests: readonly RankedCard[]): Section {
  const titleWidth = widest(game.modes.map(({ title }) => title)) + 2;
  const blurbWidth = widest(game.modes.map(({ blurb }) => blurb)) + 2;
  const modes = game.modes.map(({ id, title, blurb }) => {
    // A mode with several categories, such as Dig 10 and Dig 100, shows the one whose best is newest.
    const rank = bests.find((card) => card.game === game.id && card.mode === id)?.rank;
    const variant = rank && rank.category !== title ? ` (${rank.category.replace(`${title} `, '')})` : '';
    const detail = [
      [fitted(blurb, blurbWidth), shell.theme.dim] as const,
      rank ? `best ${rankText(rank)}${variant}` : '',
    ];
    return {
      label: fitted(title, titleWidth),
      detail,
      run: () => shell.open(game.screens().start(shell, id)),
    };
  });
  return { title: game.title, about: game.about, list: Choices.of(modes) };
}

function continueSection(
  shell: Shell,
  games: readonly GameEntry[],
  waiting: readonly Waiting[],
  onChange: () => void,
): Section {
  const { unfinished } = shell.store;
  const glances: ReturnType<typeof unfinished.glanceAt>[] = [];
  const glanceAt = (index: number): { title: string; time: number } =>
    (glances[index] ??= unfinished.glanceAt(waiting[index]) ?? {
      title: 'A file that cannot be read',
      time: 0,
    });
  const resume = (index: number): void => {
    const { replay, journal } = unfinished.take(waiting[index]);
    shell.open(screensFor(games, replay).resume(shell, replay, journal));
  };
  const list = new Choices(waiting.length, (index) => ({
    label: fitted(glanceAt(index).title, 30),
    detail: [
      `${stopwatch(glanceAt(index).time, 0).padStart(8)}  `,
      [dayAndTime(waiting[index].leftAt), shell.theme.dim],
    ],
    run: () => guarded(shell, () => resume(index)),
  }));
  const discard = (index: number): void => {
    const remove = (): void => {
      guarded(shell, () => unfinished.discard(waiting[index]));
      onChange();
    };
    const choices = [
      { label: 'Keep it', run: () => undefined },
      { label: 'Delete it', run: remove },
    ];
    shell.open(new Dialog(shell, 'Delete this game?', [glanceAt(index).title], choices));
  };
  return {
    title: 'Continue',
    about: 'Unfinished games, with their time played and when they were left.',
    list,
    discard,
  };
}
