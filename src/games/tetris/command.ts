import { basename } from 'node:path';
import {
  type CliCommand,
  type InitialView,
  type Program,
  requireFullScreen,
  type Services,
} from '../../command/Command';
import type { Flags } from '../../command/Flags';
import { InputError } from '../../core/errors';
import type { GameTypeLookup } from '../../core/GameType';
import { blaming, readFinished } from '../../storage/gameFile';
import { formatList } from '../../text/format';
import type { AppContext } from '../../ui/View';
import { readStart } from './boards/boardFlags';
import { HANDLING_RANGES } from './engine/commands';
import { flagsOf, readMode, readOptions } from './modeFlags';
import { matchSetupFor, modeOf, MODES, setupFor } from './modes';
import type { Mode } from './modes/Mode';
import { OPPONENT } from './modes/opponents';
import { AGAINST } from './modes/options';
import type { SoloSetup } from './replays/Race';
import { routesFor } from './screens';
import { HANDLING } from './settings';
import { admit, botFor } from './tbp/outsideBots';
import { readTraining } from './training/trainerFlags';

/** `lcr-tui tetris`. */
export const tetrisCommand: CliCommand = { run, createInitialView };

function run(flags: Flags, program: Program): void {
  const services = program.createServices(flags);
  const first = createInitialView(flags, services, program);
  requireFullScreen('Tetris');
  program.runFullScreen(services, first);
}

function createInitialView(flags: Flags, services: Services, { library }: Program): InitialView {
  readHandling(flags, services);
  const { open, mode } = readGame(flags, services, library);
  return (context) => {
    warnOfIdleHandling(context, flags, mode);
    return open(context);
  };
}

function readHandling(flags: Flags, { settings }: Services): void {
  const isInstant = /^(inf|infinite|infinity|instant|instantly)$/i.test(flags.text('soft-drop') ?? '');
  settings.override(HANDLING.das, flags.whole('das', HANDLING_RANGES.das));
  settings.override(HANDLING.arr, flags.whole('arr', HANDLING_RANGES.arr));
  settings.override(HANDLING.softDrop, isInstant ? 0 : flags.whole('soft-drop', HANDLING_RANGES.softDrop));
}

/** Says so if handling flags were given that can have no effect, in this mode or in this terminal. */
function warnOfIdleHandling(context: AppContext, flags: Flags, mode: Mode | undefined): void {
  const given = ['das', 'arr', 'soft-drop'].filter((name) => flags.has(name)).map((name) => `--${name}`);
  if (given.length === 0) return;
  const say = (why: string): void =>
    context.notify(
      `${formatList(given, 'and')} ${given.length > 1 ? 'have' : 'has'} no effect ${why}`,
      'warning',
    );
  if (mode?.watchedAt) say(`in ${mode.title}, where the computer plays.`);
  else if (mode && !mode.rules.hasHandling) say(`in ${mode.title}. Try --mode marathon.`);
  else
    context.afterTerminalProbe(
      () => context.reportsReleases || say('here: this terminal has no key releases.'),
    );
}

/** The first screen, and its mode unless it is a trainer's. */
function readGame(
  flags: Flags,
  services: Services,
  library: GameTypeLookup,
): { open: InitialView; mode?: Mode } {
  const { newSeed } = services;
  const training = readTraining(flags, services);
  if (training) return { open: training };
  const race = readRace(flags, library);
  if (race) return { open: (context) => routesFor(context).solo(race), mode: modeOf(race) };
  const mode = readMode(flags);
  const options = { ...readOptions(flags, mode), ...readOutsideBot(flags, services) };
  if (mode.match) {
    const match = matchSetupFor(mode, newSeed(), options);
    return { open: (context) => routesFor(context).match(match), mode };
  }
  const start = readStart(flags);
  const setup = {
    ...setupFor(mode, newSeed(), options),
    queue: start.queue,
    held: start.held,
    board: start.board,
  };
  return { open: (context) => routesFor(context).solo(setup, start), mode };
}

/** The command stays in the settings of this run, and the game gets only its name. */
function readOutsideBot(flags: Flags, { settings }: Services): object {
  const typed = flags.text(AGAINST.key);
  if (typed === undefined) return {};
  flags.oneOf(AGAINST.key, OPPONENT.key);
  const bot = botFor(settings, typed);
  admit(settings, bot);
  return { [AGAINST.key]: bot.name };
}

function readRace(flags: Flags, library: GameTypeLookup): SoloSetup | undefined {
  const file = flags.text('race');
  if (file === undefined) return undefined;
  const { raceAgainst } = require('./replays/raceSetup') as typeof import('./replays/raceSetup');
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
