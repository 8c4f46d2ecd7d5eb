// DAS, ARR and DCD as players type and read them: in milliseconds, or in frames of a sixtieth of a second.

import * as v from 'valibot';
import { clamp, type Range, toInteger } from '../../core/numbers';
import type { Setting } from '../../core/Setting';
import { FRAMES_PER_SECOND } from './engine/time';

/**
 * A number of milliseconds, or of frames as in `7.5f`. It keeps its unit, so that it is stored and shown as it was
 * typed.
 */
export type HandlingTime = number | `${number}f`;

const MS_PER_FRAME = 1000 / FRAMES_PER_SECOND;
const TYPED_TIME = /^\+?(?<amount>\d+(?:[.,]\d{0,2})?|[.,]\d{1,2})\s*(?:ms|(?<frames>f|frames?))?$/i;

const roundTo = (value: number, decimals: number): number => Number(value.toFixed(decimals));

/** Returns a time in milliseconds, to the microsecond that the engine counts. */
export function toMilliseconds(time: HandlingTime): number {
  return typeof time === 'number' ? time : roundTo(parseFloat(time) * MS_PER_FRAME, 3);
}

/** Returns the time in frames that is nearest to `frames`, of those that a setting with this range accepts. */
export function createFrameTime(frames: number, rangeMs: Range): HandlingTime {
  return `${roundTo(clamp(frames, rangeMs.min / MS_PER_FRAME, rangeMs.max / MS_PER_FRAME), 2)}f`;
}

function parseTime(text: string): HandlingTime | undefined {
  const wholeMs = toInteger(text);
  if (!Number.isNaN(wholeMs)) return wholeMs;
  const groups = TYPED_TIME.exec(text)?.groups;
  if (!groups) return undefined;
  const amount = Number(groups.amount.replace(',', '.'));
  return groups.frames ? `${amount}f` : amount;
}

/** Formats a time in its own unit, followed by the other unit in brackets. */
function formatTime(time: HandlingTime): string {
  return typeof time === 'number'
    ? `${time} ms (${roundTo(time / MS_PER_FRAME, 1)}f)`
    : `${time} (${roundTo(toMilliseconds(time), 1)} ms)`;
}

/** Creates a setting that takes a time. Left and Right change it by a millisecond, or by a tenth of a frame. */
export function createTimeSetting(
  info: Pick<Setting, 'key' | 'label' | 'help'>,
  fallback: number,
  rangeMs: Range,
): Setting<HandlingTime> {
  const { min, max } = rangeMs;
  const isInRange = (time: HandlingTime): boolean =>
    toMilliseconds(time) >= min && toMilliseconds(time) <= max;
  return {
    ...info,
    fallback,
    schema: v.pipe(
      v.union([v.string(), v.number()]),
      v.transform((typed) => parseTime(String(typed).trim())),
      v.custom<HandlingTime>((time) => time !== undefined),
      v.check(isInRange),
    ),
    isNumber: true,
    expected: `${min} to ${max} milliseconds or ${createFrameTime(0, rangeMs)} to ${createFrameTime(Infinity, rangeMs)} in frames, with at most two decimals`,
    step: (time, direction) =>
      typeof time === 'number'
        ? clamp(roundTo(time + direction, 2), min, max)
        : createFrameTime(parseFloat(time) + direction / 10, rangeMs),
    show: formatTime,
  };
}
