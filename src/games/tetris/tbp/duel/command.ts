import { dirname, join } from 'node:path';
import type { CliCommand, Program } from '../../../../command/Command';
import type { Flags } from '../../../../command/Flags';
import { printJson, printLines, printWarning, withProgress } from '../../../../command/output';
import { InputError } from '../../../../core/errors';
import { getPackageJsonPath } from '../../../../core/packageFile';
import { makeFolder } from '../../../../storage/files';
import { formatCount, formatInteger, formatPercent } from '../../../../text/format';
import { formatColumns } from '../../../../text/text';
import { formatRate, RATES } from '../../engine/rates';
import { DEFAULT_RULES } from '../../engine/rules';
import type { RuleSet } from '../../engine/rules/RuleSet';
import { checkReplayWritable, saveReplay, withWriteErrors } from '../../replays/replayFile';
import { readRulesFlag } from '../../rulesFlag';
import { BotProcess } from '../BotProcess';
import { type OutsideBot, resolveOutsideBot } from '../outsideBots';
import { Duel } from './Duel';
import { TbpDuelPlayer } from './TbpDuelPlayer';

const ROUND_RANGE = { min: 1, max: 10_000 };
/** The pieces that a round may last. The replay of a longer round would pass the size limit of a game file. */
const PIECE_RANGE = { min: 1, max: 10_000 };
const THINK_TIME_RANGE = { min: 0, max: 10_000 };

/** `lcr-tui duel`. */
export const duelCommand: CliCommand = { run };

async function run(flags: Flags, program: Program): Promise<void> {
  const [against, first] = [flags.getText('against'), flags.getText('bot')];
  if (against === undefined) throw new InputError('Name the other bot, as in --against ./my-bot.');
  const rules = readRulesFlag(flags) ?? DEFAULT_RULES;
  const rounds = flags.getInteger('rounds', ROUND_RANGE) ?? 10;
  const pieces = flags.getInteger('pieces', PIECE_RANGE) ?? 1000;
  const ms = flags.getInteger('ms', THINK_TIME_RANGE) ?? 30;
  const files = prepareReplayFiles(flags.getText('out'), rounds);
  const { settings, clock, newSeed, conflictCopies } = program.createServices(flags);
  [...conflictCopies, ...settings.problems].forEach(printWarning);

  const [firstBot, secondBot] = [
    first ? resolveOutsideBot(settings, first) : getBuiltInBot(rules),
    resolveOutsideBot(settings, against),
  ];
  const name = secondBot.name === firstBot.name ? `${secondBot.name} 2` : secondBot.name;
  const bots = [
    new TbpDuelPlayer(firstBot, ms, clock),
    new TbpDuelPlayer({ ...secondBot, name }, ms, clock),
  ] as const;
  const seed = newSeed();
  const duel = new Duel(bots, seed, pieces, rules);
  if (process.platform !== 'win32')
    process.on('SIGTSTP', () => BotProcess.whileAllSuspended(() => process.kill(process.pid, 'SIGSTOP')));
  try {
    await withProgress('Duel', flags, async (report) => {
      for (let round = 0; round < rounds; round++) {
        const score = duel.scores.map(({ wins }) => wins).join('-');
        const { replay, forfeit } = await duel.playNextRound((placed) =>
          report((round + placed / pieces) / rounds, score),
        );
        if (forfeit) printWarning(`Round ${round + 1}: ${forfeit.line}`);
        if (files) saveReplay(files[round], replay);
      }
    });
  } finally {
    for (const bot of bots) bot.close();
  }
  const rulesNote = rules === DEFAULT_RULES ? '' : `, ${rules.id} rules`;
  if (flags.has('json')) printJson(toJson(duel));
  else
    printLines(
      [
        `${formatCount(rounds, 'round')} at ${ms} ms a piece${rulesNote}, seed ${seed}`,
        ...formatReport(duel, bots),
      ],
      flags,
    );
}

function getBuiltInBot({ id }: RuleSet): OutsideBot {
  const quote = (word: string): string =>
    process.platform === 'win32' ? `"${word}"` : `'${word.replaceAll("'", `'\\''`)}'`;
  const launcher = join(dirname(getPackageJsonPath()), 'bin', 'lcr-tui.js');
  return {
    name: 'lcr-tui',
    command: `${quote(process.execPath)} ${quote(launcher)} bot --tbp --rules ${id}`,
  };
}

function prepareReplayFiles(folder: string | undefined, rounds: number): string[] | undefined {
  if (folder === undefined) return undefined;
  const formatRound = (round: number): string => String(round + 1).padStart(String(rounds).length, '0');
  const files = Array.from({ length: rounds }, (_, round) =>
    join(folder, `round-${formatRound(round)}.jsonl`),
  );
  withWriteErrors(folder, () => makeFolder(folder));
  files.forEach(checkReplayWritable);
  return files;
}

function toJson({ scores, draws }: Duel): object {
  return {
    wins: scores.map(({ wins }) => wins),
    draws,
    forfeits: scores.map(({ forfeits }) => forfeits),
    attackPerPiece: scores.map((score) => RATES.app.of(score) ?? 0),
  };
}

function formatReport(
  { scores, draws, decidedRounds, winShare }: Duel,
  bots: readonly TbpDuelPlayer[],
): string[] {
  const rows = scores.map((score, index) => {
    const { wins, forfeits } = score;
    const { name, msPerMove } = bots[index];
    return [
      name,
      formatInteger(wins),
      formatInteger(forfeits),
      formatRate(RATES.app, score),
      msPerMove?.toFixed(0) ?? '-',
    ];
  });
  const table = formatColumns(
    [['', 'Won', 'Forfeits', 'Attack a piece', 'ms a piece'], ...rows],
    [1, 2, 3, 4],
  );
  const idle = bots.find(({ msPerMove }, index) => msPerMove === undefined && scores[index].forfeits > 0);
  if (idle) return ['', ...table, '', `${idle.name} never made a move. Check its command.`];
  if (!winShare) return ['', ...table, '', 'Every round was drawn. More --pieces would decide some.'];
  const [won, low, high] = [winShare.won, winShare.low, winShare.high].map((value) =>
    formatPercent(value, 0),
  );
  const stronger = winShare.low > 0.5 ? bots[0] : winShare.high < 0.5 ? bots[1] : undefined;
  return [
    '',
    ...table,
    '',
    `${bots[0].name} won ${won} of ${formatCount(decidedRounds, 'decided round')}${draws > 0 ? `, with ${formatInteger(draws)} drawn` : ''}.`,
    `With 95% confidence that is ${low} to ${high}: ${stronger ? `${stronger.name} is stronger` : 'too close to call'}.`,
  ];
}
