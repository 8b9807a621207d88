export const FREQUENCIES = ['always', 'sometimes', 'never'] as const;
export type Frequency = (typeof FREQUENCIES)[number];
