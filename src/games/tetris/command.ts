import { basename } from 'node:path';
import { type Basics, type Opening, type Program, requireFullScreen } from '../../command/Command';
import type { Flags } from '../../command/Flags';
import { InputError } from '../../core/errors';
import type { Library } from '../../core/GameType';
import { blaming, readFinished } from '../../storage/gameFile';
import { listed } from '../../text/format';
import type { Shell } from '../../ui/View';
import { readStart } from './boards/boardFlags';
import { HANDLING_RANGES } from './engine/commands';
import { flagsOf, readMode, readOptions } from './modeFlags';
import { matchSetupFor, modeOf, MODES, setupFor } from './modes';
import type { Mode } from './modes/Mode';
import { OPPONENT } from './modes/opponent';
import { AGAINST } from './modes/options';
import type { SoloSetup } from './replays/Rival';
import { routesFor } from './screens';
import { HANDLING } from './settings';
import { admit, botFor } from './tbp/outsideBots';
import { readTraining } from './training/trainerFlags';

export function run(flags: Flags, program: Program): void {
  const basics = program.createServices(flags);
  const first = opening(flags, basics, program);
  requireFullScreen('Tetris');
  program.runFullScreen(basics, first);
}

export function opening(flags: Flags, basics: Basics, { library }: Program): Opening {
  readHandling(flags, basics);
  const { open, mode } = readGame(flags, basics, library);
  return (shell) => {
    warnOfIdleHandling(shell, flags, mode);
    return open(shell);
  };
}

function readHandling(flags: Flags, { settings }: Basics): void {
  const isInstant = /^(inf|infinite|infinity|instant|instantly)$/i.test(flags.text('soft-drop') ?? '');
  settings.override(HANDLING.das, flags.whole('das', HANDLING_RANGES.das));
  settings.override(HANDLING.arr, flags.whole('arr', HANDLING_RANGES.arr));
  settings.override(HANDLING.softDrop, isInstant ? 0 : flags.whole('soft-drop', HANDLING_RANGES.softDrop));
}

/** Says so if handling flags were given that can have no effect, in this mode or in this terminal. */
function warnOfIdleHandling(shell: Shell, flags: Flags, mode: Mode | undefined): void {
  const given = ['das', 'arr', 'soft-drop'].filter((name) => flags.has(name)).map((name) => `--${name}`);
  if (given.length === 0) return;
  const say = (why: string): void =>
    shell.notify(`${listed(given, 'and')} ${given.length > 1 ? 'have' : 'has'} no effect ${why}`, 'warning');
  if (mode?.watchedAt) say(`in ${mode.title}, where the computer plays.`);
  else if (mode && !mode.rules.hasHandling) say(`in ${mode.title}. Try --mode marathon.`);
  else
    shell.onceTerminalIsKnown(() => shell.reportsReleases || say('here: this terminal has no key releases.'));
}

/** The first screen, and its mode unless it is a trainer's. */
function readGame(flags: Flags, basics: Basics, library: Library): { open: Opening; mode?: Mode } {
  const { newSeed } = basics;
  const training = readTraining(flags, basics);
  if (training) return { open: training };
  const race = readRace(flags, library);
  if (race) return { open: (shell) => routesFor(shell).solo(race), mode: modeOf(race) };
  const mode = readMode(flags);
  const options = { ...readOptions(flags, mode), ...readOutsideBot(flags, basics) };
  if (mode.match) {
    const match = matchSetupFor(mode, newSeed(), options);
    return { open: (shell) => routesFor(shell).match(match), mode };
  }
  const start = readStart(flags);
  const setup = {
    ...setupFor(mode, newSeed(), options),
    queue: start.queue,
    held: start.held,
    board: start.board,
  };
  return { open: (shell) => routesFor(shell).solo(setup, start), mode };
}

/** The command stays in the settings of this run, and the game gets only its name. */
function readOutsideBot(flags: Flags, { settings }: Basics): object {
  const typed = flags.text(AGAINST.key);
  if (typed === undefined) return {};
  flags.oneOf(AGAINST.key, OPPONENT.key);
  const bot = botFor(settings, typed);
  admit(settings, bot);
  return { [AGAINST.key]: bot.name };
}

function readRace(flags: Flags, library: Library): SoloSetup | undefined {
  const file = flags.text('race');
  if (file === undefined) return undefined;
  const { raceAgainst } = require('./replays/raceAgainst') as typeof import('./replays/raceAgainst');
  const replay = readFinished(file, library);
  if (replay.gameType.game !== 'tetris')
    throw new InputError(`--race is for Tetris, and ${file} is another game.`);
  const race = blaming(file, () => raceAgainst(replay, basename(file, '.jsonl')));
  const isOtherMode =
    (flags.choice(
      'mode',
      MODES.map(({ name }) => name),
    ) ?? race.mode) !== race.mode;
  const stray = isOtherMode ? 'mode' : MODES.flatMap(flagsOf).find((name) => flags.has(name));
  if (stray) throw new InputError(`A race is played as its replay was, so leave out --${stray}.`);
  return race;
}
