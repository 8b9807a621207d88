import { listOf, wholeNumber, type Schema } from '../schema.ts';

/** Each peak's height, from left to right. */
export type Peaks = readonly number[];

export const MAX_HEIGHT = 99;
export const MAX_PEAKS = 12;

export const peaksSchema: Schema<Peaks> = listOf(wholeNumber(0, MAX_HEIGHT), MAX_PEAKS);
