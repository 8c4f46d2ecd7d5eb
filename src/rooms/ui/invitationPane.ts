import { fitToWidth, getMaxTextWidth, getTextWidth } from '../../text/text';
import { type Canvas, type Line, toSpans, wrapParagraph } from '../../ui/Canvas';
import { getRow, insetRect, type Rect, splitRows } from '../../ui/Rect';
import { describeReachability, formatJoinCommands } from '../address';
import type { Lobby } from '../messages';

const INDENT = '    ';

/**
 * Draws the commands to send to a friend, and who can reach the room, at the top of `area`. Returns the remaining
 * area.
 */
export function drawInvitation(
  canvas: Canvas,
  area: Rect,
  { invitation, isLocked }: Lobby,
  isRealTime: boolean,
): Rect {
  const { theme } = canvas;
  const { ssh, join } = formatJoinCommands(invitation, isRealTime);
  const width = area.width - 4;
  const isSplit = ssh.length > 1 && getTextWidth(ssh.join(' ')) > width;
  const [first, ...continued] = isSplit ? ssh : [ssh.join(' ')];
  const noteColumn = getMaxTextWidth([ssh[0], join]) + 3;
  const formatCommand = (command: string, note: string): Line[] =>
    noteColumn + note.length > width || getTextWidth(command) > noteColumn
      ? wrapParagraph(command, width, theme.strong)
      : [
          [
            [fitToWidth(command, noteColumn), theme.strong],
            [note, theme.dim],
          ],
        ];
  const otherHosts = invitation.hosts.slice(1).join(', ');
  const sshLines = [
    ...formatCommand(first, isSplit ? '' : 'needs nothing installed'),
    ...continued.flatMap((part) => wrapParagraph(part, width - INDENT.length, theme.strong).map(indent)),
  ];
  const lines = [
    ...sshLines,
    ...formatCommand(join, 'keys never lag'),
    ...wrapParagraph(`Host key ${invitation.fingerprint}`, width, theme.dim),
    ...(otherHosts ? wrapParagraph(`This machine is also at ${otherHosts}`, width, theme.dim) : []),
  ];
  const [frame, rest] = splitRows(area, lines.length + 2);
  const inside = canvas.drawBox(frame, `Send a friend either ${isSplit ? 'command' : 'line'}`);
  if (isSplit) drawContinuations(canvas, inside, sshLines.length - 1);
  canvas.writeLines(insetRect(inside, 1), lines);
  const style = isLocked || !invitation.isLocal ? theme.heading : theme.dim;
  canvas.drawLabel(
    getRow(frame, 0),
    [[isLocked ? 'Locked' : describeReachability(invitation), style]],
    'right',
  );
  return rest;
}

function indent(line: Line): Line {
  return [INDENT, ...toSpans(line)];
}

/**
 * Ends the first `count` rows with a backslash, so that the rows can be selected and pasted into a shell as one
 * command. The sides of the box are erased, or they would be copied too. Each backslash is in the last column, where
 * no space can follow it.
 */
function drawContinuations(canvas: Canvas, inside: Rect, count: number): void {
  const rows = { ...inside, x: 0, width: canvas.area.width };
  canvas.clear(rows);
  for (let row = 0; row < count; row++)
    canvas.write(getRow(rows, row), [['\\', canvas.theme.strong]], 'right');
}
