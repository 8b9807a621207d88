import { packToken } from '$lib/token.ts';

/** The end of an address that opens this figure in this state. */
export const fragmentFor = (id: string, state: unknown): string => `#${id}=${packToken(state)}`;
