// Compares a player's handling on TETR.IO with the settings.

import type { Preferences } from '../../../core/Preferences';
import { type Handling, HANDLING_RANGES } from '../engine/commands';
import { createFrameTime, type HandlingTime, toMilliseconds } from '../handlingTime';
import { HANDLING_SETTINGS, HANDLING_TIMES, toSoftDropSetting } from '../settings';
import { INSTANT_SDF } from '../tetrio/options';
import type { TetrioMatch } from '../tetrio/TetrioMatch';

/** One setting, as it is now and as a replay would make it. */
export interface HandlingChange {
  readonly label: string;
  readonly current: string;
  readonly offered: string;
  readonly differs: boolean;
}

/** Returns the handling of a player's last game in a match, with its times in frames. */
export function getHandlingInFrames({ games }: TetrioMatch, name: string): Required<Handling> | undefined {
  const handling = games.findLast(({ player }) => player === name)?.handling;
  if (!handling) return undefined;
  const { das, arr, dcd, sdf } = handling;
  return { das, arr, dcd, softDrop: sdf === INSTANT_SDF ? 0 : sdf };
}

export function compareHandling(settings: Preferences, frames: Required<Handling>): HandlingChange[] {
  const times = HANDLING_TIMES.map((name): HandlingChange => {
    const setting = HANDLING_SETTINGS[name];
    const current: HandlingTime = settings.get(setting);
    const offered = createFrameTime(frames[name], HANDLING_RANGES[name]);
    const differs = toMilliseconds(current) !== toMilliseconds(offered);
    return { label: setting.label, current: setting.show(current), offered: setting.show(offered), differs };
  });
  const { softDrop } = HANDLING_SETTINGS;
  const [current, offered] = [settings.get(softDrop), toSoftDropSetting(frames.softDrop)].map((factor) =>
    softDrop.show(factor),
  );
  return [...times, { label: softDrop.label, current, offered, differs: current !== offered }];
}
