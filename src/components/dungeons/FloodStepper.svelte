<script lang="ts">
  import { untrack } from 'svelte';
  import Stepper from '$components/player/Stepper.svelte';
  import listing from '$lib/dungeons/flood.pseudo';
  import { floodFill, type FloodStep } from '$lib/dungeons/flood.ts';
  import { narrateFlood, viewFlood } from '$lib/dungeons/narrate/flood.ts';
  import { planSchema, type Plan } from '$lib/dungeons/plan/plan.ts';
  import { prepare } from '$lib/dungeons/quest.ts';
  import { finish, record } from '$lib/trace.ts';
  import FloodDrawing from './FloodDrawing.svelte';
  import { planForm } from './plan/dungeon-form.ts';

  interface Props {
    id: string;
    title: string;
    caption: string;
    first: Plan;
    example: (seed: number) => Plan;
    firstFrame: (steps: readonly FloodStep[]) => number;
    /** Said after the flood fill's own last word. */
    truth?: (plan: Plan) => string;
  }

  let { first, truth, ...rest }: Props = $props();
  let plan = $state.raw(untrack(() => first));
  const quest = $derived(prepare(plan));
  const { solved } = $derived(finish(floodFill(quest)));
  const postscript = $derived(truth ? ` ${truth(plan)}` : '');
</script>

<Stepper
  {...rest}
  bind:input={plan}
  schema={planSchema}
  trace={(input) => record(floodFill(prepare(input))).steps}
  form={planForm}
  {listing}
  variables={({ visited, reached }) => ({ visited, waiting: reached - visited })}
  narrate={(step) =>
    narrateFlood(quest, step, solved) + (step.label === 'finish' ? postscript : '')}
  isKeyMoment={({ label }) => label === 'take' || label === 'park' || label === 'unpark'}
>
  {#snippet drawing(step)}
    <FloodDrawing
      {plan}
      view={viewFlood(step)}
      action="Start in"
      onpick={(start) => (plan = { ...plan, start })}
    />
  {/snippet}
</Stepper>
