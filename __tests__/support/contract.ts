import { type LogEntry, type Model, playEntry } from '../../src/core/Model';

/** A log gives the same game again, also from a snapshot at any point, and however time is sliced. */
export function expectContract(create: () => Model, log: readonly LogEntry[], cutAt: number) {
  const cut = cutAt % (log.length + 1);
  const playAll = (model: Model, entries: readonly LogEntry[]) =>
    entries.flatMap((entry) => playEntry(model, entry));

  const whole = create();
  const before = playAll(whole, log.slice(0, cut));
  const snapshot = JSON.parse(JSON.stringify(whole.snapshot()));
  const after = playAll(whole, log.slice(cut));

  const restored = create();
  playAll(restored, log);
  restored.restore(snapshot);
  expect(playAll(restored, log.slice(cut))).toEqual(after);
  expect(restored.snapshot()).toEqual(whole.snapshot());

  const sliced = create();
  const slice = 7 + (cutAt % 90);
  let time = 0;
  const events = log.flatMap((entry) => {
    const meanwhile = [];
    for (; time < entry[0]; time += slice) meanwhile.push(...sliced.advanceTo(time));
    return [...meanwhile, ...playEntry(sliced, entry)];
  });
  expect(events).toEqual([...before, ...after]);
  expect(sliced.snapshot()).toEqual(whole.snapshot());
}
