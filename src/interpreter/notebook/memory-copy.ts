/** An interpreter's memory, in pages. Copies share the pages that are the same in both. */
export type MemoryCopy = readonly Int32Array[];

export const PAGE_BYTES = 2 ** 14;
const PAGE_WORDS = PAGE_BYTES / 4;
const EMPTY_PAGE = new Int32Array(PAGE_WORDS);
/** Memory cannot shrink, so an interpreter with this much more than it needs is replaced. */
const MAX_SPARE_BYTES = 32 * 2 ** 20;

function holds(words: Int32Array, start: number, page: Int32Array): boolean {
  for (let at = 0; at < PAGE_WORDS; at++) if (words[start + at] !== page[at]) return false;
  return true;
}

export function copyMemory({ buffer }: WebAssembly.Memory, earlier: MemoryCopy = []): MemoryCopy {
  const words = new Int32Array(buffer);
  return Array.from({ length: words.length / PAGE_WORDS }, (_, index) => {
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
