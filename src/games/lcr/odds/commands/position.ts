import type { Flags } from '../../../../command/Flags';
import { InputError } from '../../../../core/errors';
import { parseInteger } from '../../../../core/numbers';
import { formatCount } from '../../../../text/format';
import { describeHouseRules, parseHouseRules } from '../../model/houseRules';
import {
  DEFAULT_LCR_SETUP,
  isMatchingName,
  PLAYER_COUNT_RANGE,
  STARTING_CHIPS_RANGE,
} from '../../model/LcrSetup';
import { getDefaultNames, parsePlayers } from '../../parsing';
import type { LcrPosition, Odds } from '../types';

const CHIP_COUNT_RANGE = { min: 0, max: PLAYER_COUNT_RANGE.max * STARTING_CHIPS_RANGE.max };
const SIZE_RANGE_PATTERN = /^(\d+)\s*(?:[-–]|\.\.|to)\s*(\d+)$/i;

/** A position and the names of its players. */
export interface NamedPosition {
  readonly names: readonly string[];
  readonly position: LcrPosition;
}

/**
 * Reads the position for `odds` and `simulate` from the flags. Settings are ignored, so that a command gives everyone
 * the same answer.
 */
export function readPosition(flags: Flags): NamedPosition {
  const players = flags.getText('players');
  if (SIZE_RANGE_PATTERN.test(players ?? ''))
    throw new InputError('Only odds compares table sizes. Give one number of players.');
  return createPosition(flags, players ? parsePlayers(players) : undefined);
}

/**
 * Returns a position for each table size in a range such as `--players 2-8`, smallest first. Returns undefined if the
 * flag is not a range.
 */
export function readSizeRange(flags: Flags): NamedPosition[] | undefined {
  const limits = SIZE_RANGE_PATTERN.exec(flags.getText('players') ?? '')?.slice(1);
  if (!limits) return undefined;
  const sizes = limits.map((limit) => parseInteger(limit, 'The number of players', PLAYER_COUNT_RANGE));
  const [min, max] = [Math.min(...sizes), Math.max(...sizes)];
  return Array.from({ length: max - min + 1 }, (_, offset) =>
    createPosition(flags, getDefaultNames(min + offset)),
  );
}

function createPosition(flags: Flags, players: readonly string[] | undefined): NamedPosition {
  const chipTexts = (flags.getText('chips') ?? String(DEFAULT_LCR_SETUP.chips))
    .split(/[\s,;]+/)
    .filter(Boolean);
  if (chipTexts.slice(1).some((text) => /^0\d/.test(text)))
    throw new InputError(
      'In --chips a comma separates two seats. Write each count without one, as in 2,0,5.',
    );
  const counts = chipTexts.map((text) =>
    parseInteger(text, '--chips', chipTexts.length > 1 ? CHIP_COUNT_RANGE : STARTING_CHIPS_RANGE),
  );
  const names =
    players ?? getDefaultNames(counts.length > 1 ? counts.length : DEFAULT_LCR_SETUP.players.length);
  if (counts.length !== 1 && counts.length !== names.length) {
    throw new InputError(
      `--chips lists ${formatCount(counts.length, 'seat')}, but there are ${names.length} players. Give one number, or one for each.`,
    );
  }
  const chips = names.map((_, seat) => counts[seat] ?? counts[0]);
  const namedSeat = names.findIndex(
    (name) => isMatchingName(name, flags.getText('turn') ?? '') && Number.isNaN(Number(name)),
  );
  const turn =
    namedSeat >= 0 ? namedSeat : (flags.getInteger('turn', { min: 1, max: names.length }) ?? 1) - 1;
  return {
    names,
    position: {
      chips,
      turn,
      rules: parseHouseRules(flags.getText('rules') ?? 'standard'),
      pot: flags.getInteger('pot', CHIP_COUNT_RANGE) ?? 0,
    },
  };
}

export function formatRulesAndTurn(names: readonly string[], { rules, turn }: LcrPosition): string {
  return `${describeHouseRules(rules).title} rules, ${names[turn]} to roll.`;
}

export function formatOddsMethod({ method, margin }: Odds): string {
  return method === 'exact' ? 'exact' : `an estimate, ±${(100 * margin).toFixed(3)} points at 95%`;
}
