// The list of modes, one line each. A mode's exported name is its name in flags and files.

export { classic } from './classic';
export { combo } from './combo';
export { dig } from './dig';
export { duo } from './duo';
export { marathon } from './marathon';
export { master } from './master';
export { sprint } from './sprint';
export { survival } from './survival';
export { ultra } from './ultra';
export { versus } from './versus';
export { watch } from './watch';
export { zen } from './zen';
