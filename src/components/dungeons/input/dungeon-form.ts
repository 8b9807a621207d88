import type { TextForm } from '$components/figure/InputEditor.svelte';
import type { FloorPlan } from '$lib/dungeons/floor-plan.ts';
import { writeJson } from '$lib/dungeons/read/write-json.ts';
import { readTypedPlan } from './read-typed-plan.ts';

export const planForm: TextForm<FloorPlan> = {
  label: 'Your dungeon',
  help: 'JSON, a JavaScript literal or Graphviz: { hall: { exits: ["den", "vault"] }, den: { exits: ["hall"], keys: "gold" }, vault: { locked: "gold" } }',
  rows: 8,
  format: writeJson,
  parse: readTypedPlan,
};

/** For an input that holds more than its dungeon. */
export function formWithPlan<Input extends { plan: FloorPlan }>(
  withPlan: (plan: FloorPlan) => Input,
): TextForm<Input> {
  return {
    ...planForm,
    format: ({ plan }) => writeJson(plan),
    parse: async (text, { current, note }) =>
      withPlan(await planForm.parse(text, { current: current.plan, note })),
  };
}
