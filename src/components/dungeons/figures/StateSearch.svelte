<script lang="ts">
  import Stepper from '$components/player/Stepper.svelte';
  import Button from '$components/controls/Button.svelte';
  import { losableDungeon } from '$lib/dungeons/examples/one-way-shuffles.ts';
  import { fork, mill } from '$lib/dungeons/examples/one-way.ts';
  import { narrateSearch } from '$lib/dungeons/narrate/states.ts';
  import { planSchema, type FloorPlan } from '$lib/dungeons/floor-plan.ts';
  import { begin } from '$lib/dungeons/adventurer.ts';
  import { prepare } from '$lib/dungeons/prepared-dungeon.ts';
  import { stateSearchListing } from '$lib/dungeons/programs/listings/state-search.ts';
  import { searchStates, type SearchStep } from '$lib/dungeons/algorithms/state-search.ts';
  import { record } from '$lib/trace.ts';
  import { planForm } from '../input/dungeon-form.ts';
  import StateMaps from '../drawing/StateMaps.svelte';
  import { followRooms } from '../drawing/follow/followers.ts';

  let plan = $state.raw(mill);

  function trace(input: FloorPlan): readonly SearchStep[] {
    const prepared = prepare(input);
    return record(searchStates(prepared, begin(prepared))).steps;
  }
</script>

<Stepper
  id="dungeons-state-search"
  title="A copy of the plan for each set of keys"
  caption="Every coloured room is a state, numbered with its distance in moves from the start. Taking a key or opening a lock jumps to another copy. A star is a win."
  bind:input={plan}
  schema={planSchema}
  {trace}
  firstFrame={(steps) => steps.findIndex(({ found }) => found > 3)}
  example={losableDungeon}
  form={planForm}
  listing={stateSearchListing(plan)}
  follow={followRooms({ plans: [plan], walks: true })}
  narrate={narrateSearch}
  variables={({ found, visited }) => ({ 'states found': found, waiting: found - visited })}
  isKeyMoment={({ label }) => label === 'win'}
>
  {#snippet drawing(step)}<StateMaps {plan} {step} />{/snippet}
  {#snippet settings()}
    <Button label="The mill" onclick={() => (plan = mill)} />
    <Button label="The fork" onclick={() => (plan = fork)} />
  {/snippet}
</Stepper>
