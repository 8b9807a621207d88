// The oldest browsers that the course supports have no `with` or `toSpliced`.

/** An index just past the end adds the item. */
export const replacedAt = <T>(list: readonly T[], index: number, item: T): T[] => [
  ...list.slice(0, index),
  item,
  ...list.slice(index + 1),
];

export const withoutAt = <T>(list: readonly T[], index: number): T[] =>
  list.filter((_, at) => at !== index);
