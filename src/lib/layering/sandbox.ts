import * as v from 'valibot';
import type { Schema } from '../schema.ts';
import { CLASSIC, kitOf } from './deck.ts';
import { TWO_ORDERS } from './examples/stacks.ts';
import { MAX_STACK, pairSchema, type Pair } from './schemas.ts';
import type { Shape } from './shape.ts';

/** All that the sandbox holds. */
export interface SandboxState extends Pair {
  readonly deck: readonly Shape[];
}

export const sandboxSchema: Schema<SandboxState> = v.pipe(
  pairSchema(MAX_STACK),
  v.transform(({ deck, stacks }) => ({ deck: kitOf(deck).shapes, stacks })),
);

export const FIRST_SANDBOX: SandboxState = {
  deck: kitOf(CLASSIC).shapes,
  stacks: TWO_ORDERS.stacks,
};

/** Later patterns move up one number, in both stacks too. */
export function withoutPattern({ deck, stacks }: SandboxState, gone: number): SandboxState {
  const [a, b] = stacks.map((sequence) =>
    sequence
      .filter((pattern) => pattern !== gone)
      .map((pattern) => pattern - Number(pattern > gone)),
  );
  return { deck: deck.filter((_, pattern) => pattern !== gone), stacks: [a, b] };
}
