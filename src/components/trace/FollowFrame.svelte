<script lang="ts" generics="Part">
  import type { Snippet } from 'svelte';
  import type { Choices, FollowedRun, Scene } from '$lib/program-trace/follow/run.ts';
  import type { TraceState } from '$lib/program-trace/reader.ts';
  import FollowLegend from './FollowLegend.svelte';

  interface Props {
    run: FollowedRun<Part>;
    now: TraceState;
    /** It is also told the most height that it may take. */
    children: Snippet<[Scene<Part>, number]>;
    /** Goes before the chips, in the legend's row. */
    legend?: Snippet<[Scene<Part>]>;
  }

  let { run, now, children, legend }: Props = $props();
  // On a phone the code and the controls must share the screen.
  let width = $state(0);
  const tallest = $derived(width < 352 ? 222 : 290);
  let choices: Choices = $state.raw({});
  const scene = $derived(run.sceneAt(now, choices));
</script>

<div class="follow" bind:clientWidth={width}>
  {@render children(scene, tallest)}
  <p class="visually-hidden" data-description>{run.describe(scene)}</p>
  <FollowLegend
    readings={scene.readings}
    onchoose={(id, label) => (choices = { ...choices, [id]: label })}
  >
    {@render legend?.(scene)}
  </FollowLegend>
</div>

<style>
  .follow {
    position: relative;
    min-width: 0;
    container: follow / inline-size;
  }
</style>
