import { isReference, type Value } from './format.ts';
import { keyText, type Heap } from './values.ts';

/** The argument's place, and then a place in a list or a field's name for each level inside it. */
export type Path = readonly (number | string)[];

/** An object keeps its id, so its path still holds after its list is sorted or copied. */
export function inputPaths(args: readonly Value[], heap: Heap): Map<number, Path> {
  const paths = new Map<number, Path>();
  const note = (value: Value, path: Path): void => {
    if (isReference(value) && !paths.has(value[0])) paths.set(value[0], path);
  };
  args.forEach((value, at) => note(value, [at]));
  // The loop also visits what it adds.
  for (const [id, path] of paths) {
    const { keys, values = [] } = heap.object(id) ?? {};
    values.forEach((value, at) => note(value, [...path, keys ? keyText(keys[at], heap) : at]));
  }
  return paths;
}
