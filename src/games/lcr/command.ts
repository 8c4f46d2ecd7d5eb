import type { CliCommand, InitialView, Program, Services } from '../../command/Command';
import type { Flags } from '../../command/Flags';
import { hasFullScreen } from '../../terminal/capabilities';
import { lcrGameType } from './gameType';
import { createEvening, type Evening, withTableOptions } from './ledger/Evening';
import { parseStake } from './ledger/Stake';
import { parseHouseRules, PASS_DIRECTIONS } from './model/houseRules';
import { STARTING_CHIPS_RANGE } from './model/LcrSetup';
import { parsePlayers, parseRolls, validateFixedRolls } from './parsing';
import { createSetupFromSettings, DIGIT_MAPPING_SETTING } from './settings';
import { BUY_INS_SETTING } from './tableOptions';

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
  const { createAttendanceView, createEveningView } = require('./screens') as typeof import('./screens');
  const evening = readEvening(flags, services);
  const createView = flags.has('group') && !flags.has('players') ? createAttendanceView : createEveningView;
  return (context) => createView(context, evening);
}

/** Builds the evening from the flags. What they leave out comes from the named group, or else from the settings. */
function readEvening(flags: Flags, { settings, store, newSeed }: Services): Evening {
  const [seed, group] = [newSeed(), flags.getText('group')];
  const groupEvening = !group
    ? undefined
    : flags.has('players')
      ? loadGroups().findGroupEvening(store, group, seed)
      : loadGroups().getGroupEvening(store, group, seed, 'Add --players to make it');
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
  // Fixed dice are rolls, so they turn off a group's winners only as they do its real dice.
  const wayFlag = flags.getExclusiveSwitch('winners-only', 'dice');
  const evening = withTableOptions(createEvening(table), {
    ...table,
    realDice,
    stake: stake ? parseStake(stake, groupEvening?.stake?.currency) : (groupEvening?.stake ?? null),
    cash: flags.getSwitch('cash') ?? groupEvening?.cash,
    winnersOnly: wayFlag !== 'dice' && (flags.getSwitch('winners-only') ?? defaults.winnersOnly),
    buyIns: flags.getSettingValue('buy-ins', BUY_INS_SETTING) ?? defaults.buyIns,
  });
  return group ? loadGroups().saveGroup(store, group, evening) : evening;
}
