/** Runs work that can pause to its end, without pausing. */
export function runToEnd<Step, Result>(work: Generator<Step, Result>, onStep?: (step: Step) => void): Result {
  let step = work.next();
  for (; !step.done; step = work.next()) onStep?.(step.value);
  return step.value;
}
