import type { LogEntry } from '../../../core/Model';
import { Playback } from '../../../core/Playback';
import { isBetterMeasure } from '../../../core/Rank';
import type { Command } from '../engine/commands';
import { Game } from '../engine/Game';
import type { GameSetup } from '../engine/GameSetup';
import { getGameResult } from '../engine/result';
import { getMode } from '../modes';

/**
 * One board's whole game, which can be replayed alone. A race stores its own copy, so its file depends on no other.
 */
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

/** The set-up of a game on one board. It may have a rival to race, which the rules ignore. */
export interface SoloSetup extends GameSetup, Seeded {
  readonly rival?: Rival;
}

/** Replays a rival's recorded game in step with the player's game. */
export class Race {
  readonly name: string;
  private readonly playback: Playback<Game>;

  constructor(
    private readonly player: Game,
    { name, setup, rulesVersion, log }: Rival,
  ) {
    this.name = name;
    this.playback = new Playback(new Game(setup, getMode(setup), rulesVersion), log, () => false);
  }

  get rival(): Game {
    this.playback.seek(this.now);
    return this.playback.model;
  }

  get hasRivalStopped(): boolean {
    return this.now >= this.playback.end.time;
  }

  /** The milliseconds until the rival's board next changes. */
  get msUntilChange(): number {
    this.playback.seek(this.now);
    return this.playback.nextChangeTime - this.now;
  }

  get unit(): string {
    return getMode(this.player.setup).progress?.unit ?? 'line';
  }

  /** How far the player is ahead, in `unit`. */
  get lead(): number {
    return this.getProgress(this.player) - this.getProgress(this.rival);
  }

  /** 1 if the player's finished game beats the rival's whole game, -1 if it loses, and 0 for a tie. */
  get finalResult(): number {
    this.playback.seek(Infinity);
    const games = [this.player, this.playback.model];
    const [playerMeasure, rivalMeasure] = games.map(
      (game) => getMode(this.player.setup).ranking(getGameResult(game)).measure,
    );
    if (playerMeasure && rivalMeasure)
      return (
        Number(isBetterMeasure(playerMeasure, rivalMeasure)) -
        Number(isBetterMeasure(rivalMeasure, playerMeasure))
      );
    return Math.sign(this.getProgress(games[0]) - this.getProgress(games[1]));
  }

  getProgress(game: Game): number {
    return getMode(this.player.setup).progress?.of(game) ?? game.tally.lines;
  }

  private get now(): number {
    return this.player.elapsed + this.player.setup.countdown;
  }
}
