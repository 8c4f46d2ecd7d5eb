import type { CliCommand, InitialView, Program, Services } from '../../command/Command';
import type { Flags } from '../../command/Flags';
import { hasFullScreen } from '../../terminal/capabilities';
import { lcrGameType } from './gameType';
import { type Evening, newEvening } from './ledger/Evening';
import { parseStake } from './ledger/Stake';
import { parseRules, PASSES } from './model/houseRules';
import { CHIPS } from './model/table';
import { DIGITS, usualTable } from './settings';
import { checkRolls, parsePlayers, parseRolls } from './typed';

const groups = (): typeof import('./season/groups') =>
  require('./season/groups') as typeof import('./season/groups');

/** `lcr-tui lcr`. */
export const lcrCommand: CliCommand = { run, createInitialView };

async function run(flags: Flags, program: Program): Promise<void> {
  const services = program.createServices(flags);
  if (hasFullScreen() && !flags.has('plain')) {
    return program.runFullScreen(services, createInitialView(flags, services));
  }
  const { playPlain } = require('./table/plainMode') as typeof import('./table/plainMode');
  const replay = services.store.createReplay(lcrGameType, readEvening(flags, services));
  await playPlain(services, flags, replay);
}

function createInitialView(flags: Flags, services: Services): InitialView {
  const { sitDown } = require('./screens') as typeof import('./screens');
  const evening = readEvening(flags, services);
  return (context) => sitDown(context, evening);
}

function readEvening(flags: Flags, { settings, store, newSeed }: Services): Evening {
  const [seed, group] = [newSeed(), flags.getText('group')];
  const known = group ? groups().recall(store, group, seed, flags.has('players')) : undefined;
  const usual = known?.table ?? usualTable(settings, seed);
  const [players, stake] = [flags.getText('players'), flags.getText('stake')];
  const rules = parseRules(flags.getText('rules') ?? usual.rules);
  const table = {
    ...usual,
    rules,
    pass: flags.getChoice('pass', PASSES) ?? usual.pass,
    players: players ? parsePlayers(players) : usual.players,
    chips: flags.getInteger('chips', CHIPS) ?? usual.chips,
    dice: parseRolls(flags.getText('dice') ?? '', rules, settings.get(DIGITS)),
  };
  checkRolls(table);
  const dice = flags.getExclusiveSwitch('real-dice', 'dice');
  const realDice = dice ? dice === 'real-dice' : (known?.realDice ?? false);
  const evening = newEvening(
    table,
    realDice,
    stake ? parseStake(stake, known?.stake?.currency) : (known?.stake ?? null),
  );
  return group ? groups().remember(store, group, evening) : evening;
}
