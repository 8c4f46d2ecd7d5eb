// The two answers of the seats screen, in words.

import { formatCount, formatInteger, formatList, formatPercent } from '../../../../text/format';
import type { Line } from '../../../../ui/Canvas';
import type { Theme } from '../../../../ui/Theme';
import { rankSeats } from '../seats';
import type { RollCount } from '../simulation/sampleRolls';
import type { Odds } from '../types';

/** A guess at the pace of a real table: pick up the dice, roll, and pass the chips. */
const SECONDS_A_ROLL = 6;
const MOST_RIVALS_NAMED = 3;

export function bestSeatLines(odds: Odds | undefined, { heading, dim }: Theme): Line[] {
  if (!odds) return [[['Working out the seats…', dim]]];
  const { best, worst, rivals, isLevel } = rankSeats(odds);
  const chance = (seat: number): string => formatPercent(odds.win[seat], 2);
  if (isLevel) return [[['No seat stands out', heading]], 'They are all within the margin.'];
  if (rivals.length === 0)
    return [
      [[`Seat ${best + 1} is best: ${chance(best)}`, heading]],
      `Seat ${worst + 1} is worst: ${chance(worst)}`,
    ];
  const others =
    rivals.length > MOST_RIVALS_NAMED
      ? `${rivals.length} other seats`
      : `Seat ${formatList(rivals.map((seat) => String(seat + 1)))}`;
  return [[[`Seat ${best + 1} looks best: ${chance(best)}`, heading]], `${others} may be as good.`];
}

export function lengthLines(rolls: RollCount | undefined, { heading, dim }: Theme): Line[] {
  if (!rolls) return [[['Playing trial games…', dim]]];
  if (rolls === 'endless')
    return [[['It practically never ends', heading]], 'Three Ws keep bringing the pot back.'];
  const [usual, long] = [rolls.median, rolls.p90].map(roughly);
  return [
    [[`Usually ${formatCount(usual, 'roll')}, about ${timeFor(usual)}`, heading]],
    `9 in 10 end by ${formatCount(long, 'roll')}, ${timeFor(long)}`,
    [[`Assuming ${SECONDS_A_ROLL} seconds a roll.`, dim]],
  ];
}

/** Long games are sampled only a few times, so their later digits mean nothing. */
function roughly(rolls: number): number {
  return Number(rolls.toPrecision(rolls < 1000 ? 3 : 2));
}

function timeFor(rolls: number): string {
  const minutes = Math.max(1, Math.round((rolls * SECONDS_A_ROLL) / 60));
  return minutes < 180 ? `${minutes} min` : `${formatInteger(minutes / 60)} hours`;
}
