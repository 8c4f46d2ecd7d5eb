// Describes a TETR.IO match in words and as a table.

import { formatDateTime, formatList, formatStopwatch } from '../../../text/format';
import { formatColumns } from '../../../text/text';
import { formatRate, RATES } from '../engine/rates';
import type { SimulatedGame } from './simulateGame';
import type { TetrioGame, TetrioMatch } from './TetrioMatch';

const MODE_TITLES: ReadonlyMap<string, string> = new Map([
  ['league', 'Tetra League'],
  ['room', 'Custom room'],
  ['40l', '40 Lines'],
  ['blitz', 'Blitz'],
  ['zenith', 'Quick Play'],
  ['custom', 'Custom game'],
]);

/** The rates of a match's table, in the order in which TETR.IO shows them. */
export const TABLE_RATES = [RATES.pps, RATES.apm, RATES.vs, RATES.app];

/** Returns the name that TETR.IO shows for a match's mode, such as `Tetra League`. */
export function getTetrioModeTitle({ mode }: Pick<TetrioMatch, 'mode'>): string {
  return MODE_TITLES.get(mode) ?? mode;
}

/** Returns the players with the score, such as `Ann 5 - 3 Bo`, or the one player's name. More than two are ranked. */
export function formatTetrioScore({ players }: Pick<TetrioMatch, 'players'>): string {
  const [first, second] = players;
  if (players.length === 1) return first.name;
  if (players.length === 2) return `${first.name} ${first.wins} - ${second.wins} ${second.name}`;
  return players
    .toSorted((a, b) => b.wins - a.wins)
    .map(({ name, wins }) => `${name} ${wins}`)
    .join(', ');
}

/** Returns a heading, a row for each game, and a note on each game that is not verified. */
export function formatTetrioMatch(match: TetrioMatch, games: readonly SimulatedGame[]): string[] {
  const date = match.playedAt ? `, ${formatDateTime(new Date(match.playedAt))}` : '';
  const header = [
    'Round',
    'Player',
    'Result',
    'Time',
    'Pieces',
    'Lines',
    ...TABLE_RATES.map(({ label }) => label),
    '',
  ];
  const numberColumns = [...header.keys()].filter((column) => column === 0 || column > 2).slice(0, -1);
  return [
    `${formatTetrioScore(match)} (${getTetrioModeTitle(match)}${date})`,
    '',
    ...formatColumns([header, ...games.map((game) => toRow(match, game))], numberColumns),
    '',
    ...getNotes(games),
  ];
}

export function formatTetrioResult({ players }: TetrioMatch, game: TetrioGame): string {
  const [won, lost] = players.length > 1 ? ['won', 'lost'] : ['finished', 'ended'];
  return game.won ? won : lost;
}

/** Formats each of `TABLE_RATES`, with `-` for one that the game does not have. */
export function formatTetrioRates({ game, totals, status }: SimulatedGame): string[] {
  return TABLE_RATES.map((rate) =>
    status !== 'unsupported' && (game.options.hasgarbage || rate === RATES.pps)
      ? formatRate(rate, totals)
      : '-',
  );
}

function toRow(match: TetrioMatch, simulated: SimulatedGame): string[] {
  const { game, totals, status } = simulated;
  return [
    String(game.round),
    game.player,
    formatTetrioResult(match, game),
    formatStopwatch(totals.time, 1),
    ...[totals.pieces, totals.lines].map((count) => (status === 'unsupported' ? '-' : String(count))),
    ...formatTetrioRates(simulated),
    status === 'verified' ? '' : 'unverified',
  ];
}

function getNotes(games: readonly SimulatedGame[]): string[] {
  const problems = games.flatMap(({ game, problem }) =>
    problem ? [`Round ${game.round}, ${game.player}: ${problem}`] : [],
  );
  const verified = games.filter(({ status }) => status === 'verified');
  const unknown = [...new Set(verified.flatMap(({ game }) => game.unknown))];
  return [
    `Verified against what the file recorded: ${verified.length} of ${games.length}.`,
    ...problems,
    ...(unknown.length > 0 ? [`The unknown ${formatList(unknown, 'and')} changed no result.`] : []),
  ];
}
