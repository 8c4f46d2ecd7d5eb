import { Alarm } from '../../../core/clock';
import { formatCount, formatInteger } from '../../../text/format';
import { type Line, wrapParagraph } from '../../../ui/Canvas';
import { REDUCED_MOTION_SETTING } from '../../../ui/displaySettings';
import type { ViewContext } from '../../../ui/View';
import type { GameEvent, LockEvent } from '../engine/events';
import type { FinesseFault } from '../engine/finesse';
import type { Game } from '../engine/Game';
import { getClearLabels, getClearName } from '../engine/rules/scoring';
import { keysText } from './keysText';

const FLASH = 120;
/** A remark stays until the first lock at least this much later, so that it can be read at speed. */
const SHORTEST_REMARK = 1200;

/** What is said about one player's pieces: the name of a clear, its flash, and the finesse coach. */
export class Commentary {
  flashRows: readonly number[] = [];
  /** Said until the first piece locks. */
  introduction: readonly string[] = [];
  private feat: LockEvent | undefined;
  private fault: (FinesseFault & { readonly at: number; readonly isRetry: boolean }) | undefined;
  private wasWiped: boolean = false;
  private readonly alarm: Alarm;

  constructor(private readonly context: ViewContext) {
    this.alarm = new Alarm(context.clock);
  }

  hear(event: GameEvent): void {
    if (event.type === 'undone' || event.type === 'redone' || event.type === 'edited') this.clear();
    if (event.type === 'edited') this.introduction = [];
    if (event.type === 'wiped') this.wasWiped = true;
    if (event.type === 'retry') this.fault = { ...event.fault, at: -Infinity, isRetry: true };
    if (event.type !== 'locked') return;
    const isOld = (since: number): boolean => event.elapsed - since >= SHORTEST_REMARK;
    this.wasWiped = false;
    this.introduction = [];
    if (getClearName(event.clear)) this.feat = event;
    else if (this.feat && isOld(this.feat.elapsed)) this.feat = undefined;
    if (event.fault) this.fault = { ...event.fault, at: event.elapsed, isRetry: false };
    else if (this.fault && isOld(this.fault.at)) this.fault = undefined;
    this.flash(event.rows);
  }

  clear(): void {
    this.feat = this.fault = undefined;
    this.wasWiped = false;
    this.flash([]);
  }

  featLines({ rules }: Game, width: number): Line[] {
    const { theme } = this.context;
    if (this.wasWiped) return wrapParagraph('Topped out: a fresh board.', width, theme.dim);
    if (!this.feat) return [];
    const { clear, points } = this.feat;
    const [name, ...extras] = [
      ...getClearLabels(clear),
      ...(clear.combo > 0 ? [`combo ${clear.combo}`] : []),
    ];
    const said = rules.hasSpinsAndCombos ? extras : [];
    return [
      ...wrapParagraph(name.toUpperCase(), width, theme.heading),
      ...said.flatMap((extra) =>
        wrapParagraph(
          extra.length > width ? extra.replace('back-to-back', 'B2B') : extra,
          width,
          theme.accent,
        ),
      ),
      [[`+${formatInteger(points)}`, theme.dim]],
    ];
  }

  /** The shortest keys for the last wasteful placement, in the player's own bindings. */
  coachLines(width: number): Line[] {
    if (!this.fault) return [];
    const { theme } = this.context;
    const { kind, used, shortest, isRetry } = this.fault;
    const keys = shortest.length > 0 ? keysText(this.context, shortest) : 'just drop it';
    return [
      [[`${kind} took ${formatCount(used, 'key')}.`, theme.hue('yellow')]],
      [[isRetry ? 'Try again with:' : 'Shorter:', theme.dim]],
      ...wrapParagraph(keys, width, theme.strong),
    ];
  }

  private flash(rows: readonly number[]): void {
    this.flashRows = this.context.settings.get(REDUCED_MOTION_SETTING) ? [] : rows;
    if (this.flashRows.length === 0) return this.alarm.clear();
    this.alarm.set(FLASH, () => {
      this.flashRows = [];
      this.context.redraw();
    });
  }
}
