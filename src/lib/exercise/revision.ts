import { wholeNumber, type Schema } from '../schema.ts';

/** An exercise, or its entry in the outline. Everywhere, a revision that is not given is 1. */
export interface Revised {
  readonly id: string;
  readonly revision?: number;
}

/** By exercise id, each revision that is not the first. */
export type Revisions = Readonly<Record<string, number>>;

export const revisionSchema: Schema<number> = wholeNumber(1, 1000);

export const revisionOf = ({ revision }: { readonly revision?: number }): number => revision ?? 1;

/** To spread into stored data, which leaves the first revision out. */
export const revisionField = (revision: number): { revision?: number } =>
  revision > 1 ? { revision } : {};
