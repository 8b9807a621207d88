<script lang="ts">
  import Stage from '$components/drawing/Stage.svelte';
  import type { Call, CallStep } from '$lib/cutting/algorithms/prize-calls.ts';
  import { textWidth } from '../layout.ts';

  let { step }: { step: CallStep } = $props();

  const [LEFT, RIGHT] = [46, 20];
  const { label, sorted, calls, made, current } = $derived(step);
  const columns = $derived(calls[calls.length - 1].column + 1);
  const shown = $derived(calls.slice(0, made));
  /** The calls that have begun and have not answered yet. */
  const waiting = $derived.by(() => {
    const chain = label === 'call' ? [current] : [];
    for (let at = calls[current].caller; at !== undefined; at = calls[at].caller) chain.push(at);
    return chain;
  });
  const times = $derived(
    [...Array(sorted.length + 1).keys()].map(
      (row) => shown.filter(({ size }) => size === row).length,
    ),
  );
</script>

<Stage
  label="The call tree. {times.map((count, size) => `Calls of best(${size}): ${count}.`).join(' ')}"
  height={220}
  compactHeight={182}
>
  {#snippet children({ width, height })}
    {const across = $derived(Math.min(44, (width - LEFT - RIGHT) / columns))}
    {const down = $derived(Math.min(44, height / (sorted.length + 1)))}
    {const [wide, tall] = $derived([Math.min(28, across * 0.94), Math.min(20, down * 0.7)])}
    {const x = ({ column }: Call) => LEFT + (column + 0.5) * across}
    {const y = (size: number) => (sorted.length - size + 0.5) * down}
    {#each times as count, size (size)}
      <g data-mark={size > 0 && count > 1 ? 'repeat' : undefined} font-size="12">
        <text y={y(size) + 4} font-weight={size === calls[current].size ? 800 : 400}>
          best({size})
        </text>
        <text x={width} y={y(size) + 4} text-anchor="end" fill="var(--ink-soft)">
          {count > 0 ? `×${count}` : ''}
        </text>
      </g>
    {/each}
    {#each calls as call, at (at)}
      {#if call.caller !== undefined}
        {const caller = $derived(calls[call.caller])}
        <path
          class={{ later: at >= made, open: at === current || waiting.includes(at) }}
          d="M{x(caller)} {y(caller.size)}H{x(call)}V{y(call.size)}"
        />
      {/if}
    {/each}
    {#each calls as call, at (at)}
      {const isWaiting = $derived(waiting.includes(at))}
      <g
        class={{
          later: at >= made,
          open: isWaiting,
          current: at === current,
          repeat: call.isRepeat && at < made,
        }}
        transform="translate({x(call)} {y(call.size)})"
      >
        <rect
          x={-wide / 2}
          y={-tall / 2}
          width={wide}
          height={tall}
          rx={call.isRepeat && at < made ? 0 : 6}
        />
        {#if at < made && tall >= 12 && textWidth(call.answer) <= wide + 1}
          <text y="4" font-size="12" text-anchor="middle">{isWaiting ? '?' : call.answer}</text>
        {/if}
      </g>
    {/each}
  {/snippet}
</Stage>

<style>
  path {
    fill: none;
    stroke: var(--line-strong);
    stroke-width: 1.5;
  }
  path.open {
    stroke: var(--current);
    stroke-width: 3;
  }
  rect {
    fill: var(--done-wash);
    stroke: var(--done);
  }
  .open rect {
    fill: var(--current-wash);
    stroke: var(--current);
  }
  .repeat rect {
    fill: var(--rejected-wash);
    stroke: var(--rejected);
    stroke-width: 2;
  }
  .current rect {
    fill: var(--current);
  }
  .current text {
    fill: var(--card);
    font-weight: 700;
  }
  path.later,
  .later rect {
    stroke: var(--line);
  }
  .later rect {
    fill: var(--card);
  }
</style>
