import { BOLD } from '../../../../terminal/style';
import { formatCount, formatInteger, formatStopwatch } from '../../../../text/format';
import type { Canvas, Span } from '../../../../ui/Canvas';
import { getRow, type Rect } from '../../../../ui/Rect';
import type { AppContext } from '../../../../ui/View';
import { isTopOut } from '../../engine/events';
import type { Race } from '../../replays/Race';
import { BoardPane } from '../../ui/BoardPane';
import { pictureOf } from '../../ui/picture';
import type { Moment } from '../../ui/Scene';

/** The rival's board, and under each board how the race stands. */
export class RivalPane {
  private readonly board: BoardPane;

  constructor(
    context: AppContext,
    private readonly race: Race,
  ) {
    this.board = new BoardPane(context.screen);
  }

  draw(canvas: Canvas, frame: Rect, playersFrame: Rect, { isHidden }: Moment): void {
    const { theme } = canvas;
    const { race, board } = this;
    const { rival, lead, unit } = race;
    board.draw(
      canvas,
      frame,
      [[race.name, theme.dim]],
      isHidden ? undefined : { ...pictureOf(rival), incoming: 0 },
    );
    canvas.drawLabel(getRow(frame, -1), [[formatCount(race.getProgress(rival), unit), theme.dim]], 'right');
    if (race.hasRivalStopped && !isHidden)
      board.announce(canvas, [
        isTopOut(rival.ending) ? 'Topped out' : 'Finished',
        [[formatStopwatch(rival.elapsed), theme.strong]],
      ]);

    const gap = Math.abs(lead) < 1000 ? formatCount(Math.abs(lead), unit) : formatInteger(Math.abs(lead));
    const standing: Span =
      lead === 0
        ? ['level', theme.strong]
        : lead > 0
          ? [`${gap} ahead`, theme.gain | BOLD]
          : [`${gap} behind`, theme.loss | BOLD];
    canvas.drawLabel(getRow(playersFrame, -1), [standing], 'right');
  }
}
