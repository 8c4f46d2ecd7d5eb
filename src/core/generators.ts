/** Runs a generator to its end and returns its result. `onStep` receives each value that it yields. */
export function runToEnd<Step, Result>(work: Generator<Step, Result>, onStep?: (step: Step) => void): Result {
  let step = work.next();
  for (; !step.done; step = work.next()) onStep?.(step.value);
  return step.value;
}
