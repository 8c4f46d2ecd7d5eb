import { createInitialModel, createReplay } from '../../src/core/GameType';
import { type LogEntry, playEntry } from '../../src/core/Model';
import { autoplay } from '../../src/games/tetris/bot/autoplay';
import type { Bot } from '../../src/games/tetris/bot/Bot';
import type { Command } from '../../src/games/tetris/engine/commands';
import type { Game } from '../../src/games/tetris/engine/Game';
import type { GameSetup } from '../../src/games/tetris/engine/GameSetup';
import { createSetup, getMode } from '../../src/games/tetris/modes';
import { getGoal } from '../../src/games/tetris/movegen/GameState';
import { soloGameType } from '../../src/games/tetris/replays/gameTypes';

export type TestGameOptions = Partial<GameSetup> & Pick<GameSetup, 'mode'>;

/**
 * Returns a finished replay of the commands that `script` sends. Each command comes `waitMs` after the previous one.
 */
export function recordGame(
  options: TestGameOptions,
  script: (send: (command: Command, waitMs?: number) => void, game: Game) => void,
) {
  const setup = { ...createSetup(getMode(options), 1), countdown: 0, ...options };
  const start = createReplay(soloGameType, setup, new Date(0));
  const game = createInitialModel(start);
  const log: LogEntry<Command>[] = [];
  const send = (command: Command, waitMs = 20) => {
    log.push([(log.at(-1)?.[0] ?? 0) + waitMs, command]);
    playEntry(game, log[log.length - 1]);
  };
  script(send, game);
  if (!game.isOver) send('end');
  return {
    ...start,
    log,
    finish: { finishedAt: start.startedAt, result: soloGameType.getResult(game, setup) },
  };
}

export function recordBotGame(options: TestGameOptions, bot: Bot, pieces: number, effort = 1) {
  return recordGame(options, (send, game) =>
    autoplay(game, { strength: { goal: getGoal(game), effort }, pieces, bot, send }),
  );
}

/**
 * Returns a replay of typed keys. `pieces` has each piece's actions, separated by commas: `wallLeft cw, , right`
 * drops three pieces.
 */
export function recordTypedGame(options: TestGameOptions, pieces: string) {
  const actions = pieces.split(',').flatMap((keys) => [...(keys.match(/\S+/g) ?? []), 'hardDrop']);
  return recordGame(options, (send) => actions.forEach((action) => send(action as Command)));
}
