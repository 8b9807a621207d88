import * as fc from 'fast-check';
import { expect } from 'vitest';
import { InputError } from '../../src/lib/input-error.ts';

/** The text with a piece cut out, replaced or cut off. */
export const damaged = (text) =>
  fc
    .tuple(
      fc.nat(text.length),
      fc.oneof(fc.nat(5), fc.constant(text.length)),
      fc.string({ unit: 'binary', maxLength: 4 }),
    )
    .map(([at, removed, inserted]) => text.slice(0, at) + inserted + text.slice(at + removed));

/** The value with one part, at any depth, replaced by anything. */
export function altered(value) {
  if (typeof value !== 'object' || value === null || Object.keys(value).length === 0)
    return fc.jsonValue();
  const deeper = fc
    .constantFrom(...Object.keys(value))
    .chain((key) =>
      altered(value[key]).map((part) => Object.assign(structuredClone(value), { [key]: part })),
    );
  return fc.oneof({ weight: 6, arbitrary: deeper }, { weight: 1, arbitrary: fc.jsonValue() });
}

export async function expectResultOrInputError(inputs, read, numRuns = 300) {
  const outcome = async (input) => {
    try {
      await read(input);
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
    }
  };
  await fc.assert(fc.asyncProperty(inputs, outcome), { numRuns });
}
