<script lang="ts">
  import Stage from '$components/drawing/Stage.svelte';
  import type { Jugs, Litres } from '$lib/dungeons/elsewhere/jugs.ts';

  let { jugs, states }: { jugs: Jugs; states: readonly Litres[] } = $props();
  const [TALLEST, SHELF, HALF] = [120, 146, 34];
  const { sizes, wanted } = $derived(jugs);
  const now = $derived(states[states.length - 1]);
  const litre = $derived(TALLEST / sizes[1]);
</script>

<Stage
  label="A small jug with {now[0]} of {sizes[0]} litres, and a big jug with {now[1]} of {sizes[1]}."
  height={SHELF + 30}
>
  {#snippet children({ width })}
    <rect x="8" y={SHELF + 2} width={width - 16} height="7" rx="3" fill="var(--kind-8)" />
    {#each sizes as size, jug (jug)}
      {const top = $derived(-size * litre - 6)}
      {const grip = $derived(Math.min(52, size * litre - 8))}
      <g transform="translate({width * (0.27 + jug * 0.46)} {SHELF})">
        <!-- The spouts face each other. -->
        <g transform="scale({jug === 0 ? 1 : -1} 1)">
          <path class="glass handle" d="M{-HALF} {top + 7}c-28-4-28 {grip} 0 {grip}" />
          <rect
            class="water"
            x={-HALF}
            y={-litre}
            width={2 * HALF}
            height={litre}
            style:transform="scaleY({now[jug]})"
          />
          <path
            class="glass"
            d="M{-HALF - 3} {top - 4}l3 4V-5q0 5 5 5H{HALF - 5}q5 0 5-5V{top + 6}l11-10"
          />
          <path class="shine" d="M{9 - HALF} {top + 10}v{grip * 0.5}" />
        </g>
        <text class={['amount', { wanted: now[jug] === wanted }]} y="-7">
          {now[jug] === wanted ? `${wanted} ✓` : now[jug]}
        </text>
        <text y="25">{`${jug === 0 ? 'Small' : 'Big'}: holds ${size}`}</text>
      </g>
    {/each}
    <g transform="translate({width * 0.14 + 14} 4) rotate(-4)">
      <rect class="note" x="-40" y="3" width="80" height="22" rx="2" />
      <text y="19">{`Wanted: ${wanted}`}</text>
    </g>
  {/snippet}
</Stage>
{#if states.length > 1}
  <p class="so-far">{states.map(([small, big]) => `(${small},\u00a0${big})`).join(' → ')}</p>
{:else}<p class="so-far"></p>{/if}

<style>
  text {
    fill: var(--ink);
    font-size: 13px;
    font-weight: 600;
    text-anchor: middle;
  }
  .amount {
    font-size: 20px;
  }
  .wanted {
    font-weight: 800;
  }
  .water {
    fill: light-dark(#a9d8f2, #25597d);
    transition: transform var(--move);
  }
  .glass,
  .shine {
    fill: none;
    stroke: var(--ink-soft);
    stroke-width: 3;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .handle {
    stroke-width: 5;
  }
  .shine {
    stroke: light-dark(#fff, #ffffff50);
  }
  .note {
    fill: var(--current-wash);
    stroke: var(--current);
  }
  .so-far {
    min-height: 2.8em;
    margin: 0;
    color: var(--ink-soft);
    font-size: 0.88rem;
    line-height: 1.4;
    text-align: center;
  }
</style>
