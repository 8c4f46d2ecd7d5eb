import type { Flags } from '../../../../command/Flags';
import { printJson, printLines, printWarning } from '../../../../command/output';
import { InputError } from '../../../../core/errors';
import { writeFumen } from '../../boards/writeFumen';
import { RATES } from '../../engine/rates';
import { formatTetrioMatch } from '../matchText';
import { type SimulatedGame, simulateGame } from '../simulateGame';
import { readTetrioFile, selectTetrioGames } from './tetrioFile';

/** Prints the games of a TETR.IO replay that the flags select: as JSON, as a fumen, or else as a table. */
export function printTetrioMatch(file: string, flags: Flags, format?: 'json' | 'fumen'): void {
  const match = readTetrioFile(file);
  const games = selectTetrioGames(match, flags).map(simulateGame);
  if (format === 'fumen') return printFumen(games);
  if (!format) return printLines(formatTetrioMatch(match, games), flags);
  const { id, mode, playedAt = null, players } = match;
  printJson({ source: 'tetrio', id, mode, playedAt, players, games: games.map(toJson) });
}

function toJson({ game, totals, board, status, problem }: SimulatedGame): object {
  const { round, player, won, unsupported, unknown } = game;
  const { pieces, lines, attack, sent, garbageCleared, time } = totals;
  const rates = Object.entries(RATES).map(([key, rate]) => [key, rate.of(totals)] as const);
  const figures = [...Object.entries({ pieces, lines, attack, sent, garbageCleared }), ...rates];
  const isSimulated = status !== 'unsupported';
  return {
    round,
    player,
    won,
    time: Math.round(time),
    ...Object.fromEntries(figures.map(([key, value]) => [key, isSimulated ? (value ?? null) : null])),
    board: isSimulated ? board : [],
    verified: status === 'verified',
    problem,
    unsupported: unsupported.length > 0 ? unsupported : undefined,
    unknown: unknown.length > 0 ? unknown : undefined,
  };
}

function printFumen(games: readonly SimulatedGame[]): void {
  if (games.length > 1) throw new InputError('A fumen holds one game. Choose it with --player and --round.');
  const [{ placements, board, hasStandardBoard, status, problem }] = games;
  if (status === 'unsupported') throw new InputError(`This game has no fumen. ${problem}`);
  if (!hasStandardBoard) throw new InputError('This game has no fumen, because its board is not 10 by 20.');
  if (problem) printWarning(`This game is unverified. ${problem}`);
  const pages = placements.map(({ state, played }) => ({ board: state.board, played }));
  printLines([writeFumen([...pages, { board }])]);
}
