import { defineKey, withoutRepeat } from '../../../../ui/bindings';

export const LAB_KEYS = [
  defineKey('left', 'left', 'Move the piece left', 'move'),
  defineKey('right', 'right', 'Move the piece right', 'move'),
  defineKey('raise', 'up pageup', 'Move the piece up', 'move'),
  defineKey('lower', 'space pagedown', 'Move the piece down', 'down'),
  defineKey('turn', 'down', 'Turn clockwise, if the rules allow it', 'turn'),
  defineKey('force', 'f', 'Force a turn, whatever is in the way'),
  defineKey('shape', 'tab shift-tab', 'The next shape, or the one before', 'shape'),
  defineKey('next', 'n enter', 'The next example'),
  defineKey('previous', 'p', 'The example before'),
  withoutRepeat(defineKey('edit', 'e f2', 'Edit the blocks by key', 'edit')),
  withoutRepeat(defineKey('test', 't', 'Show and copy the position as a jest test', 'test')),
];

export const STOP_EDITING_KEY = withoutRepeat(defineKey('back', 'escape enter e f2', 'Stop editing', 'done'));
export const SAVE_TEST_KEY = withoutRepeat(
  defineKey('save', 's', 'Save the test as a file', 'save as a file'),
);
