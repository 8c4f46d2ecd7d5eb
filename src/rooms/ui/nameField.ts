import { TextField } from '../../ui/widgets/TextField';
import { MAX_MEMBER_NAME_LENGTH } from '../names';

/** Returns the field for a member's name. It holds more than a name may, so that a long name is refused and not cut. */
export function createNameField(name: string): TextField {
  return new TextField(name, 2 * MAX_MEMBER_NAME_LENGTH);
}
