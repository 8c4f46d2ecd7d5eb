import { defineKey, withoutRepeat } from '../../../../ui/bindings';

export const GALLERY_KEYS = [
  defineKey('left', 'left', 'The one before', 'choose'),
  defineKey('right', 'right', 'The next one', 'choose'),
  defineKey('up', 'up', 'The one above', 'choose'),
  defineKey('down', 'down', 'The one below', 'choose'),
  defineKey('pageUp', 'pageup', 'A page up'),
  defineKey('pageDown', 'pagedown', 'A page down'),
];

export const STUDY_KEYS = [
  withoutRepeat(defineKey('open', 'enter', 'Step through the solution', 'steps')),
  defineKey('nextTab', 'tab', 'The next list', 'lists'),
  defineKey('previousTab', 'shift-tab', 'The list before'),
  withoutRepeat(defineKey('drill', 'd', 'Drill this board', 'drill')),
  withoutRepeat(defineKey('search', 'g', 'Start a cancelled search again', 'search')),
  withoutRepeat(defineKey('back', 'escape', 'Cancel the search', 'cancel')),
];

/** The keys that change or store the study. They are listed under the board, because the footer is full. */
export const STUDY_BOARD_KEYS = [
  withoutRepeat(defineKey('draw', 'e f2', 'Draw the board', 'draw')),
  withoutRepeat(defineKey('pattern', 'n', 'Type the pattern, and choose the rows and the rules', 'pattern')),
  withoutRepeat(defineKey('save', 's', 'Save the board under a name', 'save')),
  withoutRepeat(defineKey('saved', 'o', 'Open or delete a saved board', 'open')),
  withoutRepeat(defineKey('link', 'b', 'The list of solutions as a fumen link', 'fumen')),
  defineKey('earlier', '[', "The fumen's page before", 'page'),
  defineKey('later', ']', "The fumen's next page", 'page'),
];

export const SOLUTION_KEYS = [
  defineKey('backward', 'left', 'In a solution: a step back', 'step'),
  defineKey('forward', 'right space', 'In a solution: a step on', 'step'),
  defineKey('previousQueue', 'up', 'In a solution: the queue before', 'queue'),
  defineKey('nextQueue', 'down', 'In a solution: the next queue', 'queue'),
];

export const DELETE_STUDY_KEY = withoutRepeat(
  defineKey('delete', 'delete backspace', 'Delete the saved board', 'delete'),
);
