// The two usual addresses to listen on. This file is loaded at launch, so it imports nothing from Node.

import { createChoiceSetting, type Setting } from '../core/Setting';

export const [LOOPBACK_ADDRESS, ANY_ADDRESS] = ['127.0.0.1', '0.0.0.0'];

/** Returns a setting that chooses who may reach a server. The default is this machine alone. */
export function createListenSetting(info: Pick<Setting, 'key' | 'label' | 'help'>): Setting<string> {
  return createChoiceSetting(info, [LOOPBACK_ADDRESS, ANY_ADDRESS], (address) =>
    address === LOOPBACK_ADDRESS ? 'only this machine' : 'the network',
  );
}
