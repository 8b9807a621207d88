import type { ItemKind } from '$lib/outline.ts';

export const KIND_NAMES: Record<ItemKind, string> = {
  predict: 'Predict',
  perform: 'Perform',
  break: 'Break it',
  code: 'Code it',
  written: 'Write',
};
