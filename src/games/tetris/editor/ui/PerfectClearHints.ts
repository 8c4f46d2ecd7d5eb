import { describeError } from '../../../../core/errors';
import { BOLD } from '../../../../terminal/style';
import { formatCount, formatList } from '../../../../text/format';
import { type Line, wrapParagraph } from '../../../../ui/Canvas';
import type { Theme } from '../../../../ui/Theme';
import type { AppContext } from '../../../../ui/View';
import { WorkerClient } from '../../../../workers/WorkerClient';
import type { WorkerTask } from '../../../../workers/WorkerTask';
import type { Placement } from '../../movegen/placement';
import {
  type ClearQuery,
  type ClearResult,
  type findClear,
  getClearableHeights,
  getClearOverlay,
  getHeightsToTry,
  getRemainingClear,
  type PerfectClear,
} from '../../solver/findClear';
import { MAX_CLEAR_LINES } from '../../solver/space';
import type { SandboxPosition } from './SandboxPosition';

const SOLVER_TASK: WorkerTask<typeof findClear> = {
  module: 'games/tetris/solver/findClear',
  name: 'findClear',
};

/** How long an outdated search may keep running. After that, starting a new thread gives an answer sooner. */
const MAX_STALE_SEARCH_MS = 200;

/**
 * Searches each position for a perfect clear while it is turned on. It keeps the current solution for as long as that
 * still works.
 */
export class PerfectClearHints {
  isOn: boolean = false;
  private position: SandboxPosition | undefined;
  private result: ClearResult | undefined;
  private busySince: number = 0;
  private readonly solver: WorkerClient<typeof findClear>;

  constructor(
    private readonly context: AppContext,
    private readonly onChange: () => void,
  ) {
    this.solver = new WorkerClient(SOLVER_TASK, (error) => {
      this.turnOff();
      context.notify(`The search stopped: ${describeError(error)}`, 'warning');
    });
  }

  /** The placements of the perfect clear that was found, starting with the next piece. */
  get plan(): Placement[] {
    return this.result?.status === 'found' ? getClearOverlay(this.result.steps) : [];
  }

  toggle(position: SandboxPosition): void {
    if (this.isOn) return this.turnOff();
    this.isOn = true;
    this.setPosition(position);
  }

  setPosition(position: SandboxPosition): void {
    if (!this.isOn || JSON.stringify(position) === JSON.stringify(this.position)) return;
    this.position = position;
    const remainder = this.result?.status === 'found' ? getRemainingClear(this.result, position) : undefined;
    if (!remainder) this.startSearch(position);
    this.setResult(remainder);
  }

  /** Stops searching. This also ends the worker thread, which frees the search's caches. */
  turnOff(): void {
    this.isOn = false;
    this.position = undefined;
    this.solver.close();
    this.setResult(undefined);
  }

  getMessageLines(width: number): Line[] {
    return this.position ? formatSearchResult(this.position, this.result, width, this.context.theme) : [];
  }

  private startSearch(query: ClearQuery): void {
    const { solver } = this;
    const now = this.context.clock.now();
    if (solver.isBusy && now - this.busySince > MAX_STALE_SEARCH_MS) solver.close();
    if (!solver.isBusy) this.busySince = now;
    solver.request(query, (result) => this.setResult(result));
  }

  private setResult(result: ClearResult | undefined): void {
    this.result = result;
    this.onChange();
  }
}

/** Returns the lines that describe the result of the search. An undefined result means that it is still running. */
function formatSearchResult(
  position: SandboxPosition,
  result: ClearResult | undefined,
  width: number,
  theme: Theme,
): Line[] {
  if (!result) return [[['Perfect clear?', theme.strong]], [['Thinking…', theme.dim]]];
  if (result.status === 'found') return formatSolution(position, result, width, theme);
  if (result.status === 'none')
    return [[['No perfect clear', theme.loss | BOLD]], ...wrapParagraph(explainNoSolution(position), width)];
  return [
    [['Perfect clear?', theme.strong]],
    ...wrapParagraph('The search gave up: none found, and none ruled out.', width),
  ];
}

function formatSolution(position: SandboxPosition, clear: PerfectClear, width: number, theme: Theme): Line[] {
  const { lines, steps } = clear;
  const [{ hold, played }] = steps;
  const areAllPiecesVisible = getRemainingClear(clear, {
    ...position,
    queue: position.queue.slice(0, position.visibleCount),
  });
  return [
    [['Perfect clear: yes', theme.gain | BOLD]],
    `${formatCount(lines, 'row')}, ${formatCount(steps.length, 'piece')}:`,
    ...wrapParagraph(steps.map((step) => step.played.kind).join(' '), width, theme.strong),
    ...(hold ? wrapParagraph(`Hold for the ${played.kind}.`, width, theme.accent) : []),
    ...(areAllPiecesVisible ? [] : wrapParagraph('Some are not yet in view.', width, theme.dim)),
  ];
}

function explainNoSolution(position: SandboxPosition): string {
  const { board, queue, held } = position;
  const [tried, possible] = [getHeightsToTry(position), getClearableHeights(board)];
  const untried = possible.find(({ lines }) => !tried.includes(lines));
  if (board.length > MAX_CLEAR_LINES) return `The stack is over ${MAX_CLEAR_LINES} rows tall.`;
  if (possible.length === 0)
    return `Pieces of four cannot fill the empty cells of up to ${MAX_CLEAR_LINES} rows.`;
  const knownPieces = queue.length + (held ? 1 : 0);
  return [
    tried.length > 0 &&
      `These pieces cannot clear ${formatList(tried.map(String))} ${String(tried) === '1' ? 'row' : 'rows'}.`,
    untried &&
      `For ${formatCount(untried.lines, 'row')} it takes ${untried.pieces} pieces, not ${knownPieces}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
