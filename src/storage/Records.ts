import { rmSync } from 'node:fs';
import { join, sep } from 'node:path';
import { describeError } from '../core/errors';
import { type Finish, type GameTypeLookup, getReplayTitle, type Replay } from '../core/GameType';
import { runToEnd } from '../core/generators';
import { hashText } from '../core/Random';
import { isBetterMeasure, type Rank } from '../core/Rank';
import { findCopies } from './copies';
import { firstLine, namesIn, statFile } from './files';
import { parseGame, readFinished } from './gameFile';
import { newSummary, RecordIndex, type RecordSummary } from './RecordIndex';
import { unverified, verify } from './verify';

export type RankedSummary = RecordSummary & { readonly rank: Rank };

export interface Shelf {
  /** Newest first. Copies and earlier states of a game are left out. */
  readonly summaries: readonly RecordSummary[];
  /** One message for each file that could not be read, or does not verify. */
  readonly problems: readonly string[];
}

/** The finished games: one file each, which is also its replay. */
export class Records {
  private readonly folder: string;
  private readonly everyRecord: RecordIndex;
  /** Only the games that were a best in their day, so the menu reads little however many there are. */
  private readonly pastBests: RecordIndex;

  constructor(
    data: string,
    private readonly library: GameTypeLookup,
  ) {
    this.folder = join(data, 'records');
    this.everyRecord = new RecordIndex(join(data, 'index', 'all.jsonl'));
    this.pastBests = new RecordIndex(join(data, 'index', 'bests.jsonl'));
  }

  fileOf(name: string): string {
    return this.folder + sep + name;
  }

  open({ name }: RecordSummary): Replay {
    return readFinished(this.fileOf(name), this.library);
  }

  /** The game before its first command, which is far quicker to read than all of it. */
  opening({ name }: RecordSummary): Replay {
    const file = this.fileOf(name);
    return parseGame(firstLine(file), file, this.library);
  }

  /** Notes a record that has just been put in its place. */
  shelve(name: string, replay: Replay & { readonly finish: Finish }): void {
    const summary = this.withHeaderHash(summaryOf(name, this.stampOf(name) ?? '', replay, null));
    this.everyRecord.add([summary]);
    this.noteBests([summary]);
  }

  has(name: string): boolean {
    return this.stampOf(name) !== undefined;
  }

  withdraw(name: string): void {
    rmSync(this.fileOf(name), { force: true });
  }

  /** By category. */
  bests(): Map<string, RankedSummary> {
    return bestsAmong(runToEnd(this.upToDate(this.pastBests)).summaries);
  }

  all(onProgress?: (done: number) => void): Shelf {
    return runToEnd(this.survey(), onProgress);
  }

  /** As `all`, but it pauses after each file that has to be played through, and says how far it has come. */
  *survey(): Generator<number, Shelf> {
    // A copy's name is longer than its original's.
    const names = namesIn(this.folder).sort((a, b) => a.length - b.length);
    const { summaries: files, problems } = yield* this.upToDate(this.everyRecord, names);
    const copies = findCopies(
      files,
      // A file that does not verify must not stand in for one that does.
      ({ headerHash, objection }) => (objection ? `${headerHash} ${objection}` : headerHash),
      ({ name }) => this.fileOf(name),
    );
    const summaries = files.filter((summary) => !copies.has(summary));
    this.noteBests(summaries);
    return { summaries: summaries.toSorted(newestFirst), problems };
  }

  /** A summary for each record that exists: from the index, unless its file has changed since. */
  private *upToDate(index: RecordIndex, found?: readonly string[]): Generator<number, Shelf> {
    const known = index.read();
    const names = found ?? [...known.keys()];
    const summaries: RecordSummary[] = [];
    const problems: string[] = [];
    for (const [at, name] of names.entries()) {
      const stamp = name.endsWith('.jsonl') ? this.stampOf(name) : undefined;
      if (stamp === undefined) continue;
      const noted = known.get(name);
      const isCurrent = noted?.stamp === stamp && noted.objection !== undefined;
      try {
        const summary = this.withHeaderHash(isCurrent ? noted : this.examine(name, stamp));
        if (summary !== noted) index.add([summary]);
        if (summary.objection)
          problems.push(`${unverified(this.fileOf(name), summary.objection)} It does not count.`);
        summaries.push(summary);
      } catch (error) {
        problems.push(describeError(error));
      }
      if (!isCurrent) yield (at + 1) / names.length;
    }
    return { summaries, problems };
  }

  private examine(name: string, stamp: string): RecordSummary {
    const replay = readFinished(this.fileOf(name), this.library);
    return summaryOf(name, stamp, replay, verify(this.fileOf(name), replay).objection ?? null);
  }

  /** Returns `summary` itself if it has the hash already, or if its file cannot be read just now. */
  private withHeaderHash(summary: RecordSummary): RecordSummary {
    if (summary.headerHash !== undefined) return summary;
    try {
      return { ...summary, headerHash: hashText(firstLine(this.fileOf(summary.name))) };
    } catch {
      return summary;
    }
  }

  private noteBests(summaries: readonly RecordSummary[]): void {
    const noted = [...this.bests().values()];
    this.pastBests.add(
      [...bestsAmong([...noted, ...summaries]).values()].filter((best) => !noted.includes(best)),
    );
  }

  /** Changes whenever the file does. */
  private stampOf(name: string): string | undefined {
    const stats = statFile(this.fileOf(name));
    return stats && `${stats.size}@${stats.mtimeMs}`;
  }
}

export function recordName(id: string): string {
  return `${id}.jsonl`;
}

export function isRanked(summary: RecordSummary): summary is RankedSummary {
  return summary.rank !== undefined;
}

/** A tie leaves the best with the game that set it first. */
export function bestsAmong(summaries: readonly RecordSummary[]): Map<string, RankedSummary> {
  const bests = new Map<string, RankedSummary>();
  for (const summary of summaries.filter(isRanked)) {
    const best = bests.get(summary.rank.category);
    const isEarlierTie =
      best && !isBetterMeasure(best.rank, summary.rank) && summary.finishedAt < best.finishedAt;
    if (!best || isEarlierTie || isBetterMeasure(summary.rank, best.rank))
      bests.set(summary.rank.category, summary);
  }
  return bests;
}

function summaryOf(
  name: string,
  stamp: string,
  replay: Replay & { readonly finish: Finish },
  objection: string | null,
): RecordSummary {
  const { gameType, setup, practice, finish } = replay;
  const { outcome, rank } = gameType.assess(setup, finish.result);
  const about = { game: gameType.game, mode: gameType.getMode(setup), title: getReplayTitle(replay) };
  const finishedAt = new Date(finish.finishedAt).toISOString();
  return newSummary({
    name,
    stamp,
    ...about,
    finishedAt,
    practice,
    objection,
    outcome: objection ? `unverified: ${outcome}` : outcome,
    rank: practice || objection ? undefined : rank,
    result: finish.result,
  });
}

export function newestFirst(a: RecordSummary, b: RecordSummary): number {
  return a.finishedAt < b.finishedAt ? 1 : -1;
}
