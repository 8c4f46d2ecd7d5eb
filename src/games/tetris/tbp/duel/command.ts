import { dirname, join } from 'node:path';
import type { CliCommand, Program } from '../../../../command/Command';
import type { Flags } from '../../../../command/Flags';
import { printJson, printLines, warn, withProgress } from '../../../../command/output';
import { InputError } from '../../../../core/errors';
import { getPackageJsonPath } from '../../../../core/packageFile';
import { makeFolder } from '../../../../storage/files';
import { formatCount, formatInteger, formatPercent, formatRatio } from '../../../../text/format';
import { formatColumns } from '../../../../text/text';
import { checkWritable, saveReplay, writing } from '../../replays/replayFile';
import { Child } from '../BotProcess';
import { botFor, type NamedBot } from '../outsideBots';
import { Duel } from './Duel';
import { HostedBot } from './TbpDuelPlayer';

const ROUNDS = { min: 1, max: 10_000 };
/** The most whose replay stays under the limit for a game's file. */
const PIECES = { min: 1, max: 10_000 };
const MS = { min: 0, max: 10_000 };

/** `lcr-tui duel`. */
export const duelCommand: CliCommand = { run };

async function run(flags: Flags, program: Program): Promise<void> {
  const [against, first] = [flags.text('against'), flags.text('bot')];
  if (against === undefined) throw new InputError('Name the other bot, as in --against ./my-bot.');
  const rounds = flags.whole('rounds', ROUNDS) ?? 10;
  const pieces = flags.whole('pieces', PIECES) ?? 1000;
  const ms = flags.whole('ms', MS) ?? 30;
  const files = replayFiles(flags.text('out'), rounds);
  const { settings, clock, newSeed, conflictCopies } = program.createServices(flags);
  [...conflictCopies, ...settings.problems].forEach(warn);

  const [one, other] = [first ? botFor(settings, first) : ours(), botFor(settings, against)];
  const name = other.name === one.name ? `${other.name} 2` : other.name;
  const bots = [new HostedBot(one, ms, clock), new HostedBot({ ...other, name }, ms, clock)] as const;
  const seed = newSeed();
  const duel = new Duel(bots, seed, pieces);
  if (process.platform !== 'win32')
    process.on('SIGTSTP', () => Child.whileAllAreFrozen(() => process.kill(process.pid, 'SIGSTOP')));
  try {
    await withProgress('Duel', flags, async (report) => {
      for (let round = 0; round < rounds; round++) {
        const score = duel.scores.map(({ wins }) => wins).join('-');
        const { replay, forfeit } = await duel.playRound((placed) =>
          report((round + placed / pieces) / rounds, score),
        );
        if (forfeit) warn(`Round ${round + 1}: ${forfeit.line}`);
        if (files) saveReplay(files[round], replay);
      }
    });
  } finally {
    for (const bot of bots) bot.close();
  }
  if (flags.has('json')) printJson(figuresOf(duel));
  else
    printLines(
      [`${formatCount(rounds, 'round')} at ${ms} ms a piece, seed ${seed}`, ...reportOf(duel, bots)],
      flags,
    );
}

function ours(): NamedBot {
  const quote = (word: string): string =>
    process.platform === 'win32' ? `"${word}"` : `'${word.replaceAll("'", `'\\''`)}'`;
  const launcher = join(dirname(getPackageJsonPath()), 'bin', 'lcr-tui.js');
  return { name: 'lcr-tui', command: `${quote(process.execPath)} ${quote(launcher)} bot --tbp` };
}

function replayFiles(folder: string | undefined, rounds: number): string[] | undefined {
  if (folder === undefined) return undefined;
  const numberOf = (round: number): string => String(round + 1).padStart(String(rounds).length, '0');
  const files = Array.from({ length: rounds }, (_, round) => join(folder, `round-${numberOf(round)}.jsonl`));
  writing(folder, () => makeFolder(folder));
  files.forEach(checkWritable);
  return files;
}

function figuresOf({ scores, draws }: Duel): object {
  return {
    wins: scores.map(({ wins }) => wins),
    draws,
    forfeits: scores.map(({ forfeits }) => forfeits),
    attackPerPiece: scores.map(({ attack, pieces }) => (pieces > 0 ? attack / pieces : 0)),
  };
}

function reportOf({ scores, draws, decided, share }: Duel, bots: readonly HostedBot[]): string[] {
  const rows = scores.map(({ wins, forfeits, attack, pieces }, index) => {
    const { name, msAMove } = bots[index];
    return [
      name,
      formatInteger(wins),
      formatInteger(forfeits),
      formatRatio(attack, pieces),
      msAMove?.toFixed(0) ?? '-',
    ];
  });
  const table = formatColumns(
    [['', 'Won', 'Forfeits', 'Attack a piece', 'ms a piece'], ...rows],
    [1, 2, 3, 4],
  );
  const idle = bots.find(({ msAMove }, index) => msAMove === undefined && scores[index].forfeits > 0);
  if (idle) return ['', ...table, '', `${idle.name} never made a move. Check its command.`];
  if (!share) return ['', ...table, '', 'Every round was drawn. More --pieces would decide some.'];
  const [won, low, high] = [share.won, share.low, share.high].map((one) => formatPercent(one, 0));
  const stronger = share.low > 0.5 ? bots[0] : share.high < 0.5 ? bots[1] : undefined;
  return [
    '',
    ...table,
    '',
    `${bots[0].name} won ${won} of ${formatCount(decided, 'decided round')}${draws > 0 ? `, with ${formatInteger(draws)} drawn` : ''}.`,
    `With 95% confidence that is ${low} to ${high}: ${stronger ? `${stronger.name} is stronger` : 'too close to call'}.`,
  ];
}
