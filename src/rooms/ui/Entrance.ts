import { type Canvas, wrapParagraph } from '../../ui/Canvas';
import { centreRect, splitRows } from '../../ui/Rect';
import { Form } from '../../ui/widgets/Form';
import { TextField } from '../../ui/widgets/TextField';
import type { RoomClient } from '../client/RoomClient';
import { MAX_MEMBER_NAME_LENGTH, parseMemberName } from '../names';

const NAME_HELP = 'What the others will see. Type it, and press Enter.';
const KEY_HELP =
  'The lobby showed you this key. Without it, wait: the host has been asked to let you back in.';

/** Asks a guest's name, and for a seat that is kept also its key. */
export class Entrance extends Form {
  constructor(
    private readonly client: RoomClient,
    offered: string,
  ) {
    const name = new TextField(offered, 2 * MAX_MEMBER_NAME_LENGTH);
    const key = new TextField('', 20);
    const fields = [
      { label: 'Your name', getHelp: () => NAME_HELP, editor: name },
      ...(client.refusal?.isKept ? [{ label: 'Seat key', getHelp: () => KEY_HELP, editor: key }] : []),
    ];
    const run = (): void => client.join(parseMemberName(name.text), key.text.trim() || undefined);
    super({ title: 'Welcome to the room', fields, submit: { label: 'Join', run } });
    this.index = fields.length - 1;
  }

  override draw(canvas: Canvas): void {
    const { area, theme } = canvas;
    const [above] = splitRows(area, (area.height >> 1) - 6);
    const lines = wrapParagraph(this.client.refusal?.reason ?? '', 72, theme.loss);
    super.draw(canvas);
    canvas.writeLines(centreRect(splitRows(above, -lines.length)[1], 72, lines.length), lines, 'centre');
  }
}
