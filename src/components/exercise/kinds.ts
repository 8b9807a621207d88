import type { Exercise } from '$lib/exercise/types.ts';

export const KIND_NAMES: Record<Exercise['kind'], string> = {
  predict: 'Predict',
  perform: 'Perform',
  break: 'Break it',
  code: 'Code it',
};
