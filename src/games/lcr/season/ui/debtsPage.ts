import { bindKeys, defineKey } from '../../../../ui/bindings';
import type { AppContext } from '../../../../ui/View';
import { Dialog } from '../../../../ui/widgets/Dialog';
import { Form } from '../../../../ui/widgets/Form';
import { TextField } from '../../../../ui/widgets/TextField';
import type { Debt } from '../debts';
import { describePayment, markPaid, markUnpaid, parsePayment } from '../payments';
import { formatDay, formatDebt, formatDebtAmount } from '../seasonText';
import { CANCEL_CHOICE, createChangeAction, openConfirmation, type PageInputs } from './pageActions';
import type { PageRow, SeasonPage } from './pageLayout';

const MAX_LISTED_DEBTS = 8;
const PAY_PART_KEY = defineKey('payPart', 'p', 'Pay part of this debt', 'pay part');
const PAY_ALL_KEY = defineKey('payAll', 'a', 'Mark every debt paid', 'all paid');

/** Lists `debts`, and asks before `run` marks them paid. Cancel comes first, so that a hasty Enter clears nothing. */
export function confirmPaid(
  context: AppContext,
  debts: readonly Debt[],
  title: string,
  run: () => void,
): void {
  const unlistedCount = debts.length - MAX_LISTED_DEBTS;
  const lines = [
    ...debts.slice(0, MAX_LISTED_DEBTS).map(formatDebt),
    ...(unlistedCount > 0 ? [`and ${unlistedCount} more`] : []),
  ];
  openConfirmation(
    context,
    title,
    lines.join('\n'),
    debts.length > 1 ? 'Mark all paid' : 'Mark it paid',
    run,
  );
}

function openPartPaymentForm(inputs: PageInputs, debt: Debt): void {
  const { context, season } = inputs;
  const editor = new TextField('', 24);
  const run = (): void => {
    const payment = parsePayment(editor.text, [debt]);
    const pay = (): void => markPaid(context.store, season, [payment], context.clock.date());
    context.back();
    createChangeAction(inputs, pay, describePayment(payment, [debt]))();
  };
  const fields = [
    { label: 'Amount paid', getHelp: () => `${formatDebt(debt)}. The rest carries over.`, editor },
  ];
  context.open(new Form({ title: 'Pay part of a debt', fields, submit: { label: 'Pay', run } }));
}

export function createDebtsPage(inputs: PageInputs): SeasonPage {
  const { context, season } = inputs;
  const { store, clock, theme } = context;
  const debts = season.getDebts();
  const payAll = createChangeAction(
    inputs,
    () => markPaid(store, season, debts, clock.date()),
    'Nobody owes anything.',
  );
  const askToConfirm = (): void => confirmPaid(context, debts, 'All paid?', payAll);
  const unpaid = debts.map((debt): PageRow => {
    const message = describePayment(debt, [debt]);
    const payPart = (): void => openPartPaymentForm(inputs, debt);
    const pay = createChangeAction(inputs, () => markPaid(store, season, [debt], clock.date()), message);
    return {
      cells: [`${debt.from} owes ${debt.to}`, formatDebtAmount(debt), 'unpaid'],
      styles: [undefined, theme.strong, theme.loss],
      actionLabel: 'mark paid',
      note: 'A debt, or what is left of it, carries over until it is paid.',
      run: () =>
        context.open(
          new Dialog(
            context,
            'Paid?',
            [formatDebt(debt)],
            [CANCEL_CHOICE, { label: 'Mark it paid', run: pay }, { label: 'Pay part of it…', run: payPart }],
          ),
        ),
      bindings: bindKeys([PAY_PART_KEY, PAY_ALL_KEY], { payPart, payAll: askToConfirm }),
    };
  });
  const paid = season.payments.map((payment, index): PageRow => {
    const text = `${payment.from} paid ${payment.to}`;
    const undo = createChangeAction(
      inputs,
      () => markUnpaid(store, season.peopleData.payments[index]),
      'It is owed again.',
    );
    return {
      cells: [text, formatDebtAmount(payment), formatDay(payment.at)],
      styles: [undefined, theme.dim, theme.gain],
      actionLabel: 'mark unpaid',
      note: debts.length > 0 ? 'This has been paid.' : 'Nobody owes anything.',
      run: () =>
        openConfirmation(
          context,
          'Not paid after all?',
          `${text} ${formatDebtAmount(payment)}.`,
          'Mark it unpaid',
          undo,
        ),
    };
  });
  const [headings, rows] = [
    ['Debt', 'Amount', 'Paid'],
    [...unpaid, ...paid.reverse()],
  ];
  return { headings, rightAligned: [1, 2], flexColumn: 0, rows, emptyText: 'Nobody owes anything.' };
}
