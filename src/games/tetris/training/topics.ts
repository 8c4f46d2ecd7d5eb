import { InputError } from '../../../core/errors';
import { formatList } from '../../../text/format';
import { quoteInput, toKeyword } from '../../../text/text';

/** Returns the key by which topic names are compared. It ignores case, spaces and hyphens. */
export function toTopicKey(name: string): string {
  return toKeyword(name).replaceAll('-', '');
}

/** Finds a topic by its full name or by a unique prefix. Throws an `InputError` if there is no such topic. */
export function findTopic(name: string, topics: readonly string[]): string {
  const key = toTopicKey(name);
  const matches = topics.filter((topic) => toTopicKey(topic).startsWith(key));
  const found = matches.length === 1 ? matches[0] : matches.find((topic) => toTopicKey(topic) === key);
  if (!found) throw new InputError(`--topic must be ${formatList(topics)}, not ${quoteInput(name)}.`);
  return found;
}
