/**
 * Rewrites a WebAssembly module so that it counts its own work. Each call and turn of a loop takes one from
 * the exported global `steps_left`, a bulk copy or fill takes its bytes shifted right by
 * `copy_shift`, and the module traps when it falls below `step_floor`, which starts at 0. So the count sees inside built-ins, is the
 * same on every device, and is out of a program's reach: a global is not in the module's memory.
 *
 * Binaryen could do this, but is a larger download than Python. The layout and the opcodes are
 * those of https://webassembly.github.io/spec/core/binary/.
 */

const SECTION = { import: 2, memory: 5, global: 6, export: 7, code: 10 } as const;
const [FUNCTION_KIND, MEMORY_KIND, GLOBAL_KIND] = [0, 2, 3];
const HAS_MAXIMUM = 1;
const LOOP = 0x03;
const BULK = 0xfc;
const [MEMORY_COPY, MEMORY_FILL] = [10, 11];
const [GET, SET, CONST, SUBTRACT, SHIFT_RIGHT, LESS] = [0x23, 0x24, 0x41, 0x6b, 0x76, 0x48];
const TRAP_IF_TRUE = [0x04, 0x40, 0x00, 0x0b];
const ONE_BOUNDED_MEMORY = [1, 1];
const MUTABLE_ZERO = [0x7f, 1, CONST, 0, 0x0b];
/** A module may run code while it is instantiated, before any count can be set. */
const MUTABLE_MOST = [0x7f, 1, CONST, 0xff, 0xff, 0xff, 0xff, 0x07, 0x0b];

/** How many LEB128 numbers follow each plain opcode, or -1 for one that is not plain. */
const OPERANDS = new Int8Array(256).fill(-1);
for (const [first, last, count] of [
  [0x00, 0x01, 0], // unreachable, nop
  [0x02, 0x04, 1], // block, loop, if
  [0x05, 0x05, 0], // else
  [0x06, 0x09, 1], // try, catch, throw, rethrow
  [0x0b, 0x0b, 0], // end
  [0x0c, 0x0d, 1], // br, br_if
  [0x0f, 0x0f, 0], // return
  [0x10, 0x10, 1], // call
  [0x11, 0x11, 2], // call_indirect
  [0x18, 0x18, 1], // delegate
  [0x19, 0x1b, 0], // catch_all, drop, select
  [0x1c, 0x1c, 2], // select with a type
  [0x20, 0x26, 1], // locals, globals and tables
  [0x28, 0x3e, 2], // loads and stores
  [0x3f, 0x42, 1], // memory.size, memory.grow, whole constants
  [0x45, 0xc4, 0], // arithmetic
  [0xd0, 0xd0, 1], // ref.null
  [0xd1, 0xd1, 0], // ref.is_null
  [0xd2, 0xd2, 1], // ref.func
])
  OPERANDS.fill(count, first, last + 1);
const BULK_OPERANDS = [0, 0, 0, 0, 0, 0, 0, 0, 2, 1, 2, 1, 2, 1, 2, 1, 1, 1];

class Reader {
  readonly bytes: Uint8Array;
  at = 0;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  get done(): boolean {
    return this.at >= this.bytes.length;
  }

  number(): number {
    let value = 0;
    for (let shift = 0; ; shift += 7) {
      const byte = this.bytes[this.at++];
      value |= (byte & 0x7f) << shift;
      if (!(byte & 0x80)) return value;
    }
  }

  skipNumbers(count: number): void {
    while (count > 0) if (!(this.bytes[this.at++] & 0x80)) count--;
  }

  /** A run of bytes that starts with its length. */
  sized(): Uint8Array {
    const length = this.number();
    return this.bytes.subarray(this.at, (this.at += length));
  }
}

function leb128(value: number): number[] {
  return value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...leb128(value >>> 7)];
}

type Piece = Uint8Array | readonly number[];

function join(pieces: readonly Piece[]): Uint8Array<ArrayBuffer> {
  const joined = new Uint8Array(pieces.reduce((sum, piece) => sum + piece.length, 0));
  let at = 0;
  for (const piece of pieces) {
    joined.set(piece, at);
    at += piece.length;
  }
  return joined;
}

function countImportedGlobals(section: Uint8Array): number {
  const reader = new Reader(section);
  let globals = 0;
  for (let left = reader.number(); left > 0; left--) {
    reader.sized();
    reader.sized();
    const kind = reader.number();
    if (kind === GLOBAL_KIND) globals++;
    if (kind === FUNCTION_KIND) reader.skipNumbers(1);
    else if (kind === GLOBAL_KIND) reader.skipNumbers(2);
    else if (kind === MEMORY_KIND) reader.skipNumbers(reader.number() & HAS_MAXIMUM ? 2 : 1);
    else throw new Error(`Unknown kind of import: ${kind}`);
  }
  return globals;
}

function append(section: Uint8Array, entries: readonly Piece[]): Uint8Array {
  const reader = new Reader(section);
  const count = leb128(reader.number() + entries.length);
  return join([count, section.subarray(reader.at), ...entries]);
}

type Counters = Record<'onCall' | 'onLoop' | 'onCopy', Piece>;

function meterFunction(body: Uint8Array, { onCall, onLoop, onCopy }: Counters): Uint8Array {
  const reader = new Reader(body);
  const pieces: Piece[] = [];
  let copied = 0;
  const insert = (at: number, code: Piece): void => {
    pieces.push(body.subarray(copied, at), code);
    copied = at;
  };

  reader.skipNumbers(2 * reader.number());
  insert(reader.at, onCall);
  while (!reader.done) {
    const start = reader.at++;
    const opcode = body[start];
    if (OPERANDS[opcode] >= 0) reader.skipNumbers(OPERANDS[opcode]);
    else if (opcode === 0x0e) reader.skipNumbers(reader.number() + 1);
    else if (opcode === 0x43) reader.at += 4;
    else if (opcode === 0x44) reader.at += 8;
    else if (opcode === BULK) {
      const operation = reader.number();
      reader.skipNumbers(BULK_OPERANDS[operation]);
      if (operation === MEMORY_COPY || operation === MEMORY_FILL) insert(start, onCopy);
    } else throw new Error(`Unknown opcode: ${opcode}`);
    if (opcode === LOOP) insert(reader.at, onLoop);
  }
  return join([...pieces, body.subarray(copied)]);
}

function meterCode(section: Uint8Array, firstGlobal: number): Uint8Array {
  const [left, shift, length, floor] = [0, 1, 2, 3].map((offset) => leb128(firstGlobal + offset));
  const spend = (amount: readonly number[]): number[] => [
    ...[GET, ...left, ...amount, SUBTRACT, SET, ...left],
    ...[GET, ...left, GET, ...floor, LESS, ...TRAP_IF_TRUE],
  ];
  const onCall = [GET, ...left, CONST, 1, SUBTRACT, SET, ...left];
  const onLoop = spend([CONST, 1]);
  const onCopy = [SET, ...length, ...spend([GET, ...length, GET, ...shift, SHIFT_RIGHT])];
  onCopy.push(GET, ...length);

  const reader = new Reader(section);
  const pieces: Piece[] = [leb128(reader.number())];
  while (!reader.done) {
    const body = meterFunction(reader.sized(), { onCall, onLoop, onCopy });
    pieces.push(leb128(body.length), body);
  }
  return join(pieces);
}

/** Also sets the first and greatest size, in megabytes, of a memory that the module defines. */
export function addMeter(
  wasm: Uint8Array,
  megabytes?: readonly [number, number],
): Uint8Array<ArrayBuffer> {
  const reader = new Reader(wasm);
  const pieces: Piece[] = [wasm.subarray(0, (reader.at = 8))];
  let firstGlobal = 0;
  const exported = (name: string, offset: number): Piece => [
    ...[name.length, ...new TextEncoder().encode(name)],
    ...[GLOBAL_KIND, ...leb128(firstGlobal + offset)],
  ];

  while (!reader.done) {
    const id = reader.number();
    let section = reader.sized();
    if (id === SECTION.import) firstGlobal += countImportedGlobals(section);
    else if (id === SECTION.memory && megabytes) {
      section = join([ONE_BOUNDED_MEMORY, ...megabytes.map((size) => leb128(16 * size))]);
    } else if (id === SECTION.global) {
      firstGlobal += new Reader(section).number();
      section = append(section, [MUTABLE_MOST, MUTABLE_ZERO, MUTABLE_ZERO, MUTABLE_ZERO]);
    } else if (id === SECTION.export) {
      section = append(section, [
        exported('steps_left', 0),
        exported('copy_shift', 1),
        exported('step_floor', 3),
      ]);
    } else if (id === SECTION.code) section = meterCode(section, firstGlobal);
    pieces.push([id, ...leb128(section.length)], section);
  }
  return join(pieces);
}
