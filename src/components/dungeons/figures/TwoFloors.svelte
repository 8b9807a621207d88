<script lang="ts">
  import * as v from 'valibot';
  import { freshSeed } from '$components/browser/fresh-seed.ts';
  import Button from '$components/controls/Button.svelte';
  import Choice from '$components/controls/Choice.svelte';
  import Stepper from '$components/player/Stepper.svelte';
  import {
    checkFloors,
    GROUND_FLOOR,
    manorFor,
    usualFloors,
  } from '$lib/dungeons/experiments/two-floors.ts';
  import type { FloorSettings, FloorStep } from '$lib/dungeons/experiments/two-floors.ts';
  import { seedSchema } from '$lib/schema.ts';
  import { twoFloorsListing } from '$lib/dungeons/programs/listings/two-floors.ts';
  import PlanDrawing from '../drawing/plan/PlanDrawing.svelte';
  import type { Look } from '../drawing/plan/scene.ts';
  import { followRooms } from '../drawing/follow/followers.ts';

  const schema = v.object({
    checker: v.picklist(['walk', 'flood']),
    keyRoom: v.picklist(GROUND_FLOOR),
    seed: seedSchema,
  });
  let input = $state.raw(usualFloors);
  const plan = $derived(manorFor(input));
  const change = (part: Partial<FloorSettings>): void => void (input = { ...input, ...part });

  function lookAt({ label, passed, visited }: FloorStep, room: string): Look | undefined {
    if (label === 'upstairs' && !passed && room === 'attic') return { tone: 'rejected' };
    return visited.includes(room) ? { tone: 'done' } : undefined;
  }
</script>

<Stepper
  id="dungeons-two-floors"
  title="One floor at a time"
  caption="Ticked rooms are those that the check has been in. Pick a ground-floor room to hide the jade key there."
  bind:input
  {schema}
  trace={checkFloors}
  listing={twoFloorsListing(input)}
  follow={followRooms({ plans: [plan], walks: input.checker === 'walk' })}
  narrate={(step) => step.sentence}
>
  {#snippet drawing(step)}
    <PlanDrawing
      {plan}
      heights={[320, 280]}
      adventurer={{ room: step.room, keys: new Set(step.keys), openRooms: new Set(step.opened) }}
      look={(room) => lookAt(step, room)}
      action="Hide the jade key in"
      onpick={(keyRoom) => GROUND_FLOOR.includes(keyRoom) && change({ keyRoom })}
    >
      {#snippet underlay(grid)}
        {const { x, y } = $derived(grid.centre([1, 1]))}
        {#each [-3, -2, -1, 0, 1, 2, 3] as stair (stair)}
          <path d="M{x - 12} {y + (stair * grid.height) / 8}h24" stroke="var(--line-strong)" />
        {/each}
        <text x={x + grid.width * 1.5} y={y - grid.height / 2 + 19}>Upstairs</text>
        <text x={x + grid.width * 1.5} y={y + grid.height / 2 - 10}>Ground floor</text>
      {/snippet}
    </PlanDrawing>
  {/snippet}
  {#snippet settings()}
    <Choice
      label="Checker"
      bind:value={() => input.checker, (checker) => change({ checker })}
      options={[
        ['walk', 'walk'],
        ['flood', 'flood fill'],
      ]}
    />
    <Button
      label="Walk again"
      icon="restart"
      onclick={() => change({ checker: 'walk', seed: freshSeed() })}
    />
  {/snippet}
</Stepper>
