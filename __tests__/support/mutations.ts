import fc from 'fast-check';

const anyFragment = fc.oneof(
  fc.constantFrom('', '\n', '-1', '1e999', '0.5', 'null', '{}', '[]', '"', '"__proto__"', '999999', 'true'),
  fc.json(),
  fc.string(),
);

/** Generates copies of the text in which one or two words, numbers or punctuation marks are replaced. */
export const anyMutationOf = (text: string) =>
  fc.array(fc.tuple(fc.nat(), fc.boolean(), anyFragment), { minLength: 1, maxLength: 2 }).map((edits) => {
    const tokens = text.match(/"[^"\n]*"|[\w.]+|[^]/g)!;
    for (const [position, isNearTop, fragment] of edits)
      tokens[position % (isNearTop ? Math.min(160, tokens.length) : tokens.length)] = fragment;
    return tokens.join('');
  });
