<script lang="ts">
  import * as v from 'valibot';
  import { freshSeed } from '$components/browser/fresh-seed.ts';
  import Button from '$components/controls/Button.svelte';
  import Stepper from '$components/player/Stepper.svelte';
  import { house } from '$lib/dungeons/examples/house.ts';
  import { viewFlood } from '$lib/dungeons/narrate/flood.ts';
  import { planSchema } from '$lib/dungeons/floor-plan.ts';
  import { race } from '$lib/dungeons/experiments/race.ts';
  import { shuffleDungeon } from '$lib/dungeons/examples/shuffle.ts';
  import { seedSchema } from '$lib/schema.ts';
  import { count } from '$lib/words.ts';
  import { raceListing } from '$lib/dungeons/programs/listings/race.ts';
  import FloodDrawing from '../drawing/FloodDrawing.svelte';
  import { formWithPlan } from '../input/dungeon-form.ts';
  import PlanDrawing from '../drawing/plan/PlanDrawing.svelte';
  import { shadingFor } from '../drawing/visit-shading.ts';
  import { followRooms } from '../drawing/follow/followers.ts';

  const heights = [300, 196, 144] as const;
  let input = $state.raw({ plan: house, seed: 1 });
  const { plan } = $derived(input);
</script>

<Stepper
  id="dungeons-race"
  title="Walk against search"
  caption="One room each per step. Both have made the same number of visits until the flood fill finishes; see how many of the wanderer’s were wasted."
  bind:input
  schema={v.object({ plan: planSchema, seed: seedSchema })}
  trace={({ plan, seed }) => race(plan, seed)}
  firstFrame={(steps) => Math.min(7, steps.length - 1)}
  example={(seed) => ({ plan: shuffleDungeon({ rooms: 15, locks: 2 }, seed), seed })}
  form={formWithPlan((plan) => ({ ...input, plan }))}
  listing={raceListing(plan, input.seed)}
  follow={followRooms({ plans: [plan], walks: true })}
  narrate={(step) => step.sentence}
  isKeyMoment={(step) => step.label !== 'race'}
>
  {#snippet drawing({ walker, flood, visits })}
    <div class="plan-pair">
      <div>
        <p class="plan-heading"><b>Random walk:</b> {count(walker.moves + 1, 'visit')}</p>
        <PlanDrawing
          {plan}
          {heights}
          legend={false}
          adventurer={walker.adventurer}
          look={(room) => shadingFor(visits(room, walker.moves))}
        />
      </div>
      <div>
        <p class="plan-heading"><b>Flood fill:</b> {count(flood.visited, 'visit')}</p>
        <FloodDrawing {plan} {heights} view={viewFlood(flood)} lists={false} />
      </div>
    </div>
  {/snippet}
  {#snippet settings()}
    <Button
      label="Walk again"
      icon="restart"
      onclick={() => (input = { plan, seed: freshSeed() })}
    />
  {/snippet}
</Stepper>
