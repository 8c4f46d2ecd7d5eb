// What a TETR.IO replay holds, as plain data that is the same for both generations of the format. A replay holds keys,
// and no placements: `simulateGame` finds those.

import type { Action } from '../engine/commands';
import type { PieceType } from '../engine/geometry';
import { FRAMES_PER_SECOND } from '../engine/time';
import type { TetrioHandling, TetrioOptions } from './options';

/** A match, or a solo game as a match of one round and one player. */
export interface TetrioMatch {
  /** Equal for two copies of a match, however they were saved. It depends only on what was played. */
  readonly id: string;
  /** TETR.IO's name for the mode, such as `league`, `40l` or `blitz`. It is `room` for a match that has none. */
  readonly mode: string;
  /** The time of the match in ISO form, if the file gives it. */
  readonly playedAt?: string;
  readonly players: readonly TetrioPlayer[];
  readonly rounds: number;
  /** The games by round, and within a round in the order of `players`. */
  readonly games: readonly TetrioGame[];
}

export interface TetrioPlayer {
  /** The name without control characters, cut to a sane length, and different from the other players' names. */
  readonly name: string;
  /** The player's side of the match's score. */
  readonly wins: number;
}

/** One player's board in one round. It can be simulated without the other boards. */
export interface TetrioGame {
  /** The round, counted from 1. */
  readonly round: number;
  readonly player: string;
  /** Whether the player won the round, or reached the goal of a solo game. */
  readonly won: boolean;
  readonly frames: number;
  readonly options: TetrioOptions;
  readonly handling: TetrioHandling;
  /** The inputs in the order in which they happened. */
  readonly inputs: readonly TetrioInput[];
  /** What the file says about the end of the game. It may say so in several places. */
  readonly recorded: readonly RecordedEnd[];
  /** The options and keys that change the game in a way that the simulator lacks, such as `kickset "ARS"`. */
  readonly unsupported: readonly string[];
  /** The options, keys and events of which the reader knows nothing. Verification shows whether they mattered. */
  readonly unknown: readonly string[];
}

export type TetrioKey = Exclude<Action, 'wallLeft' | 'wallRight' | 'floor'>;

export interface KeyInput {
  readonly type: 'press' | 'release';
  readonly frame: number;
  /** How far into the frame the key moved, from 0 to 1. */
  readonly subframe: number;
  readonly key: TetrioKey;
  /** Whether the key was already down when the game began, which charges DAS. */
  readonly isHoisted?: boolean;
}

/** A packet of garbage. It waits from its `garbage` input on, and starts to travel at its `confirm` input. */
export interface GarbageInput {
  readonly type: 'garbage' | 'confirm';
  readonly frame: number;
  readonly sender: string;
  /** The sender's number for the packet. */
  readonly packet: number;
  readonly rows: number;
  /** The number of the last packet from this player that the sender had seen. */
  readonly acknowledged?: number;
  /** The column of the hole, which only the oldest files record. */
  readonly hole?: number;
}

/** Names the opponents to whom the player's attacks go from now on. */
export interface TargetInput {
  readonly type: 'target';
  readonly frame: number;
  readonly targets: readonly string[];
}

/** Stops the game from outside, as when the opponent tops out or the time is up. */
export interface StopInput {
  readonly type: 'stop';
  readonly frame: number;
}

export type TetrioInput = KeyInput | GarbageInput | TargetInput | StopInput;

/** The counts that both a file and the simulator keep. */
export interface TetrioTotals {
  readonly pieces: number;
  readonly lines: number;
  /** The rows of garbage that clears made, before cancelling. It is 0 in a mode without garbage. */
  readonly attack: number;
  /** The rows that were left to send after cancelling. */
  readonly sent: number;
  readonly garbageCleared: number;
  readonly holds: number;
  /** The most clears in a row. */
  readonly longestCombo: number;
  /** The most clears in one back-to-back chain. */
  readonly longestChain: number;
}

/** One record of how a game ended. It is used only to verify the simulation. */
export interface RecordedEnd {
  readonly totals: Partial<TetrioTotals>;
  readonly rates?: { readonly apm?: number; readonly pps?: number; readonly vs?: number };
  /** The stack, top row first, in the format of a `Grid` snapshot. */
  readonly board?: readonly string[];
  readonly held?: PieceType | null;
}

export function framesToMs(frames: number): number {
  return (frames * 1000) / FRAMES_PER_SECOND;
}

/** Returns the index in `players` of the player with exactly this name. */
export function getPlayerIndex({ players }: TetrioMatch, name: string): number {
  return players.findIndex((player) => player.name === name);
}
