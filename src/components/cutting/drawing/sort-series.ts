export const SORTS = [
  { mark: 'insertion', name: 'Insertion sort', colour: 'var(--kind-2)', dashed: false },
  { mark: 'merge', name: 'Merge sort', colour: 'var(--kind-1)', dashed: true },
] as const;

export const KEYS = ['start', 'end'] as const;
