import { InputError } from '../../input-error.ts';
import { OUTPUT_LIMITS, type Scalar } from '../outputs.ts';
import { define } from './define.ts';
import { anyNumber, isNumber, label, listOf, optional, parameter } from './parameters.ts';

const STEPS_OF_A_FRACTION = 100;

const option = parameter<Scalar>(
  `a number, true or false, or text of at most ${OUTPUT_LIMITS.labelLength} characters`,
  (value) =>
    isNumber(value) ||
    typeof value === 'boolean' ||
    (typeof value === 'string' && value.length <= OUTPUT_LIMITS.labelLength),
);

const tidy = (value: number): number =>
  Number.isInteger(value) ? value : Number(value.toPrecision(12));

/** From 0 to 1 is a share, even though both ends are whole. */
function usualStep(min: number, max: number, value: number): number {
  if ([min, max, value].every(Number.isInteger) && max - min > 1) return 1;
  return tidy(10 ** Math.floor(Math.log10((max - min) / STEPS_OF_A_FRACTION)));
}

export const slider = define(
  { label, min: anyNumber, max: anyNumber, value: optional(anyNumber), step: optional(anyNumber) },
  (
    { label, min, max, value: first = min, step = usualStep(min, max, first) },
    { choices, show },
  ) => {
    if (!(min < max && isNumber(max - min))) throw new InputError('“min” must be less than “max”.');
    if (!(step > 0 && step <= max - min)) {
      throw new InputError('“step” must be more than 0, and must fit between “min” and “max”.');
    }
    const fits = (value: unknown): value is number =>
      isNumber(value) && min <= value && value <= max;
    if (!fits(first)) throw new InputError(`“value” must be from ${min} to ${max}, not ${first}.`);
    const chosen = choices[label];
    const steps = Math.round(((fits(chosen) ? chosen : first) - min) / step);
    const value = tidy(min + step * Math.min(steps, Math.floor(tidy((max - min) / step))));
    show({ type: 'control', label, value, min, max, step });
    return value;
  },
);

export const choice = define(
  { label, options: listOf(option, 'options', OUTPUT_LIMITS.options), value: optional(option) },
  ({ label, options, value: first = options[0] }, { choices, show }) => {
    if (options.length === 0) throw new InputError('There must be at least one option.');
    if (!options.includes(first)) throw new InputError('“value” must be one of the options.');
    const value = options.includes(choices[label]) ? choices[label] : first;
    show({ type: 'control', label, value, options });
    return value;
  },
);
