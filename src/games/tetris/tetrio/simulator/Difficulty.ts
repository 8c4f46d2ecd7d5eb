import { FRAMES_PER_SECOND } from '../../engine/time';
import type { TetrioOptions } from '../options';

const LINES_PER_LEVEL_STEP = 5;
const MIN_LEVEL_BASE = 1e-9;

/**
 * What rises during a game, with time or with the level. Each value is added up frame by frame, as TETR.IO does it,
 * because a formula would round differently and could change an attack by a row.
 */
export class Difficulty {
  /** The gravity in rows a frame. */
  gravity: number;
  attackMultiplier: number;
  private cap: number;
  private level: number;
  private linesInLevel: number = 0;

  constructor(private readonly options: TetrioOptions) {
    this.level = options.startinglevel;
    this.gravity = options.levels ? this.levelGravity : options.g;
    this.attackMultiplier = options.garbagemultiplier;
    this.cap = options.garbagecap;
  }

  /** The most rows of garbage that rise on one lock. */
  get garbageCap(): number {
    return Math.floor(Math.min(this.cap, this.options.garbagecapmax));
  }

  onFrame(frame: number): void {
    const { options } = this;
    if (frame > options.gmargin) this.gravity += options.gincrease / FRAMES_PER_SECOND;
    if (frame > options.garbagemargin) this.attackMultiplier += options.garbageincrease / FRAMES_PER_SECOND;
    if (frame > options.garbagecapmargin) this.cap += options.garbagecapincrease / FRAMES_PER_SECOND;
  }

  onClear(lines: number): void {
    if (!this.options.levels) return;
    this.linesInLevel += lines;
    while (this.linesInLevel >= this.levelLines) {
      this.linesInLevel -= this.levelLines;
      this.level++;
      this.gravity = this.levelGravity;
    }
  }

  private get levelLines(): number {
    const { levelstatic, levelstaticspeed, levelspeed } = this.options;
    return levelstatic ? levelstaticspeed : Math.ceil(this.level * levelspeed * LINES_PER_LEVEL_STEP);
  }

  private get levelGravity(): number {
    const steps = this.level - 1;
    const base = Math.max(MIN_LEVEL_BASE, this.options.levelgbase - this.options.levelgspeed * steps);
    return 1 / FRAMES_PER_SECOND / base ** steps;
  }
}
