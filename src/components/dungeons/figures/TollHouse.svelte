<script lang="ts">
  import Choice from '$components/controls/Choice.svelte';
  import Figure from '$components/figure/Figure.svelte';
  import InputSettings from '$components/figure/InputSettings.svelte';
  import { tollHouse } from '$lib/dungeons/examples/one-way.ts';
  import { planSchema } from '$lib/dungeons/plan/plan.ts';
  import { checked } from '$lib/schema.ts';
  import { planForm } from '../plan/dungeon-form.ts';
  import FloorPlan from '../plan/FloorPlan.svelte';
  import Playback from '../Playback.svelte';

  const MODES = [
    ['plan', 'Look'],
    ['game', 'Play'],
    ['states', 'Search'],
  ] as const;
  let mode: (typeof MODES)[number][0] = $state('plan');
  let plan = $state.raw(tollHouse);
</script>

<Figure
  id="dungeons-toll-house"
  title="The toll house"
  caption="A small key opens any grey padlock, once. Three doors, two keys: plan your way to the crown, then choose “Play”. The game searches the states after each move, and tells you the moment it is lost."
  link={{
    save: () => plan,
    restore: (state) => void (plan = checked(planSchema, state, 'This link')),
  }}
>
  <Choice label="Mode" hideLabel bind:value={mode} options={MODES} />
  {#if mode === 'plan'}
    <div><FloorPlan {plan} player={{ room: plan.start }} /></div>
  {:else}
    {#key plan}<Playback of={mode} {plan} />{/key}
  {/if}
  <InputSettings input={plan} form={planForm} onchange={(next) => (plan = next)} />
</Figure>
