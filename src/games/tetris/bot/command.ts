import type { CliCommand } from '../../../command/Command';
import type { Flags } from '../../../command/Flags';
import { printJson, printLines, withProgress } from '../../../command/output';
import { createInitialModel, createReplay } from '../../../core/GameType';
import { type LogEntry, playEntry } from '../../../core/Model';
import { createRandomSeed } from '../../../core/Random';
import { formatCount, formatInteger } from '../../../text/format';
import type { Command } from '../engine/commands';
import type { Game } from '../engine/Game';
import type { GameSetup } from '../engine/GameSetup';
import { BOT_MODES, readMode, readModeOptions } from '../modeFlags';
import { createSetup, getSoloTitle } from '../modes';
import { getGoal } from '../movegen/GameState';
import { soloGameType } from '../replays/gameTypes';
import { checkReplayWritable, saveReplay } from '../replays/replayFile';
import { autoplay } from './autoplay';
import { fullStrength } from './types';

/** The most whose replay stays under the limit for a game's file. */
const PIECES = { min: 1, max: 100_000 };
/** Game time between the bot's keys: slow enough to watch, and quick enough that gravity spoils no plan. */
const MS_A_KEY = 40;

/** `lcr-tui bot`. */
export const botCommand: CliCommand = { run };

async function run(flags: Flags): Promise<void> {
  const mode = readMode(flags, BOT_MODES);
  const setup: GameSetup = {
    ...createSetup(mode, flags.seed ?? createRandomSeed(), readModeOptions(flags, mode)),
    countdown: 0,
  };
  const pieces = flags.whole('pieces', PIECES) ?? (mode.outcome ? PIECES.max : 500);
  const out = flags.text('out');
  if (out) checkReplayWritable(out);

  const start = createReplay(soloGameType, setup, new Date());
  const game = createInitialModel(start);
  const left = (): number | undefined => mode.bot?.left?.(game);
  const goal = left();
  const log: LogEntry<Command>[] = [];
  const send = (command: Command): void => {
    const entry = [(log.length + 1) * MS_A_KEY, command] as const;
    log.push(entry);
    playEntry(game, entry);
  };
  const { positions } = await withProgress('Playing', flags, (report) =>
    autoplay(game, {
      strength: fullStrength(getGoal(game)),
      pieces,
      send,
      onPiece: (placed) => report(Math.max(placed / pieces, 1 - (left() ?? 1) / (goal ?? 1))),
    }),
  );
  if (!game.isOver) send('end');

  const result = soloGameType.getResult(game, setup);
  const finish = { finishedAt: new Date().toISOString(), result };
  if (flags.has('json'))
    printJson({ game: soloGameType.game, mode: mode.name, seed: setup.seed, ...result, positions });
  else printLines([summary(setup, game, result.toppedOut)], flags);
  if (out) saveReplay(out, { ...start, practice: true, log, finish });
}

function summary(setup: GameSetup, { tally }: Game, toppedOut: boolean): string {
  const attack = `${formatInteger(tally.attack)} attack (${(tally.attack / tally.pieces).toFixed(2)} a piece)`;
  const figures = [
    formatCount(tally.pieces, 'piece'),
    formatCount(tally.lines, 'line'),
    formatCount(tally.score, 'point'),
    attack,
  ];
  return `${getSoloTitle(setup)}, seed ${setup.seed}: ${figures.join(', ')}${toppedOut ? ', topped out' : ''}.`;
}
