import { Random } from '../../src/core/Random';
import '../support/cleanUp';
import { type TestGuest, TestRoom } from '../support/TestRoom';

const ODD_VALUES = [
  null,
  true,
  -1,
  0,
  1,
  7,
  0.5,
  1e15,
  '',
  'undo',
  'end',
  '\x1b[2J',
  [],
  [[]],
  {},
  { garbage: 3 },
];

/** Returns the line with one value changed, one part dropped or doubled, or its text cut short. */
function mutate(line: string, random: Random): string {
  if (random.below(12) === 0) return line.slice(0, random.below(line.length));
  const message = JSON.parse(line);
  const properties: [Record<string, unknown>, string][] = [];
  const visit = (part: Record<string, unknown>) =>
    Object.entries(part).forEach(([key, value]) => {
      properties.push([part, key]);
      if (value && typeof value === 'object') visit(value as Record<string, unknown>);
    });
  visit(message);
  const [owner, key] = properties[random.below(properties.length)];
  const mutation = random.below(6);
  if (mutation === 0) delete owner[key];
  else if (mutation === 1 && Array.isArray(owner)) owner.push(owner[Number(key)]);
  else if (mutation < 4 && typeof owner[key] === 'number') owner[key] += random.below(2000) - 1000;
  else owner[key] = ODD_VALUES[random.below(ODD_VALUES.length)];
  return JSON.stringify(message);
}

function playStep(guest: TestGuest, game: string) {
  const { client, lcr, tetris } = guest;
  client.send({ type: 'ready', isReady: true });
  if (client.sessionEnd || client.subscription?.game.id !== game) return;
  if (game === 'tetris') for (const key of ['cw', 'hardDrop'] as const) tetris.localSeat?.send(key);
  else if (!lcr.game.isOver) lcr.play('roll');
}

describe.each(['lcr', 'tetris'])('in %s', (game) => {
  test.each(['clientEnd', 'serverEnd'] as const)(
    'whatever is sent from the %s, the other players play on',
    async (end) => {
      const random = Random.fromSeed(1, `${game} ${end}`);
      const room = new TestRoom();
      const [ann] = await room.joinAll('Ann', 'Bo');
      const endReasons = new Set<string | undefined>();
      for (let visit = 0; visit < (game === 'lcr' ? 25 : 80); visit++) {
        const fuzzedGuest = await room.join(`Odd ${visit}`);
        fuzzedGuest.connection[end].tamper = (line) => (random.below(4) === 0 ? mutate(line, random) : line);
        await room.startGame(ann, game, game === 'lcr' ? { 'lcr.chips': 9 } : {});
        await room.wait(game === 'lcr' ? 20 : 1500, 100);
        for (let step = 0; step < 6; step++) {
          for (const guest of [ann, fuzzedGuest]) if (guest.client.subscription) playStep(guest, game);
          await room.wait(100, 50);
        }
        endReasons.add(fuzzedGuest.client.sessionEnd?.reason);
        expect(ann.client.sessionEnd).toBeUndefined();
        expect(ann.client.subscription?.game.id).toBe(game);
        ann.client.sendCommand({ do: 'remove', member: ann.getMember(`Odd ${visit}`)?.id ?? 0 });
        ann.client.sendCommand({ do: 'stop' });
        await room.wait();
        fuzzedGuest.client.close();
      }
      expect([...endReasons]).toContainEqual(
        expect.stringMatching(end === 'clientEnd' ? /could not understand/ : /makes no sense/),
      );
    },
  );
});

test.each([
  ['an initial state', '"realDice":false', '"realDice":"no"'],
  ['an update', '"isRolled":true', '"isRolled":"yes"'],
])(
  "%s that fails its game's schema ends the session, even if it could be played",
  async (_, valid, invalid) => {
    const room = new TestRoom();
    const [ann, bo] = await room.joinAll('Ann', 'Bo');
    bo.connection.serverEnd.tamper = (line) => line.replace(valid, invalid);
    await room.startGame(ann, 'lcr');
    ann.lcr.play('roll');
    await room.wait();
    expect(bo.client.sessionEnd?.reason).toContain('makes no sense');
  },
);
