import type { AppContext, View } from '../../../../ui/View';
import { Form } from '../../../../ui/widgets/Form';
import { TextField } from '../../../../ui/widgets/TextField';
import { MAX_QUEUE_LENGTH } from '../../engine/GameSetup';

const HELP =
  'Letters, from the piece in play, as in TLIJ. Or a pattern to deal from: * is any piece, [SZ] one of those, [^T] any but T, *p4 four different pieces, and *! a whole bag. Put ; between patterns. A fresh bag follows.';

/** `deal` may refuse the text, and then the form stays. */
export function queueForm(context: AppContext, text: string, deal: (text: string) => void): View {
  // Room for a comma and a space after each piece, so that a queue too long is refused and not cut.
  const editor = new TextField(text, 4 * MAX_QUEUE_LENGTH);
  const run = (): void => {
    deal(editor.text);
    context.back();
  };
  return new Form({
    title: 'Queue',
    fields: [{ label: 'Pieces', editor, getHelp: () => HELP }],
    submit: { label: 'Set', run },
  });
}
