import { Alarm } from '../../core/clock';
import type { UnfinishedGame } from '../../storage/UnfinishedGames';
import { formatDateTime, formatStopwatch } from '../../text/format';
import { fitToWidth, getTextWidth, toDrawable, truncate } from '../../text/text';
import { type AppContext, catchInputError } from '../../ui/View';
import { type Choice, ChoiceList } from '../../ui/widgets/ChoiceList';
import { Dialog } from '../../ui/widgets/Dialog';
import { type GameEntry, screensFor } from '../GameEntry';
import type { Section } from './Section';

const LABEL_WIDTH = 36;

interface Row {
  readonly title: string;
  readonly time: number;
  /** Found later, because the game has to be played through for it. */
  progress?: string;
}

/** The unfinished games. `onChange` is called when one has been deleted. */
export function continueSection(
  context: AppContext,
  games: readonly GameEntry[],
  waiting: readonly UnfinishedGame[],
  onChange: () => void,
): Section {
  const { unfinished } = context.store;
  const rows = new Map<UnfinishedGame, Row>();
  const alarm = new Alarm(context.clock);

  /** One row at a time, so that keys get their turn. */
  const findProgress = (): void => {
    const [game, row] = [...rows].find(([, { progress }]) => progress === undefined) ?? [];
    if (!game || !row) return context.redraw();
    row.progress = unfinished.describeProgress(game);
    alarm.set(1, findProgress);
  };
  const rowOf = (game: UnfinishedGame): Row => {
    const row = rows.get(game) ??
      unfinished.readPreview(game) ?? { title: 'A file that cannot be read', time: 0 };
    if (!rows.has(game) && !alarm.isSet) alarm.set(1, findProgress);
    rows.set(game, row);
    return row;
  };
  const resume = (game: UnfinishedGame): void => {
    context.store.repair();
    const taken = unfinished.claim(game);
    const { replay, journal } = taken;
    if (replay.gameType.getRoomId?.(replay.setup))
      (require('./reopenRoom') as typeof import('./reopenRoom')).reopen(context, games, taken);
    else context.open(screensFor(games, replay).resume(context, replay, journal));
  };
  const itemOf = (game: UnfinishedGame): Choice => {
    const { title, time, progress = '' } = rowOf(game);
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
      catchInputError(context, () => unfinished.discard(waiting[index]));
      onChange();
    };
    const { title, progress } = rowOf(waiting[index]);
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
    about: 'How far each game has come, its time played, and when it was left.',
    list: new ChoiceList(waiting.length, (index) => itemOf(waiting[index])),
    discard,
    close: () => alarm.clear(),
  };
}
