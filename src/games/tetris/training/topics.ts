import { InputError } from '../../../core/errors';
import { formatList } from '../../../text/format';
import { quoteInput, toKeyword } from '../../../text/text';

/** Names that differ only in case, spaces or hyphens are one. */
export function topicKey(name: string): string {
  return toKeyword(name).replaceAll('-', '');
}

/** By its whole name, or by a beginning that only it has. */
export function findTopic(wanted: string, topics: readonly string[]): string {
  const key = topicKey(wanted);
  const begun = topics.filter((topic) => topicKey(topic).startsWith(key));
  const found = begun.length === 1 ? begun[0] : begun.find((topic) => topicKey(topic) === key);
  if (!found) throw new InputError(`--topic must be ${formatList(topics)}, not ${quoteInput(wanted)}.`);
  return found;
}
