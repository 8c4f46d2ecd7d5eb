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

export type Options = Partial<GameSetup> & Pick<GameSetup, 'mode'>;

/** A finished replay of whatever `script` sends. Each command comes `wait` ms after the last. */
export function recorded(
  options: Options,
  script: (send: (command: Command, wait?: number) => void, game: Game) => void,
) {
  const setup = { ...createSetup(getMode(options), 1), countdown: 0, ...options };
  const start = createReplay(soloGameType, setup, new Date(0));
  const game = createInitialModel(start);
  const log: LogEntry<Command>[] = [];
  const send = (command: Command, wait = 20) => {
    log.push([(log.at(-1)?.[0] ?? 0) + wait, command]);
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

export function botGame(options: Options, bot: Bot, pieces: number, effort = 1) {
  return recorded(options, (send, game) =>
    autoplay(game, { strength: { goal: getGoal(game), effort }, pieces, bot, send }),
  );
}

/** `pieces` has each piece's actions, with commas between them: `wallLeft cw, , right` drops three. */
export function typedGame(options: Options, pieces: string) {
  const actions = pieces.split(',').flatMap((keys) => [...(keys.match(/\S+/g) ?? []), 'hardDrop']);
  return recorded(options, (send) => actions.forEach((action) => send(action as Command)));
}
