/** A program's answer as layers, or undefined if it is not a list of lists of whole numbers. */
export function readLayers(answer: unknown): number[][] | undefined {
  const isLayer = (layer: unknown): boolean =>
    Array.isArray(layer) && layer.every(Number.isInteger);
  return Array.isArray(answer) && answer.every(isLayer) ? answer : undefined;
}
