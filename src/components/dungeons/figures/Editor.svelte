<script lang="ts">
  import { onMount, tick } from 'svelte';
  import { freshSeed } from '$components/browser/fresh-seed.ts';
  import Button from '$components/controls/Button.svelte';
  import Choice from '$components/controls/Choice.svelte';
  import Message from '$components/controls/Message.svelte';
  import Notebook from '$components/exercise/Notebook.svelte';
  import Figure from '$components/figure/Figure.svelte';
  import { startingPoints } from '$lib/dungeons/examples/starting-points.ts';
  import { isNames } from '$lib/dungeons/exercises/plain-rooms.ts';
  import { NOTEBOOK_STARTER, notebookArgs } from '$lib/dungeons/notebook.ts';
  import type { Plan } from '$lib/dungeons/plan/plan.ts';
  import { prepare } from '$lib/dungeons/quest.ts';
  import { findReason } from '$lib/dungeons/reason.ts';
  import Canvas from '../editor/Canvas.svelte';
  import ExitForm from '../editor/ExitForm.svelte';
  import Files from '../editor/Files.svelte';
  import RoomForm from '../editor/RoomForm.svelte';
  import Verdict from '../editor/Verdict.svelte';
  import { LiveVerdict } from '../editor/verdict.svelte.ts';
  import { Workbench } from '../editor/workbench.svelte.ts';
  import FloorPlan from '../plan/FloorPlan.svelte';
  import Playback from '../Playback.svelte';
  import { Viewing } from '../viewing.svelte.ts';

  const MODES = [
    ['edit', 'Edit'],
    ['game', 'Play'],
    ['walk', 'Walk'],
    ['flood', 'Flood'],
    ['states', 'Search'],
  ] as const;
  const WIDE_FROM = 30;

  const bench = new Workbench(startingPoints['The abbey']);
  const verdict = new LiveVerdict(() => bench.plan);
  const { plan, history } = $derived(bench);
  const { reached } = $derived(findReason(prepare(plan)));
  const args = $derived(notebookArgs(plan));
  const viewing = new Viewing(MODES, () => bench.plan);
  const { mode, seed } = $derived(viewing);
  let handles = $state(true);
  let svg: SVGSVGElement | undefined = $state();
  onMount(() => bench.resume());

  const open = (other: Plan): void => bench.edit(() => other, other.start);

  function startFrom(select: HTMLSelectElement): void {
    const example = startingPoints[select.value];
    select.selectedIndex = 0;
    open(example);
  }

  async function savePicture(): Promise<void> {
    viewing.mode = 'edit';
    handles = false;
    try {
      const { saveSvg } = await import('$components/browser/save-svg.ts');
      await tick();
      for (const fading of svg?.getAnimations({ subtree: true }) ?? []) fading.finish();
      if (svg) saveSvg('dungeon.svg', svg);
    } finally {
      handles = true;
    }
  }

  function onkeydown(event: KeyboardEvent): void {
    const isTyping = (event.target as Element).matches('input, textarea');
    if (isTyping || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== 'z') return;
    event.preventDefault();
    bench.travel(event.shiftKey ? 'redo' : 'undo');
  }
</script>

<Figure
  id="dungeons-editor"
  title="Dungeon editor"
  caption="Pick a room to change it, and a plus to build on. The dotted line is a shortest route, a dashed one between two rings is a tunnel, and rooms marked ✕ are out of reach."
  link={{
    keepsWork: true,
    save: () => viewing.save(),
    restore: (state) => viewing.restore(state, open),
  }}
>
  <div class="stack" role="presentation" {onkeydown}>
    <div class="row">
      <Choice label="Mode" hideLabel bind:value={viewing.mode} options={MODES} />
      <Button
        label="Undo"
        icon="undo"
        iconOnly="narrow"
        disabled={!history.canUndo}
        onclick={() => bench.travel('undo')}
      />
      <Button
        label="Redo"
        icon="redo"
        iconOnly="narrow"
        disabled={!history.canRedo}
        onclick={() => bench.travel('redo')}
      />
      <select aria-label="Start from" onchange={(event) => startFrom(event.currentTarget)}>
        <option value="" hidden disabled selected>Start from…</option>
        {#each Object.keys(startingPoints) as name (name)}<option>{name}</option>{/each}
      </select>
    </div>
    {#if mode === 'edit'}
      <div class={['bench', { wide: plan.rooms.length >= WIDE_FROM }]}>
        <div class="stack board">
          <div>
            <Canvas
              {bench}
              {handles}
              route={verdict.analysis?.route ?? []}
              look={(room) => (reached.has(room) ? undefined : { tone: 'far' })}
              bind:svg
            />
          </div>
          <Verdict {plan} {verdict} />
        </div>
        <div class="forms">
          <div class="stack" role="group" aria-label="The selected room">
            <RoomForm {bench} />
            <Message text={bench.problem} tone="wrong" />
          </div>
          <div class="stack"><ExitForm {bench} /></div>
        </div>
      </div>
    {:else}
      {#key plan}<Playback of={mode} {plan} {seed} cursor={viewing.cursor} />{/key}
      {#if mode === 'walk'}
        <div class="row">
          <Button label="Walk again" icon="restart" onclick={() => (viewing.seed = freshSeed())} />
        </div>
      {/if}
    {/if}
  </div>
  <Files {bench} {savePicture} />
  <details>
    <summary>Open the notebook, and change the search itself</summary>
    <Notebook id="dungeons" functionName="shortestRoute" starter={NOTEBOOK_STARTER} {args}>
      {#snippet draw(answer)}
        {const route = $derived(isNames(answer) ? answer.slice(0, 1000) : [])}
        <div><FloorPlan {plan} {route} player={{ room: route.at(-1) ?? plan.start }} /></div>
      {/snippet}
    </Notebook>
  </details>
</Figure>

<style>
  summary {
    padding-block: 0.5rem;
    font-weight: 600;
    cursor: pointer;
  }
  .bench,
  .forms {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 0.6rem 1.2rem;
  }
  /* The verdict's details change in length, so on a phone they go below the controls. */
  @container panel (width < 46rem) {
    .board {
      display: contents;
    }
    .board > :global([aria-live]) {
      order: 1;
    }
  }
  @container panel (width >= 46rem) {
    .bench:not(.wide) {
      grid-template-columns: minmax(0, 1fr) 19.5rem;
    }
    .wide .forms {
      grid-template-columns: 1fr 1fr;
    }
  }
</style>
