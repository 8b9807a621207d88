import { getContext } from 'svelte';

/** A context key: how wide a stage is drawn until it is measured, which on the server is for good. */
export const UNMEASURED_WIDTH = 'unmeasured-width';
export const USUAL_WIDTH = 560;

export const getUnmeasuredWidth = (): number => getContext(UNMEASURED_WIDTH) ?? USUAL_WIDTH;
