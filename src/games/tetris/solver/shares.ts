import { formatPercent } from '../../../text/format';

/** Formats `count` queues out of `total` as a percentage. One failure never rounds to 100%, nor one success to 0%. */
export function formatQueueShare(count: number, total: number): string {
  const share = count / total;
  return formatPercent(count > 0 && count < total ? Math.min(Math.max(share, 0.0001), 0.9999) : share, 2);
}
