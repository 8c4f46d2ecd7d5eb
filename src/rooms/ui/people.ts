import { fitToWidth, shortenName, toDrawable } from '../../text/text';
import type { Span } from '../../ui/Canvas';
import type { Theme } from '../../ui/Theme';
import type { Choice } from '../../ui/widgets/ChoiceList';
import type { Lobby, LobbyMember } from '../messages';

const [STATE_WIDTH, DELAY_WIDTH] = [9, 8];
const SLOW = 150;

function stateOf(member: LobbyMember, { leader }: Lobby, theme: Theme): readonly [string, number] {
  if (!member.isPresent) return ['away', theme.loss];
  if (member.id === leader) return [member.kind === 'host' ? 'host' : 'leads', theme.accent];
  if (!member.isSeated) return [member.isWatching ? 'watches' : 'no seat', theme.dim];
  if (member.kind === 'bot') return ['bot', theme.dim];
  if (member.kind === 'local') return ['with host', theme.dim];
  return member.isReady ? ['ready', theme.gain] : ['not ready', theme.dim];
}

/** One person's row in the lobby: their seat, their name, how they stand and their delay. */
export function personRow(
  member: LobbyMember,
  lobby: Lobby,
  look: { readonly theme: Theme; readonly width: number; readonly isMe: boolean },
): Omit<Choice, 'run'> {
  const { theme, width, isMe } = look;
  const seat = lobby.members.filter(({ isSeated }) => isSeated).indexOf(member) + 1;
  const [room, you] = [width - STATE_WIDTH - DELAY_WIDTH - 8, isMe ? ' (you)' : ''];
  const [state, style] = stateOf(member, lobby, theme);
  const { delay } = member;
  const detail: Span[] = [
    [fitToWidth(state, STATE_WIDTH), style],
    [
      fitToWidth(delay === undefined ? '' : `${delay} ms`, DELAY_WIDTH, 'right'),
      (delay ?? 0) > SLOW ? theme.loss : theme.dim,
    ],
  ];
  const names = lobby.members.map((one) => toDrawable(one.name));
  const name = shortenName(toDrawable(member.name), names, room - you.length) + you;
  return { label: `${String(seat || '').padStart(2)} ${fitToWidth(name, room)} `, detail };
}
