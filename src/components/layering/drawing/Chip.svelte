<script lang="ts" module>
  export type ChipState = 'current' | 'clear' | 'blocks';
</script>

<script lang="ts">
  import StackPicture from './StackPicture.svelte';

  interface Props {
    pattern: number;
    size: number;
    /** Its middle. */
    x: number;
    y: number;
    state?: ChipState;
  }

  let { pattern, size, x, y, state }: Props = $props();
  const half = $derived(size / 2);
  const corner = $derived(half - 4);
</script>

<g class={['glide', state]} style:transform="translate({x}px, {y}px)" data-mark="pattern-{pattern}">
  {#if state}
    <rect class="ring" x={-half - 2} y={-half - 2} width={size + 4} height={size + 4} rx="6" />
  {/if}
  <StackPicture sequence={[pattern]} {size} x={-half} y={-half} />
  <circle class="badge" cx={corner} cy={corner} r="8" />
  <text x={corner} y={corner + 4.2}>{pattern}</text>
  {#if state === 'clear' || state === 'blocks'}
    <g transform="translate({-corner} {-corner})">
      <circle class="sign" r="7" />
      <path d={state === 'clear' ? 'M-3 0l2 2.5 4-5' : 'M-2.5-2.5l5 5m0-5l-5 5'} />
    </g>
  {/if}
</g>

<style>
  .current {
    --state: var(--current);
  }
  .clear {
    --state: var(--done);
  }
  .blocks {
    --state: var(--rejected);
  }
  .ring {
    fill: var(--card);
    stroke: var(--state);
    stroke-width: 2.5;
  }
  .badge {
    fill: var(--card);
    stroke: var(--line-strong);
  }
  text {
    fill: var(--ink);
    font: 700 12px var(--font-ui);
    text-anchor: middle;
  }
  .sign {
    fill: var(--state);
  }
  path {
    fill: none;
    stroke: var(--card);
    stroke-width: 1.8;
    stroke-linecap: round;
  }
</style>
