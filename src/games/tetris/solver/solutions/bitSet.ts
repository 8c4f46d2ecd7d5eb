import { countBits } from '../../movegen/Bitboard';

/** A set of small whole numbers, with one bit for each. Sets that are combined must have the same capacity. */
export type BitSet = Int32Array;

export function createBitSet(capacity: number): BitSet {
  return new Int32Array(Math.ceil(capacity / 32));
}

export function addMember(set: BitSet, member: number): void {
  set[member >>> 5] |= 1 << member;
}

export function hasMember(set: BitSet, member: number): boolean {
  return (set[member >>> 5] & (1 << member)) !== 0;
}

export function countMembers(set: BitSet): number {
  let count = 0;
  for (let word = 0; word < set.length; word++) count += countBits(set[word]);
  return count;
}

/** Returns the members in rising order, but no more than `limit` of them. */
export function listMembers(set: BitSet, limit: number = Infinity): number[] {
  const members: number[] = [];
  for (let word = 0; word < set.length; word++)
    for (let bits = set[word]; bits !== 0 && members.length < limit; bits &= bits - 1)
      members.push(32 * word + 31 - Math.clz32(bits & -bits));
  return members;
}

export function haveCommonMember(a: BitSet, b: BitSet): boolean {
  for (let word = 0; word < a.length; word++) if (a[word] & b[word]) return true;
  return false;
}

/** Adds to `target` the members of `a` that are also in `b`, and returns `target`. */
export function addCommonMembers(target: BitSet, a: BitSet, b: BitSet): BitSet {
  for (let word = 0; word < target.length; word++) target[word] |= a[word] & b[word];
  return target;
}

export function intersectBitSets(a: BitSet, b: BitSet): BitSet {
  return addCommonMembers(new Int32Array(a.length), a, b);
}

export function uniteBitSets(sets: Iterable<BitSet>, capacity: number): BitSet {
  const union = createBitSet(capacity);
  for (const set of sets) addCommonMembers(union, set, set);
  return union;
}
