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
import { formatRate, RATES } from '../engine/rates';
import { BOT_MODES, readMode, readModeOptions } from '../modeFlags';
import { createSetup, getSoloTitle } from '../modes';
import { getGoal } from '../movegen/GameState';
import { soloGameType } from '../replays/gameTypes';
import { checkReplayWritable, saveReplay } from '../replays/replayFile';
import { readRulesFlag } from '../rulesFlag';
import { autoplay } from './autoplay';
import { getFullStrength } from './strengths';

/** The range of `--pieces`. The maximum keeps the replay under the size limit for a game file. */
const PIECES_RANGE = { min: 1, max: 100_000 };
/** The game time between the bot's keys: slow enough to watch, and fast enough that gravity never spoils a plan. */
const MS_PER_KEY = 40;

/** The `lcr-tui bot` command, which plays a game without a screen and prints its result. */
export const botCommand: CliCommand = { run };

async function run(flags: Flags): Promise<void> {
  const mode = readMode(flags, BOT_MODES);
  const options = { ...readModeOptions(flags, mode), rules: readRulesFlag(flags)?.id };
  const setup: GameSetup = {
    ...createSetup(mode, flags.seed ?? createRandomSeed(), options),
    countdown: 0,
  };
  const pieces = flags.getInteger('pieces', PIECES_RANGE) ?? (mode.outcome ? PIECES_RANGE.max : 500);
  const outFile = flags.getText('out');
  if (outFile) checkReplayWritable(outFile);

  const replay = createReplay(soloGameType, setup, new Date());
  const game = createInitialModel(replay);
  const getRemaining = (): number | undefined => mode.bot?.left?.(game);
  const initialRemaining = getRemaining();
  const log: LogEntry<Command>[] = [];
  const send = (command: Command): void => {
    const entry = [(log.length + 1) * MS_PER_KEY, command] as const;
    log.push(entry);
    playEntry(game, entry);
  };
  const { nodeCount } = await withProgress('Playing', flags, (report) =>
    autoplay(game, {
      strength: getFullStrength(getGoal(game), game.rules),
      pieces,
      send,
      onPiece: (placed) =>
        report(Math.max(placed / pieces, 1 - (getRemaining() ?? 1) / (initialRemaining ?? 1))),
    }),
  );
  if (!game.isOver) send('end');

  const result = soloGameType.getResult(game, setup);
  const finish = { finishedAt: new Date().toISOString(), result };
  if (flags.has('json'))
    printJson({
      game: soloGameType.game,
      mode: mode.name,
      rules: setup.rules,
      seed: setup.seed,
      ...result,
      positions: nodeCount,
    });
  else printLines([formatSummary(setup, game, result.toppedOut)], flags);
  if (outFile) saveReplay(outFile, { ...replay, practice: true, log, finish });
}

function formatSummary(setup: GameSetup, { tally, elapsed }: Game, toppedOut: boolean): string {
  const attack = `${formatInteger(tally.attack)} attack (${formatRate(RATES.app, { ...tally, time: elapsed })} a piece)`;
  const figures = [
    formatCount(tally.pieces, 'piece'),
    formatCount(tally.lines, 'line'),
    formatCount(tally.score, 'point'),
    attack,
  ];
  return `${getSoloTitle(setup)}, seed ${setup.seed}: ${figures.join(', ')}${toppedOut ? ', topped out' : ''}.`;
}
