// Simulates a game from its keys, and checks the result against what the file recorded.

import { formatList } from '../../../text/format';
import { Grid } from '../engine/Grid';
import { RATES } from '../engine/rates';
import type { RuleSet } from '../engine/rules/RuleSet';
import type { Goal } from '../modes/Mode';
import type { TetrioPlacement } from './simulator/SimulatedLifecycle';
import { framesToMs, type RecordedEnd, type TetrioGame, type TetrioTotals } from './TetrioMatch';
import { type TetrioPicture, TetrioPlayback } from './TetrioPlayback';

/** What the simulation of a game found. Nothing in it is copied from the file's totals. */
export interface SimulatedGame {
  readonly game: TetrioGame;
  readonly rules: RuleSet;
  /** What the review should judge the game by. */
  readonly goal: Goal;
  /** The totals with the playing time in milliseconds, from which `RATES` gives APM, PPS and the rest. */
  readonly totals: TetrioTotals & { readonly time: number };
  /** The final stack, top row first. */
  readonly board: readonly string[];
  /** The placements. Only those of a board of 10 by 20 cells fit the review and the screens. */
  readonly placements: readonly TetrioPlacement[];
  readonly hasStandardBoard: boolean;
  /** `unsupported` means that the game was not simulated, so its totals are zero and it has no placements. */
  readonly status: 'verified' | 'differs' | 'unsupported';
  /** Why the game is not verified, as a sentence for the player. */
  readonly problem?: string;
}

const TOTAL_NAMES: Readonly<Record<keyof TetrioTotals, string>> = {
  pieces: 'pieces',
  lines: 'lines',
  attack: 'attack',
  sent: 'rows sent',
  garbageCleared: 'garbage cleared',
  holds: 'holds',
  longestCombo: 'longest combo',
  longestChain: 'longest back-to-back',
};

/** How far the time behind a recorded rate may be from the game's length. Files keep the two separately. */
const TIME_TOLERANCE_MS = 250;

export function simulateGame(game: TetrioGame): SimulatedGame {
  const { options, round, frames } = game;
  const playback = new TetrioPlayback(game);
  const end = playback.seek(Infinity);
  const time = framesToMs(frames);
  return {
    game,
    rules: playback.rules,
    goal:
      options.objective_type === 'lines' || options.objective_type === 'garbage'
        ? options.objective_type
        : 'attack',
    totals: { ...end.totals, time },
    board: end.board,
    placements: playback.placements.map((placement) => ({ round, ...placement })),
    hasStandardBoard:
      options.boardwidth === Grid.WIDTH &&
      options.boardheight === Grid.HEIGHT &&
      options.boardbuffer <= Grid.HIDDEN,
    ...verify(game, end, time),
  };
}

function verify(
  { unsupported, unknown, recorded }: TetrioGame,
  end: TetrioPicture,
  time: number,
): Pick<SimulatedGame, 'status' | 'problem'> {
  if (unsupported.length > 0)
    return {
      status: 'unsupported',
      problem: `It uses ${formatList(unsupported, 'and')}, which cannot be simulated.`,
    };
  if (recorded.length === 0)
    return { status: 'differs', problem: 'The file records no result to check the keys against.' };
  const difference = recorded.flatMap((one) => findDifferences(one, end, time)).at(0);
  if (!difference) return { status: 'verified' };
  const hint = unknown.length > 0 ? ` It has the unknown ${formatList(unknown, 'and')}.` : '';
  return { status: 'differs', problem: `The keys do not give the recorded ${difference}.${hint}` };
}

function findDifferences(
  { totals, rates, board, held }: RecordedEnd,
  end: TetrioPicture,
  time: number,
): string[] {
  const totalKeys = Object.keys(TOTAL_NAMES) as (keyof TetrioTotals)[];
  const isRateWrong = (key: 'apm' | 'pps' | 'vs'): boolean => {
    const getRate = (ms: number): number | undefined => RATES[key].of({ ...end.totals, time: ms });
    const rate = rates?.[key];
    const [least = 0, most = Infinity] = [
      getRate(time + TIME_TOLERANCE_MS),
      getRate(time - TIME_TOLERANCE_MS),
    ];
    return rate !== undefined && (rate < least || rate > most);
  };
  return [
    ...totalKeys
      .filter((key) => totals[key] !== undefined && totals[key] !== end.totals[key])
      .map((key) => `${TOTAL_NAMES[key]}: ${end.totals[key]}, not ${totals[key]}`),
    ...(board && board.join() !== end.board.join() ? ['final board'] : []),
    ...(held !== undefined && held !== end.held ? ['piece in hold'] : []),
    ...(['pps', 'apm', 'vs'] as const).filter(isRateWrong).map((key) => RATES[key].label),
  ];
}
