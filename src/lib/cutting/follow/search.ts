import type { WrongStep } from '../../exercise/types.ts';
import { lineBefore } from '../../program-trace/follow/blame.ts';
import { readSource } from '../../program-trace/follow/read-source.ts';
import { Survey } from '../../program-trace/follow/survey.ts';
import type { World } from '../../program-trace/follow/world.ts';
import type { TraceReader } from '../../program-trace/reader.ts';
import type { Loss } from '../examples/lost-games.ts';

/** The answer is one number, so it has no parts to draw as it grows. */
export function searchWorld({ count }: Loss): World<never> {
  const holds = (number: number): boolean =>
    Number.isInteger(number) && number >= 0 && number <= count + 1;
  return {
    recognise: () => undefined,
    things: {},
    scales: { cut: { words: ['cut', 'cuts'], holds, suggests: holds } },
    known: { argument0: 'cut', 'argument1 parameter0': 'cut' },
    readAnswer: () => undefined,
    answerWord: 'answer',
    nameOf: ({ id }) => `cut ${id}`,
    describeAnswer: () => '',
  };
}

/**
 * The line that moves a bound over the fatal cut. A bound starts at one end and only moves inwards.
 * A lower one may rest on the fatal cut, and an upper one just before it unless it is the answer.
 */
export function searchWentWrong(
  { count, fatal }: Loss,
  reader: TraceReader,
  source = '',
): WrongStep | undefined {
  const links = readSource(source, reader.language, new Set());
  const blamed = new Survey(reader, links).variables.flatMap(({ name, numbers, steps }) => {
    const moves = (sign: number): boolean =>
      numbers.every((number, at) => at === 0 || sign * (number - numbers[at - 1]) >= 0);
    const isAnswer = links.returned.has(name) && numbers.at(-1) === reader.returned;
    let at = -1;
    if (numbers[0] <= 1 && moves(1)) {
      // While another variable is the answer, a lower bound stands for a yes.
      const restsOnYes = !isAnswer && Number(reader.returned) > fatal;
      at = numbers.findIndex((number) => number > fatal - Number(restsOnYes));
    } else if (numbers[0] >= count - 1 && moves(-1)) {
      at = numbers.findIndex((number) => number < fatal - Number(!isAnswer));
    }
    if (at < 0 || steps[at] === reader.callStep || numbers.length !== steps.length) return [];
    const reason =
      numbers[at] < fatal
        ? `This line sets ${name} to ${numbers[at]}. The fatal cut is ${fatal}, so the search can no longer reach it.`
        : `This line sets ${name} to ${numbers[at]}, but the game was already lost after cut ${fatal}. The search never looks back.`;
    return { step: lineBefore(reader, steps[at]), reason };
  });
  return blamed.sort((a, b) => a.step - b.step).at(0);
}
