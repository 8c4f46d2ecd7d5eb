import type { CliCommand, InitialView, Program, Services } from '../../command/Command';
import type { Flags } from '../../command/Flags';
import { hasFullScreen } from '../../terminal/capabilities';
import { lcrGameType } from './gameType';
import { createEvening, type Evening } from './ledger/Evening';
import { parseStake } from './ledger/Stake';
import { parseHouseRules, PASS_DIRECTIONS } from './model/houseRules';
import { STARTING_CHIPS_RANGE } from './model/LcrSetup';
import { parsePlayers, parseRolls, validateFixedRolls } from './parsing';
import { createSetupFromSettings, DIGIT_MAPPING_SETTING } from './settings';

const loadGroups = (): typeof import('./season/groups') =>
  require('./season/groups') as typeof import('./season/groups');

/** The `lcr-tui lcr` command. */
export const lcrCommand: CliCommand = { run, createInitialView };

async function run(flags: Flags, program: Program): Promise<void> {
  const services = program.createServices(flags);
  if (hasFullScreen() && !flags.has('plain')) {
    return program.runFullScreen(services, createInitialView(flags, services));
  }
  const { runPlainMode } = require('./table/plainMode') as typeof import('./table/plainMode');
  const replay = services.store.createReplay(lcrGameType, readEvening(flags, services));
  await runPlainMode(services, flags, replay);
}

function createInitialView(flags: Flags, services: Services): InitialView {
  const { createEveningView } = require('./screens') as typeof import('./screens');
  const evening = readEvening(flags, services);
  return (context) => createEveningView(context, evening);
}

/** Builds the evening from the flags. What they leave out comes from the named group, or else from the settings. */
function readEvening(flags: Flags, { settings, store, newSeed }: Services): Evening {
  const [seed, group] = [newSeed(), flags.getText('group')];
  const groupEvening = group
    ? loadGroups().loadGroupEvening(store, group, seed, flags.has('players'))
    : undefined;
  const defaults = groupEvening?.table ?? createSetupFromSettings(settings, seed);
  const [players, stake] = [flags.getText('players'), flags.getText('stake')];
  const rules = parseHouseRules(flags.getText('rules') ?? defaults.rules);
  const table = {
    ...defaults,
    rules,
    pass: flags.getChoice('pass', PASS_DIRECTIONS) ?? defaults.pass,
    players: players ? parsePlayers(players) : defaults.players,
    chips: flags.getInteger('chips', STARTING_CHIPS_RANGE) ?? defaults.chips,
    dice: parseRolls(flags.getText('dice') ?? '', rules, settings.get(DIGIT_MAPPING_SETTING)),
  };
  validateFixedRolls(table);
  const diceFlag = flags.getExclusiveSwitch('real-dice', 'dice');
  const realDice = diceFlag ? diceFlag === 'real-dice' : (groupEvening?.realDice ?? false);
  const evening = createEvening(
    table,
    realDice,
    stake ? parseStake(stake, groupEvening?.stake?.currency) : (groupEvening?.stake ?? null),
  );
  return group ? loadGroups().saveGroup(store, group, evening) : evening;
}
