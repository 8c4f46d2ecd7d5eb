import { InputError } from '../../../core/errors';
import { listed } from '../../../text/format';
import { keyword, quoted } from '../../../text/text';

/** Names that differ only in case, spaces or hyphens are one. */
export function topicKey(name: string): string {
  return keyword(name).replaceAll('-', '');
}

/** By its whole name, or by a beginning that only it has. */
export function findTopic(wanted: string, topics: readonly string[]): string {
  const key = topicKey(wanted);
  const begun = topics.filter((topic) => topicKey(topic).startsWith(key));
  const found = begun.length === 1 ? begun[0] : begun.find((topic) => topicKey(topic) === key);
  if (!found) throw new InputError(`--topic must be ${listed(topics)}, not ${quoted(wanted)}.`);
  return found;
}
