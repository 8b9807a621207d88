<script lang="ts">
  import * as v from 'valibot';
  import { freshSeed } from '$components/browser/fresh-seed.ts';
  import Button from '$components/controls/Button.svelte';
  import Stepper from '$components/player/Stepper.svelte';
  import { budgetFor } from '$lib/dungeons/algorithms/budget.ts';
  import { createPicker } from '$lib/dungeons/algorithms/walk-random.ts';
  import { usualWalk, walkCases, type WalkCase } from '$lib/dungeons/examples/walk-cases.ts';
  import { narrateWalk } from '$lib/dungeons/narrate/walk.ts';
  import { planSchema, type FloorPlan } from '$lib/dungeons/floor-plan.ts';
  import { locksLeft } from '$lib/dungeons/adventurer.ts';
  import { prepare } from '$lib/dungeons/prepared-dungeon.ts';
  import { shuffleDungeon } from '$lib/dungeons/examples/shuffle.ts';
  import { walkListing } from '$lib/dungeons/programs/listings/walk.ts';
  import { isEventful, walk, type WalkStep } from '$lib/dungeons/algorithms/walk.ts';
  import { seedSchema } from '$lib/schema.ts';
  import { record } from '$lib/trace.ts';
  import { formatNumber } from '$lib/words.ts';
  import { formWithPlan } from '../input/dungeon-form.ts';
  import WalkDrawing from '../drawing/WalkDrawing.svelte';
  import { followRooms } from '../drawing/follow/followers.ts';

  const schema = v.object({
    plan: planSchema,
    start: v.string(),
    seed: seedSchema,
    allowRandomStart: v.boolean(),
  });

  let input: WalkCase = $state.raw(usualWalk);
  const caseFor = (name: string): WalkCase => ({ ...usualWalk, ...walkCases[name]() });
  const setting = ({ plan, start }: WalkCase): string => JSON.stringify([plan, start]);
  const chosen = $derived(
    Object.keys(walkCases).find((name) => setting(caseFor(name)) === setting(input)),
  );
  const prepared = $derived(prepare(input.plan, input));
  const budget = $derived(formatNumber(budgetFor(prepared)));

  function trace({ plan, start, seed, allowRandomStart }: WalkCase): readonly WalkStep[] {
    const options = { pick: createPicker(seed), allowRandomStart };
    return record(walk(prepare(plan, { start }), options)).steps;
  }
  const steps = $derived(trace(input));

  const change = (part: Partial<WalkCase>): void => void (input = { ...input, ...part });
  const withPlan = (plan: FloorPlan): WalkCase => ({ ...input, plan, start: plan.start });
</script>

<Stepper
  id="dungeons-wanderer"
  title="The random walk"
  caption="Floors darken with use, and each corner counts the visits. Pick a room to start there. The marks on the slider are the moves where something happened."
  bind:input
  {schema}
  trace={(candidate) => (candidate === input ? steps : trace(candidate))}
  firstFrame={(all) => (input === usualWalk ? all.findIndex(isEventful) : 0)}
  example={(seed) => withPlan(shuffleDungeon({ rooms: 13, locks: 2 }, seed))}
  form={formWithPlan(withPlan)}
  listing={walkListing(input.plan, input)}
  follow={followRooms({ plans: [input.plan], walks: true })}
  narrate={(step) => narrateWalk(prepared, step)}
  variables={({ moves, adventurer }) => ({
    moves: `${formatNumber(moves)} of ${budget}`,
    'locks shut': locksLeft(prepared, adventurer),
  })}
  isKeyMoment={isEventful}
>
  {#snippet drawing(step)}
    <WalkDrawing plan={input.plan} {steps} {step} onpick={(start) => change({ start })} />
  {/snippet}
  {#snippet settings()}
    <Button label="Walk again" icon="restart" onclick={() => change({ seed: freshSeed() })} />
    <label class="inline-field">
      Case
      <select bind:value={() => chosen ?? '', (name) => (input = caseFor(name))}>
        <option value="" hidden disabled>Your own</option>
        {#each Object.keys(walkCases) as name (name)}<option value={name}>{name}</option>{/each}
      </select>
    </label>
    <label class="inline-field">
      <input
        type="checkbox"
        bind:checked={
          () => input.allowRandomStart, (allowRandomStart) => change({ allowRandomStart })
        }
      />
      Allow a random start
    </label>
  {/snippet}
</Stepper>
