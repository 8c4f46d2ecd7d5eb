import { type Evening, newEvening } from '../../games/lcr/evening/Evening';
import { parseRules, PASSES } from '../../games/lcr/model/houseRules';
import { parseStake } from '../../games/lcr/evening/Stake';
import { CHIPS } from '../../games/lcr/model/table';
import { lcrGameType } from '../../games/lcr/gameType';
import { DIGITS, usualTable } from '../../games/lcr/settings';
import { checkRolls, parsePlayers, parseRolls } from '../../games/lcr/typed';
import { hasFullScreen } from '../../terminal/abilities';
import type { Flags } from '../Flags';
import type { Opening } from '../fullScreen';
import { type Basics, basicsFor } from '../services';

const groups = (): typeof import('../../games/lcr/season/groups') =>
  require('../../games/lcr/season/groups') as typeof import('../../games/lcr/season/groups');

export async function run(flags: Flags): Promise<void> {
  const basics = basicsFor(flags);
  if (hasFullScreen() && !flags.has('plain')) {
    const { runFullScreen } = require('../fullScreen') as typeof import('../fullScreen');
    return runFullScreen(basics, opening(flags, basics));
  }
  const { playPlain } = require('../plainLcr') as typeof import('../plainLcr');
  const replay = basics.store.newGame(lcrGameType, readEvening(flags, basics));
  await playPlain(basics, flags, replay);
}

export function opening(flags: Flags, basics: Basics): Opening {
  const { sitDown } =
    require('../../games/lcr/view/screens') as typeof import('../../games/lcr/view/screens');
  const evening = readEvening(flags, basics);
  return (shell) => sitDown(shell, evening);
}

function readEvening(flags: Flags, { settings, store, newSeed }: Basics): Evening {
  const [seed, group] = [newSeed(), flags.text('group')];
  const known = group ? groups().recall(store, group, seed, flags.has('players')) : undefined;
  const usual = known?.table ?? usualTable(settings, seed);
  const [players, stake] = [flags.text('players'), flags.text('stake')];
  const rules = parseRules(flags.text('rules') ?? usual.rules);
  const table = {
    ...usual,
    rules,
    pass: flags.choice('pass', PASSES) ?? usual.pass,
    players: players ? parsePlayers(players) : usual.players,
    chips: flags.whole('chips', CHIPS) ?? usual.chips,
    dice: parseRolls(flags.text('dice') ?? '', rules, settings.get(DIGITS)),
  };
  checkRolls(table);
  const dice = flags.oneOf('real-dice', 'dice');
  const realDice = dice ? dice === 'real-dice' : (known?.realDice ?? false);
  const evening = newEvening(
    table,
    realDice,
    stake ? parseStake(stake, known?.stake?.currency) : (known?.stake ?? null),
  );
  return group ? groups().remember(store, group, evening) : evening;
}
