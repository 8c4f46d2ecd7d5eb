import type { Parlour } from '../../../../rooms/ui/RoomEntry';
import { capitalize, formatInteger, formatRatio } from '../../../../text/format';
import { formatColumns, getMaxTextWidth, shortenNames, toDrawable } from '../../../../text/text';
import type { Canvas, Line } from '../../../../ui/Canvas';
import { centreRect, insetRect } from '../../../../ui/Rect';
import type { Match } from '../../engine/match/Match';
import { matchGameType } from '../../replays/gameTypes';

/** How a room's match ended, over its last boards. */
export function drawStandings(canvas: Canvas, match: Match, own: number | undefined, parlour: Parlour): void {
  const { theme, area } = canvas;
  const { setup, state, winner } = match;
  const { wins, totals } = state;
  const order = [...setup.seats.keys()].sort((a, b) => wins[b] - wins[a] || totals[b].time - totals[a].time);
  const names = shortenNames(
    setup.seats.map(({ name }) => toDrawable(name)),
    16,
  );
  const rows = order.map((seat) => {
    const { attack, pieces, lines, time } = totals[seat];
    const member = parlour.memberAt(seat);
    return [
      names[seat],
      ...[wins[seat], lines, attack].map(formatInteger),
      formatRatio(attack, time / 60_000, 1),
      formatRatio(pieces, time / 1000),
      !member?.isPresent ? 'away' : member.isReady ? 'ready' : '',
    ];
  });
  const [heading, ...table] = formatColumns(
    [['', 'Rounds', 'Lines', 'Attack', 'APM', 'PPS', '     '], ...rows],
    [1, 2, 3, 4, 5],
  );
  const lines: Line[] = [
    [[heading, theme.dim]],
    ...table.map((text, at): Line => [[text, order[at] === winner ? theme.heading : theme.plain]]),
  ];
  const { outcome } = matchGameType.assess(setup, matchGameType.getResult(match, setup));
  const title =
    winner === own ? 'You won!' : typeof winner === 'number' ? toDrawable(outcome) : capitalize(outcome);
  const frame = centreRect(
    area,
    Math.max(getMaxTextWidth([heading, ...table]), getMaxTextWidth([title])) + 8,
    lines.length + 4,
  );
  canvas.clear({ ...area, y: frame.y, height: frame.height });
  canvas.writeLines(insetRect(canvas.drawBox(frame, [[title, theme.heading]], theme.accent), 2, 1), lines);
}
