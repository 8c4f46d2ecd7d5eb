import { checkMemory } from '../../../core/memory';

/** Returns the array if it has at least `length` elements, or else a larger copy. */
export function ensureCapacity(array: Int32Array, length: number): Int32Array {
  if (length <= array.length) return array;
  checkMemory(2 * array.byteLength);
  const larger = new Int32Array(Math.max(length, 2 * array.length));
  larger.set(array);
  return larger;
}

const LEFT = 0;
const RIGHT = 1;
const VALUE = 2;
const SLOT_SIZE = 3;

/** A hash map from spaces to numbers other than 0. A `Map` would need a string or a bigint for each key. */
export class EmptySpaceMap {
  size: number = 0;
  private bits: number = 10;
  private slots: Int32Array = new Int32Array(SLOT_SIZE << this.bits);

  /** Returns the space's value, or 0 if the space is not in the map. */
  get(left: number, right: number): number {
    return this.slots[this.findSlot(left, right) + VALUE];
  }

  /** Adds a space, which must not be in the map yet. */
  add(left: number, right: number, value: number): void {
    if (++this.size > (3 << this.bits) >>> 2) this.grow();
    this.write(left, right, value);
  }

  private write(left: number, right: number, value: number): void {
    const offset = this.findSlot(left, right);
    this.slots[offset + LEFT] = left;
    this.slots[offset + RIGHT] = right;
    this.slots[offset + VALUE] = value;
  }

  private findSlot(left: number, right: number): number {
    const { slots } = this;
    const hash = Math.imul(left, 0x9e3779b1) ^ Math.imul(right, 0x85ebca6b);
    let offset = SLOT_SIZE * (Math.imul(hash ^ (hash >>> 15), 0xc2b2ae35) >>> (32 - this.bits));
    while (
      slots[offset + VALUE] !== 0 &&
      (slots[offset + LEFT] !== left || slots[offset + RIGHT] !== right)
    ) {
      offset += SLOT_SIZE;
      if (offset === slots.length) offset = 0;
    }
    return offset;
  }

  private grow(): void {
    const oldSlots = this.slots;
    checkMemory(2 * oldSlots.byteLength);
    this.slots = new Int32Array(SLOT_SIZE << ++this.bits);
    for (let offset = 0; offset < oldSlots.length; offset += SLOT_SIZE)
      if (oldSlots[offset + VALUE] !== 0)
        this.write(oldSlots[offset + LEFT], oldSlots[offset + RIGHT], oldSlots[offset + VALUE]);
  }
}
