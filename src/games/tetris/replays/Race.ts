import type { LogEntry } from '../../../core/Model';
import { Playback } from '../../../core/Playback';
import { isBetterMeasure } from '../../../core/Rank';
import type { Command } from '../engine/commands';
import { Game } from '../engine/Game';
import type { GameSetup } from '../engine/GameSetup';
import { getGameResult } from '../engine/result';
import { modeOf } from '../modes';

/** One board's whole game, which replays alone. A race carries its own copy, so its file needs no other. */
export interface Rival {
  readonly name: string;
  readonly setup: GameSetup;
  readonly rulesVersion: number;
  readonly log: readonly LogEntry<Command>[];
}

/** Marks a game whose seed the player chose. Its pieces can be known beforehand, so it is never a best. */
export interface Seeded {
  readonly seeded?: true;
}

/** A game on one board, perhaps beside a rival, whom the rules ignore. */
export interface SoloSetup extends GameSetup, Seeded {
  readonly rival?: Rival;
}

/** A rival's game, kept at the same moment as the player's. */
export class Race {
  readonly name: string;
  private readonly playback: Playback<Game>;

  constructor(
    private readonly player: Game,
    { name, setup, rulesVersion, log }: Rival,
  ) {
    this.name = name;
    this.playback = new Playback(new Game(setup, modeOf(setup), rulesVersion), log, () => false);
  }

  get rival(): Game {
    this.playback.seek(this.now);
    return this.playback.model;
  }

  get hasRivalStopped(): boolean {
    return this.now >= this.playback.end.time;
  }

  /** Milliseconds until the rival's board next changes. */
  get untilChange(): number {
    this.playback.seek(this.now);
    return this.playback.nextChangeTime - this.now;
  }

  get unit(): string {
    return modeOf(this.player.setup).progress?.unit ?? 'line';
  }

  /** By how many of `unit` the player is ahead. */
  get lead(): number {
    return this.progressOf(this.player) - this.progressOf(this.rival);
  }

  /** 1 if the player's finished game beats the rival's whole game, -1 if it loses, and 0 for a tie. */
  get verdict(): number {
    this.playback.seek(Infinity);
    const games = [this.player, this.playback.model];
    const [mine, theirs] = games.map(
      (game) => modeOf(this.player.setup).ranking(getGameResult(game)).measure,
    );
    if (mine && theirs) return Number(isBetterMeasure(mine, theirs)) - Number(isBetterMeasure(theirs, mine));
    return Math.sign(this.progressOf(games[0]) - this.progressOf(games[1]));
  }

  progressOf(game: Game): number {
    return modeOf(this.player.setup).progress?.of(game) ?? game.tally.lines;
  }

  private get now(): number {
    return this.player.elapsed + this.player.setup.countdown;
  }
}
