<script lang="ts" generics="S extends Step">
  import { untrack, type Snippet } from 'svelte';
  import type { Step } from '$lib/trace.ts';
  import Player from '../../player/Player.svelte';
  import { pressOf } from './clicker.ts';

  interface Props {
    steps: readonly S[];
    /** Where a clicker stops. The slide opens at the first of them, or the last if `atEnd`. */
    isStop: (step: S) => boolean;
    atEnd: boolean;
    narrate: (step: S) => string;
    drawing: Snippet<[S]>;
  }

  let { steps, isStop, atEnd, narrate, drawing }: Props = $props();
  const stops = $derived(steps.flatMap((step, at) => (isStop(step) ? at : [])));
  let index = $state(untrack(() => stops.at(atEnd ? -1 : 0) ?? 0));

  /** A press that leads off either end is left for the slides, which then turn. */
  function step(event: KeyboardEvent): void {
    const press = pressOf(event);
    if (!press) return;
    const stop = press.by > 0 ? stops.find((at) => at > index) : stops.findLast((at) => at < index);
    const to = press.isFine ? index + press.by : stop;
    if (to === undefined || !steps[to]) return;
    index = to;
    event.preventDefault();
  }
</script>

<svelte:window onkeydowncapture={step} />

<figure>
  <Player {steps} bind:index {narrate} {drawing} isKeyMoment={isStop} label="The mistake" />
</figure>

<style>
  figure {
    display: grid;
    flex: 1;
    margin: 0;
  }
  figure > :global(.player) {
    grid-template-rows: 1fr auto auto;
    outline: none;
  }
  figure :global(.narration) {
    font-size: var(--sentence-size);
    line-height: 1.25;
  }
</style>
