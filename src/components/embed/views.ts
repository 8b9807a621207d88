import type { Component } from 'svelte';
import { idOfView } from '$lib/outline.ts';

const files = import.meta.glob<Component>('../*/{figures,exercises}/*.svelte', {
  import: 'default',
});
const loaders = new Map(Object.entries(files).map(([path, load]) => [idOfView(path), load]));

export const viewIds = [...loaders.keys()];
if (viewIds.length < Object.keys(files).length) {
  throw new Error('A figure and an exercise of one chapter have the same file name.');
}

export async function loadView(id: string): Promise<Component> {
  const load = loaders.get(id);
  if (!load) throw new Error(`There is no figure or exercise "${id}".`);
  return load();
}
