<script lang="ts">
  import Choice from '$components/controls/Choice.svelte';
  import Figure from '$components/figure/Figure.svelte';
  import InputSettings from '$components/figure/InputSettings.svelte';
  import { tollHouse } from '$lib/dungeons/examples/one-way.ts';
  import type { FloorPlan } from '$lib/dungeons/floor-plan.ts';
  import { planForm } from '../input/dungeon-form.ts';
  import PlanDrawing from '../drawing/plan/PlanDrawing.svelte';
  import { DungeonView } from '../players/dungeon-view.svelte.ts';

  const MODES = [
    ['plan', 'Look'],
    ['game', 'Play'],
    ['states', 'Search'],
  ] as const;
  let plan = $state.raw(tollHouse);
  const open = (next: FloorPlan): void => void (plan = next);
  const view = new DungeonView(MODES, () => plan);
  const { mode } = $derived(view);
</script>

<Figure
  id="dungeons-toll-house"
  title="The toll house"
  caption="A small key opens any grey padlock, once. Three doors, two keys: find your way to the crown, then choose “Play”. The game searches the states after each move, and tells you as soon as you are stuck."
  link={{
    save: () => view.save(),
    content: () => plan,
    restore: (state) => view.restore(state, open),
  }}
>
  <Choice label="Mode" hideLabel bind:value={view.mode} options={MODES} />
  {#if mode === 'plan'}
    <div><PlanDrawing {plan} adventurer={{ room: plan.start }} /></div>
  {:else if mode === 'game'}
    {#await import('../game/TrialGame.svelte') then { default: TrialGame }}<TrialGame
        {view}
      />{/await}
  {:else}
    {#await import('../players/StatePlayer.svelte') then { default: StatePlayer }}{#key plan}<StatePlayer
          {plan}
          cursor={view.cursor}
        />{/key}{/await}
  {/if}
  <InputSettings input={plan} form={planForm} onchange={open} />
</Figure>
