import type { Services } from '../../../../command/Command';
import type { Flags } from '../../../../command/Flags';
import type { HostGroup } from '../../../../rooms/ui/RoomCapableGame';
import { formatChipValue, parseStake } from '../../ledger/Stake';
import { getGroupEvening } from '../groups';
import { AttendanceView } from './AttendanceView';

/** Loads a saved group for `host --group`. Throws if there is no such group. */
export function loadHostGroup(typedName: string, flags: Flags, { store }: Services): HostGroup {
  const evening = getGroupEvening(store, typedName, 0, 'Make it with lcr --group and --players');
  const { table, group: name = typedName } = evening;
  const stakeText = flags.getText('stake');
  const stake = stakeText === undefined ? evening.stake : parseStake(stakeText, evening.stake?.currency);
  return {
    name,
    players: table.players,
    flags: flags.withValues({
      stake: stake ? formatChipValue(1, stake) : 'none',
      chips: flags.getText('chips') ?? String(table.chips),
      rules: flags.getText('rules') ?? table.rules,
      pass: flags.getText('pass') ?? table.pass,
      'buy-ins': flags.getText('buy-ins') ?? table.buyIns?.toString(),
      'real-dice': flags.getSwitch('real-dice') ?? evening.realDice,
      'winners-only': flags.getSwitch('winners-only') ?? table.winnersOnly,
      cash: flags.getSwitch('cash') ?? evening.cash,
    }),
    ask: (context, onAnswer) => new AttendanceView(context, table.players, name, onAnswer),
  };
}
