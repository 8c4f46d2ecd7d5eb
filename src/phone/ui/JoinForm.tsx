import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { RoomClient } from '../../rooms/client/RoomClient';
import { isMemberConnected, type LobbyMember } from '../../rooms/messages';
import type { PhoneSession } from '../connection/PhoneSession';
import { Avatar } from './Avatar';
import { Welcome } from './Welcome';

/** Returns whether a phone may ask for a member's seat, which it may unless someone is using it now. */
function isAvailable(member: LobbyMember): boolean {
  return (member.kind === 'local' || member.kind === 'guest') && !isMemberConnected(member);
}

/** Returns why the room has not given the seat, in words that suit a phone. */
function describeRefusal({ refusal, name, lobby }: RoomClient): string | undefined {
  if (!refusal?.isKept) return refusal?.reason;
  const next =
    lobby?.leader === null ? 'Nobody is here to let you in.' : 'The host has been asked to let you in.';
  return `The seat of ${name} is kept for another device. ${next}`;
}

/** Lets a person pick their name from those seated, or type a new one. */
export function JoinForm({ session, client }: { session: PhoneSession; client: RoomClient }): JSX.Element {
  const [text, setText] = useState('');
  const players = client.lobby?.members.filter(({ isWatching, phone }) => !isWatching || phone) ?? [];
  const hasChoices = players.some(isAvailable);
  const isAddingAnother = session.seats.length > 0;
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    session.join(text);
  };
  return (
    <Welcome>
      <h2>{isAddingAnother ? 'Who else plays on this phone?' : 'Who are you?'}</h2>
      <p class="problem" role="alert">
        {session.problem ?? describeRefusal(client)}
      </p>
      {hasChoices && (
        <div class="name-grid">
          {players.map(
            (member, seat) =>
              isAvailable(member) && (
                <button key={member.id} onClick={() => session.takeSeat(member.name)}>
                  <Avatar name={member.name} seat={seat} />
                  <bdi>{member.name}</bdi>
                  {member.phone && <small>taken</small>}
                </button>
              ),
          )}
        </div>
      )}
      {hasChoices && <p class="divider">Not on the list?</p>}
      <form onSubmit={onSubmit}>
        <label for="name">Your name</label>
        <input
          id="name"
          autocomplete="given-name"
          autocapitalize="words"
          enterkeyhint="go"
          maxLength={100}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button class="primary">Join</button>
      </form>
      {isAddingAnother && <button onClick={() => session.cancelAddingSeat()}>Back to the table</button>}
    </Welcome>
  );
}
