import { rmSync } from 'node:fs';
import { join, sep } from 'node:path';
import { describeError } from '../core/errors';
import { type Finish, type GameTypeLookup, getReplayTitle, type Replay } from '../core/GameType';
import { runToEnd } from '../core/generators';
import { hashText } from '../core/Random';
import { isBetterMeasure, type Rank } from '../core/Rank';
import { findCopies } from './conflictCopies';
import { listFolder, readFirstLine, statFile } from './files';
import { formatVerificationError, parseGameFile, readFinishedGame, verifyGame } from './gameFile';
import { createSummary, RecordIndex, type RecordSummary } from './RecordIndex';

export type RankedSummary = RecordSummary & { readonly rank: Rank };

/** The finished games, and the problems that were found while listing them. */
export interface RecordList {
  /** The games, newest first. Copies and earlier states of a game are left out. */
  readonly summaries: readonly RecordSummary[];
  /** One message for each file that could not be read, or that does not play to its recorded result. */
  readonly problems: readonly string[];
}

/** Stores the finished games. Each game has one file, which is also its replay. */
export class Records {
  private readonly folder: string;
  private readonly fullIndex: RecordIndex;
  /**
   * An index of only the games that have ever been a best, so that the menu reads little however many records exist.
   */
  private readonly bestsIndex: RecordIndex;

  constructor(
    dataFolder: string,
    private readonly findGameType: GameTypeLookup,
  ) {
    this.folder = join(dataFolder, 'records');
    this.fullIndex = new RecordIndex(join(dataFolder, 'index', 'all.jsonl'));
    this.bestsIndex = new RecordIndex(join(dataFolder, 'index', 'bests.jsonl'));
  }

  getPath(name: string): string {
    return this.folder + sep + name;
  }

  readReplay({ name }: RecordSummary): Replay {
    return readFinishedGame(this.getPath(name), this.findGameType);
  }

  /** Returns a record's replay without its log or finish. This is much quicker than reading the whole file. */
  readHeader({ name }: RecordSummary): Replay {
    const file = this.getPath(name);
    return parseGameFile(readFirstLine(file), file, this.findGameType);
  }

  /** Adds a record to the indexes, just after its file has been written. */
  addToIndex(name: string, replay: Replay & { readonly finish: Finish }): void {
    const summary = this.withHeaderHash(summarize(name, this.getStamp(name) ?? '', replay, null));
    this.fullIndex.add([summary]);
    this.indexBests([summary]);
  }

  has(name: string): boolean {
    return this.getStamp(name) !== undefined;
  }

  remove(name: string): void {
    rmSync(this.getPath(name), { force: true });
  }

  /** Returns the best game of each category. */
  getBests(): Map<string, RankedSummary> {
    return findBests(runToEnd(this.refreshSummaries(this.bestsIndex)).summaries);
  }

  /** Lists every record. Files that are new or have changed are verified first. */
  list(onProgress?: (done: number) => void): RecordList {
    return runToEnd(this.listInSteps(), onProgress);
  }

  /** Does the same as `list`, but yields the progress, from 0 to 1, after each file that has to be verified. */
  *listInSteps(): Generator<number, RecordList> {
    // Shorter names come first, because a copy's name is longer than its original's.
    const names = listFolder(this.folder).sort((a, b) => a.length - b.length);
    const { summaries: allSummaries, problems } = yield* this.refreshSummaries(this.fullIndex, names);
    const copies = findCopies(
      allSummaries,
      // The objection is part of the key, so that a file that fails verification never replaces a file that passes.
      ({ headerHash, objection }) => (objection ? `${headerHash} ${objection}` : headerHash),
      ({ name }) => this.getPath(name),
    );
    const summaries = allSummaries.filter((summary) => !copies.has(summary));
    this.indexBests(summaries);
    return { summaries: summaries.toSorted(compareNewestFirst), problems };
  }

  /** Returns whether a summary was made by an earlier release, without figures that a result has today. */
  lacksFigures({ game, mode, objection, result }: RecordSummary): boolean {
    const { addedFigures = [] } = this.findGameType(game, mode) ?? {};
    return !objection && addedFigures.some((key) => !(key in result));
  }

  /**
   * Returns a summary with every figure, by playing its game again if it lacks any. The index keeps the new summary.
   * `list` does not do this, because it would make the first listing after an update slow.
   */
  completeFigures(summary: RecordSummary): RecordSummary {
    if (!this.lacksFigures(summary)) return summary;
    const { name, stamp } = summary;
    try {
      const complete = this.withHeaderHash(this.verifyAndSummarize(name, stamp));
      this.fullIndex.add([complete]);
      return complete;
    } catch {
      // The file has changed since it was listed, and the next listing will report what is wrong with it.
      return summary;
    }
  }

  /**
   * Returns a summary of each record in `fileNames`, or else in the index, whose file exists. A summary comes from
   * the index unless the file has changed since.
   */
  private *refreshSummaries(
    index: RecordIndex,
    fileNames?: readonly string[],
  ): Generator<number, RecordList> {
    const indexed = index.read();
    const names = fileNames ?? [...indexed.keys()];
    const summaries: RecordSummary[] = [];
    const problems: string[] = [];
    for (const [position, name] of names.entries()) {
      const stamp = name.endsWith('.jsonl') ? this.getStamp(name) : undefined;
      if (stamp === undefined) continue;
      const cached = indexed.get(name);
      const isCurrent = cached?.stamp === stamp && cached.objection !== undefined;
      try {
        const summary = this.withHeaderHash(isCurrent ? cached : this.verifyAndSummarize(name, stamp));
        if (summary !== cached) index.add([summary]);
        if (summary.objection)
          problems.push(
            `${formatVerificationError(this.getPath(name), summary.objection)} It does not count.`,
          );
        summaries.push(summary);
      } catch (error) {
        problems.push(describeError(error));
      }
      if (!isCurrent) yield (position + 1) / names.length;
    }
    return { summaries, problems };
  }

  private verifyAndSummarize(name: string, stamp: string): RecordSummary {
    const replay = readFinishedGame(this.getPath(name), this.findGameType);
    const { result, objection = null } = verifyGame(this.getPath(name), replay);
    const summary = summarize(name, stamp, replay, objection);
    return this.lacksFigures(summary) ? { ...summary, result: { ...summary.result, ...result } } : summary;
  }

  /**
   * Adds the header hash to a summary. Returns `summary` itself if it has the hash already, or if its file cannot be
   * read.
   */
  private withHeaderHash(summary: RecordSummary): RecordSummary {
    if (summary.headerHash !== undefined) return summary;
    try {
      return { ...summary, headerHash: hashText(readFirstLine(this.getPath(summary.name))) };
    } catch {
      return summary;
    }
  }

  private indexBests(summaries: readonly RecordSummary[]): void {
    const indexedBests = [...this.getBests().values()];
    this.bestsIndex.add(
      [...findBests([...indexedBests, ...summaries]).values()].filter((best) => !indexedBests.includes(best)),
    );
  }

  /** Returns a value that changes whenever the record's file does, or undefined if there is no such file. */
  private getStamp(name: string): string | undefined {
    const stats = statFile(this.getPath(name));
    return stats && `${stats.size}@${stats.mtimeMs}`;
  }
}

/** Returns the file name of the record of the game with this id. */
export function getRecordName(id: string): string {
  return `${id}.jsonl`;
}

export function isRanked(summary: RecordSummary): summary is RankedSummary {
  return summary.rank !== undefined;
}

/** Returns the best of `summaries` in each category. In a tie, the earlier game wins. */
export function findBests(summaries: readonly RecordSummary[]): Map<string, RankedSummary> {
  const bestByCategory = new Map<string, RankedSummary>();
  for (const summary of summaries.filter(isRanked)) {
    const best = bestByCategory.get(summary.rank.category);
    const isEarlierTie =
      best && !isBetterMeasure(best.rank, summary.rank) && summary.finishedAt < best.finishedAt;
    if (!best || isEarlierTie || isBetterMeasure(summary.rank, best.rank))
      bestByCategory.set(summary.rank.category, summary);
  }
  return bestByCategory;
}

function summarize(
  name: string,
  stamp: string,
  replay: Replay & { readonly finish: Finish },
  objection: string | null,
): RecordSummary {
  const { gameType, setup, practice, finish } = replay;
  const { outcome, rank } = gameType.assess(setup, finish.result);
  const identity = { game: gameType.game, mode: gameType.getMode(setup), title: getReplayTitle(replay) };
  const finishedAt = new Date(finish.finishedAt).toISOString();
  return createSummary({
    name,
    stamp,
    ...identity,
    finishedAt,
    practice,
    objection,
    outcome: objection ? `unverified: ${outcome}` : outcome,
    rank: practice || objection ? undefined : rank,
    result: finish.result,
  });
}

export function compareNewestFirst(a: RecordSummary, b: RecordSummary): number {
  return a.finishedAt < b.finishedAt ? 1 : -1;
}
