import { type LogEntry, type Model, playEntry } from '../../src/core/Model';

/** Checks that a log always gives the same game: also from a snapshot taken at `cutAt`, and however time is sliced. */
export function expectDeterministicModel(create: () => Model, log: readonly LogEntry[], cutAt: number) {
  const cut = cutAt % (log.length + 1);
  const playAll = (model: Model, entries: readonly LogEntry[]) =>
    entries.flatMap((entry) => playEntry(model, entry));

  const original = create();
  const before = playAll(original, log.slice(0, cut));
  const snapshot = JSON.parse(JSON.stringify(original.snapshot()));
  const after = playAll(original, log.slice(cut));

  const restored = create();
  playAll(restored, log);
  restored.restore(snapshot);
  expect(playAll(restored, log.slice(cut))).toEqual(after);
  expect(restored.snapshot()).toEqual(original.snapshot());

  const sliced = create();
  const sliceMs = 7 + (cutAt % 90);
  let time = 0;
  const events = log.flatMap((entry) => {
    const timedEvents = [];
    for (; time < entry[0]; time += sliceMs) timedEvents.push(...sliced.advanceTo(time));
    return [...timedEvents, ...playEntry(sliced, entry)];
  });
  expect(events).toEqual([...before, ...after]);
  expect(sliced.snapshot()).toEqual(original.snapshot());
}
