import { Alarm } from '../../../core/clock';
import { formatCount, formatInteger } from '../../../text/format';
import { type Line, wrapParagraph } from '../../../ui/Canvas';
import { REDUCED_MOTION_SETTING } from '../../../ui/displaySettings';
import type { ViewContext } from '../../../ui/View';
import type { GameEvent, LockEvent } from '../engine/events';
import type { FinesseFault } from '../engine/finesse';
import type { Game } from '../engine/Game';
import type { Location } from '../engine/geometry';
import { getSurge } from '../engine/rules/attack';
import { getClearLabels, getClearName } from '../engine/rules/scoring';
import { formatKeySequence } from './helpText';

const FLASH_MS = 120;
const BLOCKER_MS = 400;
/** A message stays until the first lock at least this much later, so that it can be read during fast play. */
const MIN_MESSAGE_MS = 1200;

/** Tracks the feedback on one player's board: the last clear, the flashing rows, a refused turn and finesse advice. */
export class BoardMessages {
  flashRows: readonly number[] = [];
  /** The cells that have just refused a turn. */
  blockers: readonly Location[] = [];
  /** Paragraphs that are shown until the first piece locks. */
  introduction: readonly string[] = [];
  private namedClear: LockEvent | undefined;
  private fault: (FinesseFault & { readonly at: number; readonly isRetry: boolean }) | undefined;
  private wasWiped: boolean = false;
  private readonly flashAlarm: Alarm;
  private readonly blockerAlarm: Alarm;

  constructor(private readonly context: ViewContext) {
    this.flashAlarm = new Alarm(context.clock);
    this.blockerAlarm = new Alarm(context.clock);
  }

  onEvent(event: GameEvent): void {
    if (event.type === 'undone' || event.type === 'redone' || event.type === 'edited') this.clear();
    if (event.type === 'edited') this.introduction = [];
    if (event.type === 'wiped') this.wasWiped = true;
    if (event.type === 'retry') this.fault = { ...event.fault, at: -Infinity, isRetry: true };
    if (event.type !== 'locked') return;
    const hasExpired = (since: number): boolean => event.elapsed - since >= MIN_MESSAGE_MS;
    this.wasWiped = false;
    this.introduction = [];
    if (getClearName(event.clear)) this.namedClear = event;
    else if (this.namedClear && hasExpired(this.namedClear.elapsed)) this.namedClear = undefined;
    if (event.fault) this.fault = { ...event.fault, at: event.elapsed, isRetry: false };
    else if (this.fault && hasExpired(this.fault.at)) this.fault = undefined;
    this.startFlash(event.rows);
    this.clearBlockers();
  }

  clear(): void {
    this.namedClear = this.fault = undefined;
    this.wasWiped = false;
    this.startFlash([]);
    this.clearBlockers();
  }

  /** Briefly marks the cells that refused a turn, unless reduced motion is on. */
  markBlockers(cells: readonly Location[]): void {
    if (cells.length === 0 || this.context.settings.get(REDUCED_MOTION_SETTING)) return;
    this.blockers = cells;
    this.context.redraw();
    this.blockerAlarm.set(BLOCKER_MS, () => {
      this.clearBlockers();
      this.context.redraw();
    });
  }

  /** Returns the lines that name the last clear or spin. The final line shows its points. */
  getClearLines({ rules }: Game, width: number): Line[] {
    const { theme } = this.context;
    if (this.wasWiped) return wrapParagraph('Topped out: a fresh board.', width, theme.dim);
    if (!this.namedClear) return [];
    const { clear, points } = this.namedClear;
    const [name, ...extras] = [
      ...getClearLabels(clear),
      ...(clear.combo > 0 ? [`combo ${clear.combo}`] : []),
      ...(getSurge(rules, clear.endedChain ?? 0) > 0 ? ['surge released'] : []),
    ];
    const shownExtras = rules.hasSpinsAndCombos ? extras : [];
    return [
      ...wrapParagraph(name.toUpperCase(), width, theme.heading),
      ...shownExtras.flatMap((extra) =>
        wrapParagraph(
          extra.length > width ? extra.replace('back-to-back', 'B2B') : extra,
          width,
          theme.accent,
        ),
      ),
      [[`+${formatInteger(points)}`, theme.dim]],
    ];
  }

  /** Returns the lines that show the shortest keys for the last finesse fault, in the player's key bindings. */
  getFinesseLines(width: number): Line[] {
    if (!this.fault) return [];
    const { theme } = this.context;
    const { kind, used, shortest, isRetry } = this.fault;
    const keys = shortest.length > 0 ? formatKeySequence(this.context, shortest) : 'just drop it';
    return [
      [[`${kind} took ${formatCount(used, 'key')}.`, theme.getHueStyle('yellow')]],
      [[isRetry ? 'Try again with:' : 'Shorter:', theme.dim]],
      ...wrapParagraph(keys, width, theme.strong),
    ];
  }

  private clearBlockers(): void {
    this.blockers = [];
    this.blockerAlarm.clear();
  }

  private startFlash(rows: readonly number[]): void {
    this.flashRows = this.context.settings.get(REDUCED_MOTION_SETTING) ? [] : rows;
    if (this.flashRows.length === 0) return this.flashAlarm.clear();
    this.flashAlarm.set(FLASH_MS, () => {
      this.flashRows = [];
      this.context.redraw();
    });
  }
}
