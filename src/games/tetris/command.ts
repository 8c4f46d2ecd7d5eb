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
import { readFinishedGame, withFileName } from '../../storage/gameFile';
import { formatList } from '../../text/format';
import type { AppContext } from '../../ui/View';
import { readStartPosition } from './boards/boardFlags';
import { withoutHold } from './boards/StartPosition';
import { HANDLING_RANGES } from './engine/commands';
import { getRulesInForce } from './engine/Game';
import { hasHold } from './engine/rules/RuleSet';
import { readLabFlags } from './lab/labFlags';
import { getModeFlags, readMode, readModeOptions } from './modeFlags';
import { createMatchSetup, createSetup, getMode, MODES } from './modes';
import type { Mode } from './modes/Mode';
import { OPPONENT_OPTION } from './modes/opponents';
import { AGAINST_OPTION, RULES_SETTING } from './modes/options';
import type { SoloSetup } from './replays/Race';
import { readRulesFlag } from './rulesFlag';
import { createTetrisViews } from './screens';
import { HANDLING_SETTINGS, HANDLING_TIMES } from './settings';
import { registerOutsideBot, resolveOutsideBot } from './tbp/outsideBots';
import { readTrainerFlags } from './training/trainerFlags';
import { TETRIS_USAGE } from './usage';

/** `lcr-tui tetris`. */
export const tetrisCommand: CliCommand = { run, createInitialView };

function run(flags: Flags, program: Program): void {
  const services = program.createServices(flags);
  const initialView = createInitialView(flags, services, program);
  requireFullScreen('Tetris');
  program.runFullScreen(services, initialView);
}

function createInitialView(flags: Flags, services: Services, { findGameType }: Program): InitialView {
  applyHandlingFlags(flags, services);
  services.settings.override(RULES_SETTING, readRulesFlag(flags)?.id);
  const { open, mode } = readGame(flags, services, findGameType);
  return (context) => {
    warnOfUnusedHandling(context, flags, mode);
    return open(context);
  };
}

function applyHandlingFlags(flags: Flags, { settings }: Services): void {
  const isInstant = /^(∞|inf|infinite|infinity|instant|instantly)$/i.test(flags.getText('soft-drop') ?? '');
  for (const name of HANDLING_TIMES)
    settings.override(HANDLING_SETTINGS[name], flags.getSettingValue(name, HANDLING_SETTINGS[name]));
  settings.override(
    HANDLING_SETTINGS.softDrop,
    isInstant ? 0 : flags.getInteger('soft-drop', HANDLING_RANGES.softDrop),
  );
}

/** Warns if handling flags were given that can have no effect, in this mode or in this terminal. */
function warnOfUnusedHandling(context: AppContext, flags: Flags, mode: Mode | undefined): void {
  const given = [...HANDLING_TIMES, 'soft-drop'].filter((name) => flags.has(name)).map((name) => `--${name}`);
  if (given.length === 0) return;
  const warn = (reason: string): void =>
    context.notify(
      `${formatList(given, 'and')} ${given.length > 1 ? 'have' : 'has'} no effect ${reason}`,
      'warning',
    );
  if (mode?.watchedAt) warn(`in ${mode.title}, where the computer plays.`);
  else if (mode && !mode.rules.hasHandling) warn(`in ${mode.title}. Try --mode marathon.`);
  else
    context.afterTerminalProbe(
      () => context.reportsReleases || warn('here: this terminal has no key releases.'),
    );
}

/** Returns the first screen that the flags ask for, and its mode unless it is a trainer or the lab. */
function readGame(
  flags: Flags,
  services: Services,
  library: GameTypeLookup,
): { open: InitialView; mode?: Mode } {
  const { newSeed, settings } = services;
  const lab = readLabFlags(flags, Object.keys(TETRIS_USAGE.options));
  if (lab) return { open: lab };
  const training = readTrainerFlags(flags, services);
  if (training) return { open: training };
  const race = readRace(flags, library);
  if (race) return { open: (context) => createTetrisViews(context).createSolo(race), mode: getMode(race) };
  const mode = readMode(flags);
  const options = {
    ...readModeOptions(flags, mode),
    ...readOutsideBot(flags, services),
    rules: settings.get(RULES_SETTING),
  };
  if (mode.match) {
    const match = createMatchSetup(mode, newSeed(), options);
    return { open: (context) => createTetrisViews(context).createMatch(match), mode };
  }
  const position = readStartPosition(flags);
  const start = hasHold(mode.rules) ? position : withoutHold(position);
  const setup = {
    ...createSetup(mode, newSeed(), options),
    queue: start.queue,
    held: start.held,
    board: start.board,
  };
  return { open: (context) => createTetrisViews(context).createSolo(setup, start), mode };
}

/**
 * Returns the option for `--against`. The bot's command goes into the settings of this run, and the game gets only
 * its name.
 */
function readOutsideBot(flags: Flags, { settings }: Services): object {
  const typed = flags.getText(AGAINST_OPTION.key);
  if (typed === undefined) return {};
  flags.getExclusiveSwitch(AGAINST_OPTION.key, OPPONENT_OPTION.key);
  const bot = resolveOutsideBot(settings, typed);
  registerOutsideBot(settings, bot);
  return { [AGAINST_OPTION.key]: bot.name };
}

function readRace(flags: Flags, library: GameTypeLookup): SoloSetup | undefined {
  const file = flags.getText('race');
  if (file === undefined) return undefined;
  const { createRaceSetup } = require('./replays/raceSetup') as typeof import('./replays/raceSetup');
  const replay = readFinishedGame(file, library);
  if (replay.gameType.game !== 'tetris')
    throw new InputError(`--race is for Tetris, and ${file} is another game.`);
  const race = withFileName(file, () => createRaceSetup(replay, basename(file, '.jsonl')));
  const isOtherMode =
    (flags.getChoice(
      'mode',
      MODES.map(({ name }) => name),
    ) ?? race.mode) !== race.mode;
  const rules = getRulesInForce(race, getMode(race));
  const isOtherRules = (readRulesFlag(flags) ?? rules) !== rules;
  const conflictingFlag = isOtherMode
    ? 'mode'
    : isOtherRules
      ? 'rules'
      : MODES.flatMap(getModeFlags).find((name) => flags.has(name));
  if (conflictingFlag)
    throw new InputError(`A race is played as its replay was, so leave out --${conflictingFlag}.`);
  return race;
}
