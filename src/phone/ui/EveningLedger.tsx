import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { getCurrentLedger } from '../../games/lcr/ledger/Evening';
import { getBalance, getDenominations, rankAccounts } from '../../games/lcr/ledger/Ledger';
import { formatBalance, formatSettlement } from '../../games/lcr/ledger/ledgerText';
import type { LcrClient } from '../../games/lcr/online/client/LcrClient';
import { formatCount } from '../../text/format';
import { keepWordOrder } from './tableText';

const BALANCE_CLASSES = ['is-down', '', 'is-up'];

/** Shows the evening's wins and money, who pays whom, and the summary for a chat. */
export function EveningLedger({ lcr }: { lcr: LcrClient }): JSX.Element {
  const { evening, game } = lcr;
  const ledger = getCurrentLedger(evening, game);
  if (ledger.games === 0)
    return (
      <section class="card">
        <h2>This evening</h2>
        <p class="note">Wins and money show here after the first game.</p>
      </section>
    );
  return (
    <section class="card">
      <h2>This evening: {formatCount(ledger.games, 'game')}</h2>
      <table>
        <thead>
          <tr>
            <th scope="col">Player</th>
            <th scope="col">Wins</th>
            <th scope="col">Net</th>
          </tr>
        </thead>
        <tbody>
          {rankAccounts(ledger).map((account) => (
            <tr key={account.name}>
              <th scope="row">
                <bdi>{account.name}</bdi>
              </th>
              <td>{account.wins}</td>
              <td>
                {getDenominations(ledger).map((denomination) => (
                  <div class={BALANCE_CLASSES[Math.sign(getBalance(account, denomination)) + 1]}>
                    {formatBalance(account, denomination)}
                  </div>
                ))}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {ledger.currencies.length > 0 && (
        <ul class="payments">
          {formatSettlement(ledger, evening.stake, lcr.getPayments()).map((line) => (
            <li>{keepWordOrder(line)}</li>
          ))}
        </ul>
      )}
      <Summary text={lcr.formatSummary().join('\n')} />
    </section>
  );
}

/** Copies the summary, and shows it too, so that it can be copied by hand where the browser refuses. */
function Summary({ text }: { text: string }): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  const [attempt, setAttempt] = useState<{ text: string; isCopied: boolean }>();
  const isShown = attempt?.text === text;
  const copy = (): void => {
    if (!box.current) return;
    // Only visible text can be selected. The older command is the only way to the clipboard over plain HTTP.
    box.current.hidden = false;
    box.current.focus();
    box.current.setSelectionRange(0, text.length);
    setAttempt({ text, isCopied: document.execCommand('copy') });
  };
  return (
    <>
      <button onClick={copy}>Copy the summary</button>
      <p class="note" role="status">
        {isShown &&
          (attempt.isCopied ? 'Copied. Paste it into your chat.' : 'Press and hold the text to copy it.')}
      </p>
      <textarea ref={box} aria-label="Summary" hidden={!isShown} readOnly rows={8} value={text} />
    </>
  );
}
