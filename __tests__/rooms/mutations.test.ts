import { Random } from '../../src/core/Random';
import '../support/cleanUp';
import { type Guest, TestRoom } from '../support/TestRoom';

const ODD = [null, true, -1, 0, 1, 7, 0.5, 1e15, '', 'undo', 'end', '\x1b[2J', [], [[]], {}, { garbage: 3 }];

/** The line with one value changed, one part dropped or doubled, or its text cut. */
function mutated(line: string, random: Random): string {
  if (random.below(12) === 0) return line.slice(0, random.below(line.length));
  const message = JSON.parse(line);
  const places: [Record<string, unknown>, string][] = [];
  const visit = (part: Record<string, unknown>) =>
    Object.entries(part).forEach(([key, value]) => {
      places.push([part, key]);
      if (value && typeof value === 'object') visit(value as Record<string, unknown>);
    });
  visit(message);
  const [owner, key] = places[random.below(places.length)];
  const how = random.below(6);
  if (how === 0) delete owner[key];
  else if (how === 1 && Array.isArray(owner)) owner.push(owner[Number(key)]);
  else if (how < 4 && typeof owner[key] === 'number') owner[key] += random.below(2000) - 1000;
  else owner[key] = ODD[random.below(ODD.length)];
  return JSON.stringify(message);
}

function act(guest: Guest, game: string) {
  const { client, table, copy } = guest;
  client.send({ type: 'ready', isReady: true });
  if (client.sessionEnd || client.subscription?.game.id !== game) return;
  if (game === 'tetris') for (const key of ['cw', 'hardDrop'] as const) copy.localSeat?.send(key);
  else if (!table.game.isOver) table.play('roll');
}

describe.each(['lcr', 'tetris'])('in %s', (game) => {
  test.each(['guests', 'rooms'] as const)(
    "whatever comes from the %s' end, the others play on",
    async (end) => {
      const random = Random.fromSeed(1, `${game} ${end}`);
      const room = new TestRoom();
      const [ann] = await room.seat('Ann', 'Bo');
      const endings = new Set<string | undefined>();
      for (let visit = 0; visit < (game === 'lcr' ? 25 : 80); visit++) {
        const odd = await room.enter(`Odd ${visit}`);
        odd.line[end].tamper = (line) => (random.below(4) === 0 ? mutated(line, random) : line);
        await room.start(ann, game, game === 'lcr' ? { 'lcr.chips': 9 } : {});
        await room.wait(game === 'lcr' ? 20 : 1500, 100);
        for (let step = 0; step < 6; step++) {
          for (const guest of [ann, odd]) if (guest.client.subscription) act(guest, game);
          await room.wait(100, 50);
        }
        endings.add(odd.client.sessionEnd?.reason);
        expect(ann.client.sessionEnd).toBeUndefined();
        expect(ann.client.subscription?.game.id).toBe(game);
        ann.client.sendCommand({ do: 'remove', member: ann.member(`Odd ${visit}`)?.id ?? 0 });
        ann.client.sendCommand({ do: 'stop' });
        await room.wait();
        odd.client.close();
      }
      expect([...endings]).toContainEqual(
        expect.stringMatching(end === 'guests' ? /could not understand/ : /makes no sense/),
      );
    },
  );
});

test.each([
  ['an opening', '"realDice":false', '"realDice":"no"'],
  ['a post', '"isRolled":true', '"isRolled":"yes"'],
])("%s that fails its game's schema ends the stay, though it could be played", async (_, sound, spoilt) => {
  const room = new TestRoom();
  const [ann, bo] = await room.seat('Ann', 'Bo');
  bo.line.rooms.tamper = (line) => line.replace(sound, spoilt);
  await room.start(ann, 'lcr');
  ann.table.play('roll');
  await room.wait();
  expect(bo.client.sessionEnd?.reason).toContain('makes no sense');
});
