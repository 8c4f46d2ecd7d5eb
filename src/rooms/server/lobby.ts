import type { Invitation, Lobby, Options } from '../messages';
import type { Door } from './Door';
import type { Programme } from './Programme';
import { isPresent, type Roster } from './Roster';
import type { ServerGame } from './ServerGame';

export interface LobbyParts {
  readonly invitation: Invitation;
  readonly games: readonly ServerGame[];
  readonly roster: Roster;
  readonly programme: Programme;
  readonly door: Door;
  readonly startsAt: number | undefined;
}

/** What every member is told of the room. It has nobody's key. */
export function describeLobby({ invitation, games, roster, programme, door, startsAt }: LobbyParts): Lobby {
  const seated = roster.seatedFor(programme.chosen);
  const members = roster.members.map((member) => {
    const { id, name, kind, isReady, isWatching, delay } = member;
    const isSeated = seated.includes(member);
    return { id, name, kind, isReady, isWatching, delay, isSeated, isPresent: isPresent(member) };
  });
  return {
    invitation,
    members,
    leader: roster.leader?.id ?? null,
    game: programme.chosen.id,
    options: games.map((game) => ({
      game: game.id,
      options: programme.optionsOf(game).map((option) => withOlderValue(game, option)),
    })),
    isLocked: door.isLocked,
    isPlaying: programme.isPlaying,
    startsAt,
    knocks: door.knocks,
  };
}

/** Returns the option as it is sent: with a value that guests of earlier releases accept, if its own is too new. */
function withOlderValue(game: ServerGame, option: Options[number]): Options[number] & { exact?: unknown } {
  const value = game.olderValueOf?.(option);
  return value === undefined ? option : { ...option, value, exact: option.value };
}
