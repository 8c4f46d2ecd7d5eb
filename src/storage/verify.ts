import { isDeepStrictEqual } from 'node:util';
import { type Finish, playToEnd, type Replay, type ResultData } from '../core/GameType';
import { quoteInput } from '../text/text';
import { blaming } from './gameFile';

/** Plays a finished game through. Only the recorded figures are compared, so a later release may add to a result. */
export function verify(
  file: string,
  replay: Replay & { readonly finish: Finish },
): { result: ResultData; objection?: string } {
  const { gameType, setup, finish } = replay;
  const model = blaming(file, () => playToEnd(replay));
  const result = gameType.getResult(model, setup);
  const name = Object.keys(finish.result).find((one) => !isDeepStrictEqual(finish.result[one], result[one]));
  if (name === undefined) return { result, objection: model.isOver ? undefined : 'the game does not end' };
  const [recorded, found] = [finish.result[name], result[name]].map((value) =>
    JSON.stringify(value ?? null).slice(0, 60),
  );
  return { result, objection: `${quoteInput(name)} is recorded as ${recorded}, but comes to ${found}` };
}

export function unverified(file: string, objection: string): string {
  return `${file} does not play to its recorded result: ${objection}.`;
}
