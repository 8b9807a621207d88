<script lang="ts">
  import * as v from 'valibot';
  import Choice from '$components/controls/Choice.svelte';
  import Stepper from '$components/player/Stepper.svelte';
  import { checkTwice } from '$lib/dungeons/experiments/check-twice.ts';
  import { house } from '$lib/dungeons/examples/house.ts';
  import { planSchema } from '$lib/dungeons/floor-plan.ts';
  import { checkTwiceListing } from '$lib/dungeons/programs/listings/check-twice.ts';
  import { formWithPlan } from '../input/dungeon-form.ts';
  import PlanDrawing from '../drawing/plan/PlanDrawing.svelte';
  import { followRooms } from '../drawing/follow/followers.ts';

  let input = $state.raw({ plan: house, onCopies: false });
</script>

<Stepper
  id="dungeons-copies"
  title="A checker that leaves footprints"
  caption="This is the game’s own dungeon. Step forward to check it, and watch the keys and locks."
  bind:input
  schema={v.object({ plan: planSchema, onCopies: v.boolean() })}
  trace={({ plan, onCopies }) => checkTwice(plan, onCopies)}
  form={formWithPlan((plan) => ({ ...input, plan }))}
  listing={checkTwiceListing(input.plan, input.onCopies)}
  follow={followRooms({ plans: [input.plan], walks: true })}
  narrate={(step) => step.sentence}
>
  {#snippet drawing({ plan })}<PlanDrawing {plan} heights={[290, 260]} legend={false} />{/snippet}
  {#snippet settings()}
    <Choice
      label="The check works on"
      bind:value={() => input.onCopies, (onCopies) => (input = { ...input, onCopies })}
      options={[
        [false, 'the real thing'],
        [true, 'copies'],
      ]}
    />
  {/snippet}
</Stepper>
