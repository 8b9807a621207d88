import { mount, type Component } from 'svelte';
import type { View } from './host.ts';
import ViewReader from './ViewReader.svelte';

/** It stays mounted, out of sight, because its snippets are drawn elsewhere. */
export function readView(Exercise: Component): Promise<View> {
  const target = document.createElement('div');
  return new Promise((onview) => mount(ViewReader, { target, props: { Exercise, onview } }));
}
