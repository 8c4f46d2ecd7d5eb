import { roomGamesOf } from '../../app/GameEntry';
import { runFullScreen } from '../../cli/fullScreen';
import { type Basics, basicsFor } from '../../cli/services';
import type { Flags } from '../../command/Flags';
import { warn } from '../../command/output';
import { InputError } from '../../core/errors';
import { readSetting } from '../../core/Setting';
import { GAMES } from '../../games';
import { describeDefaultPass, type Pass } from '../../games/lcr/model/houseRules';
import { passQuestion } from '../../games/lcr/table/ui/tableQuestions';
import { PASS } from '../../games/lcr/terms';
import { hasFullScreen } from '../../terminal/abilities';
import { quoted } from '../../text/text';
import type { Shell } from '../../ui/View';
import { WaitingView } from '../../ui/widgets/WaitingView';
import { THIS_MACHINE, USUAL_PORT } from '../address';
import { newCode, parseCode } from '../code';
import type { Hosting } from '../Hosting';
import { parseName } from '../names';
import { gameIn } from '../RoomGame';
import { hostView, openRoom, usualName, type Wish } from '../ui/hosting';
import { keepRoom, placeIn } from './keepRoom';

export async function run(flags: Flags): Promise<void> {
  const basics = basicsFor(flags);
  const games = roomGamesOf(GAMES);
  const ids = games.map(({ id }) => id);
  const game = gameIn(games, flags.choice('game', ids) ?? ids[0]);
  const [code, name] = [flags.text('code'), flags.text('name')];
  takeOptions(flags, basics);
  const wish = {
    ...placeIn(flags, { listen: THIS_MACHINE, port: USUAL_PORT }),
    game: game.id,
    code: code === undefined ? newCode() : parseCode(code),
    startsAt: flags.whole('seats', game.seats),
  };
  const own = flags.has('headless')
    ? undefined
    : name === undefined
      ? usualName(basics.store)
      : parseName(name);
  const lacksPass = flags.has('real-dice') && !flags.has('pass') && game.options.includes(PASS);
  if (lacksPass && own !== undefined && hasFullScreen())
    return runFullScreen(basics, (shell) => passQuestion(shell, (pass) => hostWith(shell, pass, wish, own)));
  await keepRoom(basics, wish, own);
  if (lacksPass) warn(describeDefaultPass());
}

/** Opens the room only once the direction is known, since with `--seats` a game starts as soon as it is full. */
function hostWith(shell: Shell, pass: Pass, wish: Omit<Wish, 'warn'>, name: string): void {
  shell.settings.override(PASS, pass);
  shell.open(
    new WaitingView<Hosting>(shell, {
      text: 'Opening the room…',
      work: openRoom(shell, GAMES, { ...wish, warn: (text) => shell.notify(text, 'warning') }),
      done: (hosting) => shell.open(hostView(shell, GAMES, hosting, name)),
      failed: ({ message }) => shell.quit({ line: message, code: 2 }),
      abandon: (hosting) => void hosting.close(),
    }),
  );
}

/** An option's flag is the last word of its key. */
function takeOptions(flags: Flags, { settings }: Basics): void {
  for (const setting of roomGamesOf(GAMES).flatMap(({ options }) => options)) {
    const flag = setting.key.slice(setting.key.lastIndexOf('.') + 1);
    const text = flags.text(flag);
    if (text === undefined) continue;
    const value = readSetting(setting, text);
    if (value === undefined)
      throw new InputError(
        setting.problemWith?.(text) ?? `--${flag} must be ${setting.expected}, not ${quoted(text)}.`,
      );
    settings.override(setting, value);
  }
}
