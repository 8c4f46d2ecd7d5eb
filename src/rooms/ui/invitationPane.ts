import { fitToWidth, getMaxTextWidth, getTextWidth } from '../../text/text';
import { type Canvas, type Line, toSpans, wrapParagraph } from '../../ui/Canvas';
import { getRow, insetRect, type Rect, splitRows } from '../../ui/Rect';
import { describeReachability, formatJoinCommands } from '../address';
import type { Lobby } from '../messages';

const INDENT = '    ';

/** Draws the commands to send to a friend, and who can reach the room, at the top of `area`. Returns the rest of it. */
export function drawInvitation(
  canvas: Canvas,
  area: Rect,
  { invitation, isLocked }: Lobby,
  isRealTime: boolean,
): Rect {
  const { theme } = canvas;
  const { ssh, join } = formatJoinCommands(invitation, isRealTime);
  const width = area.width - 4;
  const isBroken = ssh.length > 1 && getTextWidth(ssh.join(' ')) > width;
  const [first, ...continued] = isBroken ? ssh : [ssh.join(' ')];
  const column = getMaxTextWidth([ssh[0], join]) + 3;
  const offer = (line: string, note: string): Line[] =>
    column + note.length > width || getTextWidth(line) > column
      ? wrapParagraph(line, width, theme.strong)
      : [
          [
            [fitToWidth(line, column), theme.strong],
            [note, theme.dim],
          ],
        ];
  const others = invitation.hosts.slice(1).join(', ');
  const sshLines = [
    ...offer(first, isBroken ? '' : 'needs nothing installed'),
    ...continued.flatMap((part) => wrapParagraph(part, width - INDENT.length, theme.strong).map(indented)),
  ];
  const lines = [
    ...sshLines,
    ...offer(join, 'keys never lag'),
    ...wrapParagraph(`Host key ${invitation.fingerprint}`, width, theme.dim),
    ...(others ? wrapParagraph(`This machine is also at ${others}`, width, theme.dim) : []),
  ];
  const [frame, rest] = splitRows(area, lines.length + 2);
  const inside = canvas.drawBox(frame, `Send a friend either ${isBroken ? 'command' : 'line'}`);
  if (isBroken) drawContinuations(canvas, inside, sshLines.length - 1);
  canvas.writeLines(insetRect(inside, 1), lines);
  const style = isLocked || !invitation.isLocal ? theme.heading : theme.dim;
  canvas.drawLabel(
    getRow(frame, 0),
    [[isLocked ? 'Locked' : describeReachability(invitation), style]],
    'right',
  );
  return rest;
}

function indented(line: Line): Line {
  return [INDENT, ...toSpans(line)];
}

/**
 * Ends the first `count` rows with a shell's backslash, so that the rows can be selected and pasted as one command.
 * The box loses its sides, which would be copied too. A backslash is in the last column, where no space can follow it.
 */
function drawContinuations(canvas: Canvas, inside: Rect, count: number): void {
  const rows = { ...inside, x: 0, width: canvas.area.width };
  canvas.clear(rows);
  for (let row = 0; row < count; row++)
    canvas.write(getRow(rows, row), [['\\', canvas.theme.strong]], 'right');
}
