/** An interpreter's memory, in pages. Copies share the pages that are the same in both. */
export type MemoryCopy = readonly Int32Array[];

export const PAGE_BYTES = 2 ** 14;
const PAGE_WORDS = PAGE_BYTES / 4;
/** Both interpreters start with 16 MB, and grow by as much. */
const PAGES_A_GROWTH = 2 ** 24 / PAGE_BYTES;
const EMPTY_PAGE = new Int32Array(PAGE_WORDS);
/** Memory cannot shrink, so an interpreter with this much more than it needs is replaced. */
const MAX_SPARE_BYTES = 32 * 2 ** 20;

function holds(words: Int32Array, start: number, page: Int32Array): boolean {
  for (let at = 0; at < PAGE_WORDS; at++) if (words[start + at] !== page[at]) return false;
  return true;
}

/**
 * Leaves out the empty end that a memory has after it grew and was put back. The allocator writes a
 * mark a few bytes before the end of its heap, so the heap ends by the page after the last mark.
 */
export function usedBytes({ buffer }: WebAssembly.Memory): number {
  const words = new Int32Array(buffer);
  const all = words.length / PAGE_WORDS;
  let pages = all;
  while (pages > PAGES_A_GROWTH && holds(words, (pages - 1) * PAGE_WORDS, EMPTY_PAGE)) pages--;
  if (pages > PAGES_A_GROWTH || !holds(words, (pages - 1) * PAGE_WORDS, EMPTY_PAGE)) pages++;
  return Math.min(all, Math.ceil(pages / PAGES_A_GROWTH) * PAGES_A_GROWTH) * PAGE_BYTES;
}

export function copyMemory(memory: WebAssembly.Memory, earlier: MemoryCopy = []): MemoryCopy {
  const words = new Int32Array(memory.buffer);
  return Array.from({ length: usedBytes(memory) / PAGE_BYTES }, (_, index) => {
    const [start, page] = [index * PAGE_WORDS, earlier[index] ?? EMPTY_PAGE];
    return holds(words, start, page) ? page : words.slice(start, start + PAGE_WORDS);
  });
}

/** Sets every byte. The memory must be at least as large as the copy. */
export function restoreMemory({ buffer }: WebAssembly.Memory, copy: MemoryCopy): void {
  const words = new Int32Array(buffer);
  copy.forEach((page, index) => words.set(page, index * PAGE_WORDS));
  words.fill(0, copy.length * PAGE_WORDS);
}

export const sizeOf = (copy: MemoryCopy): number => copy.length * PAGE_BYTES;

export const isFarLarger = ({ buffer }: WebAssembly.Memory, copy: MemoryCopy): boolean =>
  buffer.byteLength > sizeOf(copy) + MAX_SPARE_BYTES;

/** What these copies take together. */
export function bytesHeldBy(copies: readonly MemoryCopy[]): number {
  const pages = new Set<Int32Array>();
  for (const copy of copies) for (const page of copy) pages.add(page);
  return pages.size * PAGE_BYTES;
}
