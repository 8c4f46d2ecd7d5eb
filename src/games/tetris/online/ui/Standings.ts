import type { RoomViewContext } from '../../../../rooms/ui/RoomGameUi';
import { capitalize } from '../../../../text/format';
import { formatColumns, getMaxTextWidth, shortenNames, toDrawable } from '../../../../text/text';
import type { Binding } from '../../../../ui/bindings';
import type { Canvas, Line } from '../../../../ui/Canvas';
import { centreRect, insetRect, splitRows } from '../../../../ui/Rect';
import type { Match } from '../../engine/match/Match';
import { RoundsTable } from '../../play/ui/RoundsView';
import { matchGameType } from '../../replays/gameTypes';
import { MATCH_COLUMNS } from '../../ui/matchColumns';

const HEADINGS = ['', 'Rounds', ...MATCH_COLUMNS.map(({ label }) => label), '     '];
const MAX_NAME_WIDTH = 16;

/** The results of a room's match, drawn over its boards: the standings, and each round if there were several. */
export class Standings {
  private readonly rounds: RoundsTable | undefined;

  constructor(
    private readonly match: Match,
    private readonly ownSeat: number | undefined,
    private readonly room: RoomViewContext,
  ) {
    if (match.state.finishedRounds.length > 1) this.rounds = new RoundsTable(match, { hasTotals: false });
  }

  getBindings(): Binding[] {
    return this.rounds?.getBindings() ?? [];
  }

  draw(canvas: Canvas): void {
    const { theme, area } = canvas;
    const { title, ranking, match, rounds } = this;
    const [heading, ...table] = this.formatTable(ranking);
    const lines: Line[] = [
      [[heading, theme.dim]],
      ...table.map((text, index): Line => [
        [text, ranking[index] === match.winner ? theme.heading : theme.plain],
      ]),
    ];
    const roundsSize = rounds?.size ?? { width: 0, height: 0 };
    const width = Math.max(getMaxTextWidth([heading, ...table, title]) + 8, roundsSize.width);
    const frame = centreRect(area, width, lines.length + 4 + roundsSize.height);
    const [top, bottom] = splitRows(frame, lines.length + 4);
    canvas.clear({ ...area, y: frame.y, height: frame.height });
    canvas.writeLines(insetRect(canvas.drawBox(top, [[title, theme.heading]], theme.accent), 1, 1), lines);
    rounds?.draw(canvas, bottom);
  }

  private get title(): string {
    const { match, ownSeat } = this;
    const { setup, winner } = match;
    if (winner === ownSeat) return 'You won!';
    const { outcome } = matchGameType.assess(setup, matchGameType.getResult(match, setup));
    return winner === null ? capitalize(outcome) : toDrawable(outcome);
  }

  /** The seats from first to last: by rounds won, and then by time survived. */
  private get ranking(): number[] {
    const { wins, totals } = this.match.state;
    return [...wins.keys()].sort((a, b) => wins[b] - wins[a] || totals[b].time - totals[a].time);
  }

  private formatTable(ranking: readonly number[]): string[] {
    const { setup, state } = this.match;
    const names = shortenNames(
      setup.seats.map(({ name }) => toDrawable(name)),
      MAX_NAME_WIDTH,
    );
    const rows = ranking.map((seat) => {
      const member = this.room.findMemberAt(seat);
      return [
        names[seat],
        String(state.wins[seat]),
        ...MATCH_COLUMNS.map((column) => column.format(state.totals[seat])),
        !member?.isPresent ? 'away' : member.isReady ? 'ready' : '',
      ];
    });
    return formatColumns([HEADINGS, ...rows], [...HEADINGS.keys()].slice(1, -1));
  }
}
