import type { Flags } from '../../../../command/Flags';
import { InputError } from '../../../../core/errors';
import { parseInteger } from '../../../../core/numbers';
import { formatCount } from '../../../../text/format';
import { describeRules, parseRules } from '../../model/houseRules';
import { CHIPS, DEFAULT_TABLE, nameKey, PLAYERS } from '../../model/table';
import { defaultNames, parsePlayers } from '../../typed';
import type { Odds, Position } from '../types';

const ON_THE_TABLE = { min: 0, max: PLAYERS.max * CHIPS.max };
const SIZES = /^(\d+)\s*(?:[-–]|\.\.|to)\s*(\d+)$/i;

export interface NamedPosition {
  readonly names: readonly string[];
  readonly position: Position;
}

/** The LCR position that `odds` and `simulate` are asked about. Settings play no part, so an answer can be quoted. */
export function readPosition(flags: Flags): NamedPosition {
  const players = flags.getText('players');
  if (SIZES.test(players ?? ''))
    throw new InputError('Only odds compares table sizes. Give one number of players.');
  return positionFor(flags, players ? parsePlayers(players) : undefined);
}

/** One position for each size in `--players 2-8`, smallest first. Undefined if the flag is no such range. */
export function readSizes(flags: Flags): NamedPosition[] | undefined {
  const ends = SIZES.exec(flags.getText('players') ?? '')?.slice(1);
  if (!ends) return undefined;
  const sizes = ends.map((end) => parseInteger(end, 'The number of players', PLAYERS));
  const [fewest, most] = [Math.min(...sizes), Math.max(...sizes)];
  return Array.from({ length: most - fewest + 1 }, (_, more) =>
    positionFor(flags, defaultNames(fewest + more)),
  );
}

function positionFor(flags: Flags, players: readonly string[] | undefined): NamedPosition {
  const typed = (flags.getText('chips') ?? String(DEFAULT_TABLE.chips)).split(/[\s,;]+/).filter(Boolean);
  if (typed.slice(1).some((text) => /^0\d/.test(text)))
    throw new InputError(
      'In --chips a comma separates two seats. Write each count without one, as in 2,0,5.',
    );
  const counts = typed.map((text) => parseInteger(text, '--chips', typed.length > 1 ? ON_THE_TABLE : CHIPS));
  const names = players ?? defaultNames(counts.length > 1 ? counts.length : DEFAULT_TABLE.players.length);
  if (counts.length !== 1 && counts.length !== names.length) {
    throw new InputError(
      `--chips lists ${formatCount(counts.length, 'seat')}, but there are ${names.length} players. Give one number, or one for each.`,
    );
  }
  const chips = names.map((_, seat) => counts[seat] ?? counts[0]);
  const named = names.findIndex(
    (name) => nameKey(name) === nameKey(flags.getText('turn') ?? '') && Number.isNaN(Number(name)),
  );
  const turn = named >= 0 ? named : (flags.getInteger('turn', { min: 1, max: names.length }) ?? 1) - 1;
  return {
    names,
    position: {
      chips,
      turn,
      rules: parseRules(flags.getText('rules') ?? 'standard'),
      pot: flags.getInteger('pot', ON_THE_TABLE) ?? 0,
    },
  };
}

export function describePosition(names: readonly string[], { rules, turn }: Position): string {
  return `${describeRules(rules).title} rules, ${names[turn]} to roll.`;
}

export function describeMethod({ method, margin }: Odds): string {
  return method === 'exact' ? 'exact' : `an estimate, ±${(100 * margin).toFixed(3)} points at 95%`;
}
