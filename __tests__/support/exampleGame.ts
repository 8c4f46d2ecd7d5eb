/** The rolls of the example game, which Cedric wins in 13 turns. */
export const EXAMPLE_ROLLS = 'R.. CRC RL. ... R. ..C C.. C .. .C C. L';
export const EXAMPLE_GAME = ['lcr', '--dice', EXAMPLE_ROLLS];
