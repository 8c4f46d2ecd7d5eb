// Converts the events of a game to the inputs that the simulator takes.

import * as v from 'valibot';
import { InputError } from '../../../core/errors';
import { integerSchema, numberSchema, validateArgument } from '../../../core/schemas';
import { formatInteger } from '../../../text/format';
import { quoteInput } from '../../../text/text';
import { TETRIO_LIMITS } from './limits';
import type { GarbageInput, TetrioInput, TetrioKey } from './TetrioMatch';

interface FileEvent {
  readonly frame: number;
  readonly type: string;
  readonly data?: unknown;
}

const KEYS: ReadonlyMap<string, TetrioKey> = new Map([
  ['moveLeft', 'left'],
  ['moveRight', 'right'],
  ['softDrop', 'softDrop'],
  ['hardDrop', 'hardDrop'],
  ['rotateCW', 'cw'],
  ['rotateCCW', 'ccw'],
  ['rotate180', 'half'],
  ['hold', 'hold'],
]);
const UNSUPPORTED_KEYS = ['undo', 'redo'];
const KEYS_WITHOUT_EFFECT = /^(chat|exit|retry|fullscreen|target\d|menu\w+|openSocial)$/;
const EVENTS_WITHOUT_EFFECT = /^(start|full|end|kev|allow_targeting|targeted|strategy|manual_target)$/;

const keySchema = v.object({
  key: v.string(),
  subframe: v.optional(numberSchema({ min: 0, max: 1 }), 0),
  hoisted: v.optional(v.boolean()),
});

const idSchema = v.pipe(v.union([v.string(), v.number()], 'text or a number'), v.transform(String));
const targetsSchema = v.pipe(
  v.array(idSchema),
  v.maxLength(TETRIO_LIMITS.targets, `a list of at most ${TETRIO_LIMITS.targets}`),
);
const messageSchema = v.looseObject({ type: v.string(), data: v.optional(v.unknown()) });

const packetSchema = v.object({
  amt: integerSchema({ min: 0, max: TETRIO_LIMITS.packetRows }),
  gameid: v.nullish(idSchema),
  sender_id: v.nullish(idSchema),
  iid: v.nullish(integerSchema()),
  cid: v.nullish(integerSchema()),
  ackiid: v.nullish(integerSchema()),
  column: v.nullish(integerSchema()),
  size: v.nullish(v.number(), 1),
});

export interface ParsedInputs {
  readonly inputs: readonly TetrioInput[];
  readonly unsupported: readonly string[];
  readonly unknown: readonly string[];
}

/** Reads the events of a game. Throws an `InputError` that names the first faulty one. */
export function readInputs(events: readonly FileEvent[], boardWidth: number): ParsedInputs {
  const reader = new InputReader(boardWidth);
  for (const event of events) reader.read(event);
  return { inputs: reader.inputs, unsupported: [...reader.unsupported], unknown: [...reader.unknown] };
}

class InputReader {
  readonly inputs: TetrioInput[] = [];
  readonly unsupported = new Set<string>();
  readonly unknown = new Set<string>();
  private packets: number = 0;

  constructor(private readonly boardWidth: number) {}

  read({ frame, type, data }: FileEvent): void {
    if (type === 'keydown' || type === 'keyup') this.readKey(frame, type === 'keydown', data);
    else if (type === 'ige' || type === 'targets') this.readMessage(frame, data);
    else if (!EVENTS_WITHOUT_EFFECT.test(type)) this.unknown.add(`event ${quoteInput(type)}`);
  }

  private readKey(frame: number, isDown: boolean, data: unknown): void {
    const { key: name, subframe, hoisted } = validateArgument(keySchema, data, `frame ${frame}: data`);
    const key = KEYS.get(name);
    if (key) {
      const type = isDown ? 'press' : 'release';
      this.inputs.push({ type, frame, subframe, key, isHoisted: hoisted });
    } else if (UNSUPPORTED_KEYS.includes(name)) this.unsupported.add(`the ${name} key`);
    else if (!KEYS_WITHOUT_EFFECT.test(name)) this.unknown.add(`key ${quoteInput(name)}`);
  }

  /** Reads a message from the server. Old files wrap it in a second `ige`, and keep some of its fields beside `data`. */
  private readMessage(frame: number, data: unknown): void {
    const where = `frame ${frame}: data`;
    const outer = validateArgument(messageSchema, data, where);
    const message = outer.type === 'ige' ? validateArgument(messageSchema, outer.data, where) : outer;
    const fields: Record<string, unknown> = {
      ...message,
      ...(Array.isArray(message.data)
        ? { targets: message.data }
        : typeof message.data === 'object' && message.data),
    };
    const { type } = message;
    if (type === 'target' || type === 'targets') {
      const targets = validateArgument(targetsSchema, fields.targets, `${where}.targets`);
      this.inputs.push({ type: 'target', frame, targets });
    } else if (fields.type === 'garbage' && (type === 'interaction' || type === 'interaction_confirm')) {
      this.readPacket(frame, type === 'interaction' ? 'garbage' : 'confirm', fields);
    } else if (!EVENTS_WITHOUT_EFFECT.test(type)) this.unknown.add(`event ${quoteInput(type)}`);
  }

  private readPacket(frame: number, type: GarbageInput['type'], fields: unknown): void {
    const packet = validateArgument(packetSchema, fields, `frame ${frame}: garbage`);
    const { gamePackets } = TETRIO_LIMITS;
    if (type === 'garbage' && ++this.packets > gamePackets)
      throw new InputError(
        `it has over ${formatInteger(gamePackets)} packets of garbage, which is the limit.`,
      );
    if ((packet.column ?? 0) >= this.boardWidth)
      throw new InputError(`the garbage at frame ${frame} has its hole outside the board.`);
    if (packet.size !== 1) this.unsupported.add('garbage with wide holes');
    this.inputs.push({
      type,
      frame,
      sender: packet.gameid ?? packet.sender_id ?? '',
      packet: packet.iid ?? packet.cid ?? 0,
      rows: packet.amt,
      acknowledged: packet.ackiid ?? undefined,
      hole: packet.column ?? undefined,
    });
  }
}
