import type { Component } from 'svelte';
import { InputError } from '$lib/input-error.ts';
import type { ChartOutput, DrawingOutput, Output } from '$lib/notebook/outputs.ts';
import { storedName } from './stored-name.ts';

export type Drawn = ChartOutput | DrawingOutput;
export type View = Component<{ data: unknown }>;
/** By `viewName`. */
export type Views = ReadonlyMap<string, View>;

const files = import.meta.glob<{ default: View }>([
  '../../*/notebook/*Drawing.svelte',
  './ChartDrawing.svelte',
]);
const loaders = new Map(Object.entries(files).map(([path, load]) => [storedName(path), load]));
const loaded = new Map<string, View>();

export const viewName = (output: Drawn): string =>
  output.type === 'chart' ? 'chart' : output.drawing;

export const dataOf = (output: Drawn): unknown => (output.type === 'chart' ? output : output.data);

/** At once if it has been shown before, so that a cell that runs again does not flicker. */
export function viewOf(name: string): View | Promise<View> {
  const load = loaders.get(name);
  if (!load) throw new InputError('This drawing is from a newer Solvable, or is damaged.');
  return (
    loaded.get(name) ??
    load().then(({ default: view }) => {
      loaded.set(name, view);
      return view;
    })
  );
}

function drawnIn(output: Output): Drawn[] {
  if (output.type === 'chart' || output.type === 'drawing') return [output];
  const failure = output.type === 'rule-test' && output.failure;
  return failure ? [failure.answer.drawing, failure.rightAnswer.drawing] : [];
}

/** For `Outputs` on the server, which cannot wait for a drawing to load. */
export async function loadViews(outputs: readonly Output[]): Promise<Views> {
  const names = outputs.flatMap(drawnIn).map(viewName);
  return new Map(await Promise.all(names.map(async (name) => [name, await viewOf(name)] as const)));
}
