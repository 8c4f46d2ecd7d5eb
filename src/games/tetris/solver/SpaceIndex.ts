import { checkMemory } from '../../../core/memory';

/** Room for more in a typed array. */
export function withRoom(array: Int32Array, length: number): Int32Array {
  if (length <= array.length) return array;
  checkMemory(2 * array.byteLength);
  const larger = new Int32Array(Math.max(length, 2 * array.length));
  larger.set(array);
  return larger;
}

const LEFT = 0;
const RIGHT = 1;
const VALUE = 2;
const SLOT = 3;

/** A map from spaces to numbers other than 0. A `Map` would need a string or a bigint for each key. */
export class SpaceIndex {
  size: number = 0;
  private bits: number = 10;
  private slots: Int32Array = new Int32Array(SLOT << this.bits);

  /** 0 if there is none. */
  get(left: number, right: number): number {
    return this.slots[this.slotOf(left, right) + VALUE];
  }

  /** The space must be a new one. */
  add(left: number, right: number, value: number): void {
    if (++this.size > (3 << this.bits) >>> 2) this.grow();
    this.write(left, right, value);
  }

  private write(left: number, right: number, value: number): void {
    const at = this.slotOf(left, right);
    this.slots[at + LEFT] = left;
    this.slots[at + RIGHT] = right;
    this.slots[at + VALUE] = value;
  }

  private slotOf(left: number, right: number): number {
    const { slots } = this;
    const mixed = Math.imul(left, 0x9e3779b1) ^ Math.imul(right, 0x85ebca6b);
    let at = SLOT * (Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> (32 - this.bits));
    while (slots[at + VALUE] !== 0 && (slots[at + LEFT] !== left || slots[at + RIGHT] !== right)) {
      at += SLOT;
      if (at === slots.length) at = 0;
    }
    return at;
  }

  private grow(): void {
    const old = this.slots;
    checkMemory(2 * old.byteLength);
    this.slots = new Int32Array(SLOT << ++this.bits);
    for (let at = 0; at < old.length; at += SLOT)
      if (old[at + VALUE] !== 0) this.write(old[at + LEFT], old[at + RIGHT], old[at + VALUE]);
  }
}
