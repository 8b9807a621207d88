import { InputError } from '../../input-error.ts';
import { files } from '../generated/functions-files.ts';
import { collect } from './collect.ts';
import type { Definition } from './define.ts';
import { isLearnerFunction, learnerFunction, WrongValue } from './parameters.ts';
import type { CallContext, CallingBack } from './types.ts';

/** Gives its follower's data if a call's arguments are clearly its chapter's. */
export type Recogniser = (
  args: readonly unknown[],
  context: CallContext,
  answer: unknown,
) => unknown;

const followers = collect<Recogniser>(files, 'followers');

function followerFor(...call: Parameters<Recogniser>): { name: string; data: unknown } | undefined {
  for (const [name, recognise] of followers) {
    const data = recognise(...call);
    if (data !== undefined) return { name, data };
  }
  return undefined;
}

export const stepThrough: Definition = {
  parameters: ['rule', '...arguments'],
  *call([rule, ...args], context): CallingBack {
    if (!isLearnerFunction(rule)) throw new WrongValue(rule, '“rule”', learnerFunction);
    const { answer, error, traced } = yield {
      call: rule,
      args,
      trace: true,
      limited: true,
      quiet: true,
    };
    if (!traced?.trace.steps.length) {
      throw new InputError(error ?? 'Only a function that is written in this notebook has steps.');
    }
    const { language, show } = context;
    show({
      type: 'steps',
      language,
      functionName: rule.name,
      follower: followerFor(args, context, answer),
      ...traced,
    });
    if (error !== undefined) show({ type: 'note', text: `It did not finish. ${error}` });
    return answer;
  },
};
