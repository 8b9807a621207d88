import type { Exercise } from '../../exercise/types.ts';

export const exercises: readonly Exercise[] = [];
