import { list } from '../../words.ts';
import type { HeapStep } from '../algorithms/use-heap.ts';

export function narrateHeap({ label, heap, at = 0, rivals = [], passed }: HeapStep): string {
  if (heap.length === 0) return 'The heap is empty.';
  const { value } = heap[at];
  const others = list(rivals.map((place) => heap[place].value));
  const isAlone = rivals.length === 0;
  switch (label) {
    case 'begin':
      return `No number is smaller than the one above it. So the smallest of all, ${value}, is at the top.`;
    case 'add':
      return isAlone
        ? `Add ${value}, at place 0.`
        : `Add ${value} at the end, in place ${at}. Its parent is ${others}. Will they swap?`;
    case 'up':
      return `${value} is smaller than its parent, ${passed?.value}, so they swap. It is now in place ${at}.`;
    case 'stop-up':
      return isAlone
        ? `${value} is at the top, so it stops.`
        : `${value} is not smaller than its parent, ${others}, so it stops. This is a heap again.`;
    case 'take':
      return `Take the smallest number, ${value}, from the top. What can fill its place?`;
    case 'fill':
      return isAlone
        ? `The last number, ${value}, moves to the top.`
        : `The last number, ${value}, moves to the top. Compare it with ${others}.`;
    case 'down':
      return `${value} swaps with ${passed?.value}, the smallest of its children. It is now in place ${at}.`;
    case 'stop-down':
      return isAlone
        ? `${value} has no children, so it stops. This is a heap again.`
        : `No child is smaller than ${value}, so it stops. This is a heap again.`;
  }
}
