/** Bit tricks for working on 32 positions at once. */

/** Mirrors, along its diagonal, the 32x32 matrix of bits that starts at `words[at]`. */
export function transpose(words: Int32Array, at: number): void {
  // Five rounds swap ever smaller blocks. They are grouped so that each word is loaded only twice.
  for (let i = at; i < at + 8; i++) {
    let a = words[i], b = words[i + 8], c = words[i + 16], d = words[i + 24];
    let t = ((a >>> 16) ^ c) & 0xffff;
    c ^= t;
    a ^= t << 16;
    t = ((b >>> 16) ^ d) & 0xffff;
    d ^= t;
    b ^= t << 16;
    t = ((a >>> 8) ^ b) & 0xff00ff;
    words[i + 8] = b ^ t;
    words[i] = a ^ t << 8;
    t = ((c >>> 8) ^ d) & 0xff00ff;
    words[i + 24] = d ^ t;
    words[i + 16] = c ^ t << 8;
  }
  for (let i = at; i < at + 32; i += 8) {
    let a = words[i],
      b = words[i + 1],
      c = words[i + 2],
      d = words[i + 3],
      e = words[i + 4],
      f = words[i + 5],
      g = words[i + 6],
      h = words[i + 7];
    let t = ((a >>> 4) ^ e) & 0x0f0f0f0f;
    e ^= t;
    a ^= t << 4;
    t = ((b >>> 4) ^ f) & 0x0f0f0f0f;
    f ^= t;
    b ^= t << 4;
    t = ((c >>> 4) ^ g) & 0x0f0f0f0f;
    g ^= t;
    c ^= t << 4;
    t = ((d >>> 4) ^ h) & 0x0f0f0f0f;
    h ^= t;
    d ^= t << 4;
    t = ((a >>> 2) ^ c) & 0x33333333;
    c ^= t;
    a ^= t << 2;
    t = ((b >>> 2) ^ d) & 0x33333333;
    d ^= t;
    b ^= t << 2;
    t = ((e >>> 2) ^ g) & 0x33333333;
    g ^= t;
    e ^= t << 2;
    t = ((f >>> 2) ^ h) & 0x33333333;
    h ^= t;
    f ^= t << 2;
    t = ((a >>> 1) ^ b) & 0x55555555;
    words[i + 1] = b ^ t;
    words[i] = a ^ t << 1;
    t = ((c >>> 1) ^ d) & 0x55555555;
    words[i + 3] = d ^ t;
    words[i + 2] = c ^ t << 1;
    t = ((e >>> 1) ^ f) & 0x55555555;
    words[i + 5] = f ^ t;
    words[i + 4] = e ^ t << 1;
    t = ((g >>> 1) ^ h) & 0x55555555;
    words[i + 7] = h ^ t;
    words[i + 6] = g ^ t << 1;
  }
}

export function countBits(word: number): number {
  const pairs = word - (word >>> 1 & 0x55555555) | 0;
  const fours = (pairs & 0x33333333) + (pairs >>> 2 & 0x33333333);
  return Math.imul(fours + (fours >>> 4) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** 32 counters, one for each bit of a word. Word `p` holds binary digit `p` of them all. */
export class Counters {
  private readonly digits = new Int32Array(32);

  reset(): void {
    this.digits.fill(0);
  }

  /** Adds 2 to the power `digit` to each counter whose bit is set in `word`. */
  add(word: number, digit: number): void {
    const { digits } = this;
    while (word) {
      const carry = digits[digit] & word;
      digits[digit++] ^= word;
      word = carry;
    }
  }

  /** Adds each of the first `count` words, eight at a time by carry-save adders. Overwrites the next seven. */
  addAll(words: Int32Array, count: number): void {
    const { digits } = this;
    let ones = digits[0], twos = digits[1], fours = digits[2];
    for (let i = count; i & 7; i++) words[i] = 0;
    for (let i = 0; i < count; i += 8) {
      const two1 = majority(ones, words[i], words[i + 1]);
      ones ^= words[i] ^ words[i + 1];
      const two2 = majority(ones, words[i + 2], words[i + 3]);
      ones ^= words[i + 2] ^ words[i + 3];
      const two3 = majority(ones, words[i + 4], words[i + 5]);
      ones ^= words[i + 4] ^ words[i + 5];
      const two4 = majority(ones, words[i + 6], words[i + 7]);
      ones ^= words[i + 6] ^ words[i + 7];
      const four1 = majority(twos, two1, two2);
      twos ^= two1 ^ two2;
      const four2 = majority(twos, two3, two4);
      twos ^= two3 ^ two4;
      this.add(majority(fours, four1, four2), 3);
      fours ^= four1 ^ four2;
    }
    digits[0] = ones;
    digits[1] = twos;
    digits[2] = fours;
  }

  /** The 32 counts. The counters need a reset afterward. */
  read(): Int32Array {
    transpose(this.digits, 0);
    return this.digits;
  }
}

function majority(a: number, b: number, c: number): number {
  return (a & b) | ((a ^ b) & c);
}
