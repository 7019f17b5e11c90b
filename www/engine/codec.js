// Packs the embed's wasm a quarter smaller than gzip can, by context mixing: several contexts each
// guess the next bit, a mixer learns which to trust, and an arithmetic coder spends little on good
// guesses. The build compresses and the browser expands, both through the same `predict`.

/** Each context is a mask of the last four bytes, and a mask of the last four opcodes. */
const BYTE_MASKS = [0, 0xff, 0xffffff, 0, 0];
const OPCODE_MASKS = [0, 0xff, 0xff, 0xffff, -1];
const CONTEXTS = BYTE_MASKS.length;
const SLOT_BITS = 21;
/** A slot soon stops counting, so that it follows the code nearby. */
const MEMORY = 6;
const LEARNING_RATE = 0.006;
/** The size of the tables between chances and log odds, which run from -8 to 8. */
const LEVELS = 4096;
/** Unpacking takes some tens of milliseconds, so the host page gets a turn now and then. */
const BYTES_PER_TASK = 4096;

/** @param {number} state @param {number} value */
const hash = (state, value) => Math.imul((state ^ (state >>> 15)) + value, 0x2c9277b5);

/**
 * How many numbers follow an opcode: two for a load or store; one for a block, branch, call,
 * variable or constant. A wrong answer only costs a little size.
 * @param {number} opcode
 */
const operandsOf = (opcode) =>
  opcode > 0x27 && opcode < 0x3f
    ? 2
    : +[2, 3, 4, 12, 13, 16, 32, 33, 34, 35, 36, 65, 66].includes(opcode);

/**
 * Guesses every bit of a module in turn, and learns from the truth that `settle` returns.
 * @param {number} length
 * @param {(chanceOfOne: number) => number} settle
 */
async function predict(length, settle) {
  // Engines differ in the last digit of `log` and `exp`, which these tables round away.
  const levels = { length: LEVELS };
  const toOdds = Float32Array.from(levels, (_, at) => Math.log((at + 0.5) / (LEVELS - 0.5 - at)));
  const toChance = Float32Array.from(levels, (_, at) => 1 / (1 + Math.exp(8 - at / 256)));
  // Each context and part of a byte hashes to a slot: which bit tends to follow, and a count.
  const leanings = new Int16Array(1 << SLOT_BITS);
  const counts = new Uint8Array(1 << SLOT_BITS);
  const weights = new Float32Array(1 << 16).fill(0.25);
  const slots = new Int32Array(CONTEXTS);
  const odds = new Float32Array(CONTEXTS);
  let [bytes, opcodes, operands] = [0, 0, 0];

  const nextByte = () => {
    // Which operand of which opcode this byte is part of, or 0 if it is an opcode.
    const role = operands && (opcodes & 0xff) * 2 + operands;
    for (let i = 0; i < CONTEXTS; i++) {
      const context = hash(
        hash((role * 8 + i + 1) << 16, bytes & BYTE_MASKS[i]),
        opcodes & OPCODE_MASKS[i],
      );
      slots[i] = hash(context, 0) >>> (32 - SLOT_BITS);
    }
    // The bits so far, under a leading one.
    let byte = 1;
    while (byte < 256) {
      // There is a set of weights for each role and number of contexts that have been seen before.
      let mixer = role * 8;
      let sum = 0;
      for (let i = 0; i < CONTEXTS; i++) {
        odds[i] = toOdds[(leanings[slots[i] ^ byte] >> 4) + LEVELS / 2];
        mixer += +(counts[slots[i] ^ byte] > 0);
      }
      for (let i = 0; i < CONTEXTS; i++) sum += odds[i] * weights[mixer * CONTEXTS + i];
      const chance = toChance[Math.max(0, Math.min(LEVELS - 1, (sum + 8) * 256)) | 0];
      const bit = settle(chance);
      for (let i = 0; i < CONTEXTS; i++) {
        const slot = slots[i] ^ byte;
        weights[mixer * CONTEXTS + i] += LEARNING_RATE * (bit - chance) * odds[i];
        leanings[slot] += ((bit * 2 - 1) * 0x7fff - leanings[slot]) / (counts[slot] + 1.2);
        counts[slot] += +(counts[slot] < MEMORY);
      }
      byte = byte * 2 + bit;
    }
    byte -= 256;
    bytes = (bytes << 8) | byte;
    if (operands) {
      // A number ends with its first byte below 128.
      operands -= +(byte < 128);
    } else {
      opcodes = (opcodes << 8) | byte;
      operands = operandsOf(byte);
    }
    return byte;
  };

  const wasm = new Uint8Array(length);
  for (let at = 0; at < length; at++) {
    if (at % BYTES_PER_TASK === 0) await /** @type {any} */ (globalThis).scheduler?.yield?.();
    wasm[at] = nextByte();
  }
  return wasm;
}

/** The coder takes another byte whenever its range falls below this. */
const NARROW = 1 << 22;

/**
 * @param {Uint8Array} wasm
 * @returns {Promise<string>} base64
 */
export async function compress(wasm) {
  /** The low end of the range, in base 256. @type {number[]} */
  const low = [];
  let [range, at] = [1, 0];
  await predict(wasm.length, (chance) => {
    for (; range < NARROW; range *= 256) low.push(0);
    const split = (range * chance) | 0;
    const bit = (wasm[at >> 3] >> (~at++ & 7)) & 1;
    for (let carry = bit ? 0 : split, digit = low.length - 1; carry; carry >>= 8) {
      carry += low[digit];
      low[digit--] = carry & 0xff;
    }
    range = bit ? split : range - split;
    return bit;
  });
  return btoa(low.map((digit) => String.fromCharCode(digit)).join(""));
}

/**
 * @param {string} text what `compress` returned
 * @param {number} length the size of the wasm
 */
export function expand(text, length) {
  const digits = atob(text);
  let [range, offset, at] = [1, 0, 0];
  return predict(length, (chance) => {
    for (; range < NARROW; range *= 256) offset = offset * 256 + digits.charCodeAt(at++);
    const split = (range * chance) | 0;
    const bit = +(offset < split);
    offset -= bit ? 0 : split;
    range = bit ? split : range - split;
    return bit;
  });
}
