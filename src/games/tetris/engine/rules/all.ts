// The rule sets that a player may choose. To add one, write a file in this folder that exports a `RuleSet`, and export
// it here. `classic` is not listed, because only Classic mode uses it.

export { modernRules } from './modern';
export { tetrioRules } from './tetrio';
