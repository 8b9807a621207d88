<script lang="ts">
  import { tick } from 'svelte';
  import { freshSeed } from '$components/browser/fresh-seed.ts';
  import { saveSvg } from '$components/browser/save-svg.ts';
  import Button from '$components/controls/Button.svelte';
  import Choice from '$components/controls/Choice.svelte';
  import Message from '$components/controls/Message.svelte';
  import UndoButtons from '$components/documents/UndoButtons.svelte';
  import Figure from '$components/figure/Figure.svelte';
  import { startingPoints } from '$lib/dungeons/examples/starting-points.ts';
  import { prepare } from '$lib/dungeons/prepared-dungeon.ts';
  import { findReason } from '$lib/dungeons/algorithms/reason.ts';
  import Canvas from '../sandbox/Canvas.svelte';
  import ExitForm from '../sandbox/ExitForm.svelte';
  import Files from '../sandbox/Files.svelte';
  import RoomForm from '../sandbox/RoomForm.svelte';
  import Verdict from '../sandbox/Verdict.svelte';
  import { LiveVerdict } from '../sandbox/verdict.svelte.ts';
  import { DungeonEditor } from '../sandbox/editor.svelte.ts';
  import TrialGame from '../game/TrialGame.svelte';
  import FloodPlayer from '../players/FloodPlayer.svelte';
  import StatePlayer from '../players/StatePlayer.svelte';
  import WalkPlayer from '../players/WalkPlayer.svelte';
  import { DungeonView } from '../players/dungeon-view.svelte.ts';

  const MODES = [
    ['edit', 'Edit'],
    ['game', 'Play'],
    ['walk', 'Walk'],
    ['flood', 'Flood'],
    ['states', 'Search'],
  ] as const;
  const WIDE_FROM = 30;

  const editor = new DungeonEditor(startingPoints['The abbey']);
  const verdict = new LiveVerdict(() => editor.plan);
  const { plan, documents } = $derived(editor);
  const { reached } = $derived(findReason(prepare(plan)));
  const view = new DungeonView(MODES, () => editor.plan);
  const { mode } = $derived(view);
  let handles = $state(true);
  let svg: SVGSVGElement | undefined = $state();

  function startFrom(select: HTMLSelectElement): void {
    const name = select.value;
    select.selectedIndex = 0;
    documents.create(name, startingPoints[name]);
  }

  async function savePicture(): Promise<void> {
    view.mode = 'edit';
    handles = false;
    try {
      await tick();
      for (const fading of svg?.getAnimations({ subtree: true }) ?? []) fading.finish();
      if (svg) saveSvg('dungeon.svg', svg);
    } finally {
      handles = true;
    }
  }
</script>

<Figure
  id="dungeons-editor"
  title="Dungeon editor"
  caption="Pick a room to change it, and a plus to build on. The dotted line is a shortest route, a dashed one between two round marks is a tunnel, and rooms marked ✕ are out of reach."
  link={{
    save: () => view.save(),
    content: () => plan,
    restore: (state, source) => view.restore(state, (next) => documents.receive(next, source)),
  }}
  {documents}
  sandbox
>
  <div class="stack">
    <div class="row">
      <Choice label="Mode" hideLabel bind:value={view.mode} options={MODES} />
      {#if mode !== 'game'}<UndoButtons history={documents} />{/if}
      <select aria-label="Start from" onchange={(event) => startFrom(event.currentTarget)}>
        <option value="" hidden disabled selected>Start from…</option>
        {#each Object.keys(startingPoints) as name (name)}<option value={name}>
            {name}
          </option>{/each}
      </select>
    </div>
    {#if mode === 'edit'}
      <div class={['editor', { wide: plan.rooms.length >= WIDE_FROM }]}>
        <div class="stack board">
          <div>
            <Canvas
              {editor}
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
            <RoomForm {editor} />
            <Message text={editor.problem} tone="wrong" />
          </div>
          <div class="stack"><ExitForm {editor} /></div>
        </div>
      </div>
    {:else if mode === 'game'}
      <TrialGame {view} />
    {:else if mode === 'walk'}
      {#key plan}<WalkPlayer {plan} seed={view.seed} cursor={view.cursor} />{/key}
      <div class="row">
        <Button label="Walk again" icon="restart" onclick={() => (view.seed = freshSeed())} />
      </div>
    {:else if mode === 'flood'}
      {#key plan}<FloodPlayer {plan} cursor={view.cursor} />{/key}
    {:else}
      {#key plan}<StatePlayer {plan} cursor={view.cursor} />{/key}
    {/if}
  </div>
  <Files {editor} {savePicture} />
</Figure>

<style>
  .editor,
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
    .editor:not(.wide) {
      grid-template-columns: minmax(0, 1fr) 19.5rem;
    }
    .wide .forms {
      grid-template-columns: 1fr 1fr;
    }
  }
</style>
