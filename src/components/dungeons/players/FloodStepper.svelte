<script lang="ts">
  import { untrack } from 'svelte';
  import Stepper from '$components/player/Stepper.svelte';
  import { floodListing } from '$lib/dungeons/programs/listings/flood.ts';
  import { floodFill, type FloodStep } from '$lib/dungeons/algorithms/flood.ts';
  import { narrateFlood, viewFlood } from '$lib/dungeons/narrate/flood.ts';
  import { planSchema, type FloorPlan } from '$lib/dungeons/floor-plan.ts';
  import { prepare } from '$lib/dungeons/prepared-dungeon.ts';
  import { finish, record } from '$lib/trace.ts';
  import FloodDrawing from '../drawing/FloodDrawing.svelte';
  import { planForm } from '../input/dungeon-form.ts';
  import { followRooms } from '../drawing/follow/followers.ts';

  interface Props {
    id: string;
    title: string;
    caption: string;
    first: FloorPlan;
    example: (seed: number) => FloorPlan;
    firstFrame: (steps: readonly FloodStep[]) => number;
    /** Said after the flood fill's own last word. */
    truth?: (plan: FloorPlan) => string;
  }

  let { first, truth, ...rest }: Props = $props();
  let plan = $state.raw(untrack(() => first));
  const prepared = $derived(prepare(plan));
  const { solved } = $derived(finish(floodFill(prepared)));
  const postscript = $derived(truth ? ` ${truth(plan)}` : '');
</script>

<Stepper
  {...rest}
  bind:input={plan}
  schema={planSchema}
  trace={(input) => record(floodFill(prepare(input))).steps}
  form={planForm}
  listing={floodListing(plan)}
  follow={followRooms({ plans: [plan] })}
  variables={({ visited, reached }) => ({ visited, waiting: reached - visited })}
  narrate={(step) =>
    narrateFlood(prepared, step, solved) + (step.label === 'finish' ? postscript : '')}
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
