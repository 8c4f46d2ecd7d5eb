import { stringFlag, type Usage, wordsFlag } from '../../../command/Usage';

export const PAY_USAGE: Usage = {
  name: 'pay',
  positional: '<from> <to> <amount..>',
  missingPositionalMessage: "Give who paid, whom and how much, as in: pay Bo Ann '$4.50'",
  describe: 'Record that all or part of an LCR debt has been paid',
  options: {
    from: { ...stringFlag('Who paid'), hidden: true },
    to: { ...stringFlag('Who was paid'), hidden: true },
    amount: { ...wordsFlag('The amount, with its currency if several are owed'), hidden: true },
  },
  // The parser gives each word of an amount such as `10 kr` by itself.
  repeatable: ['amount'],
  examples: [['$0 pay Bo Ann 4.50', 'Bo has paid Ann part of a debt']],
};
