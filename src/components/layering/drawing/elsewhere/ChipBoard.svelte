<script lang="ts">
  import Stage from '$components/drawing/Stage.svelte';
  import { showInstruction, type Instruction } from '$lib/layering/elsewhere/instructions.ts';

  interface Props {
    lines: readonly Instruction[];
    /** The beats of the lines that have one so far. */
    beats: readonly number[];
    slots: number;
  }

  let { lines, beats, slots }: Props = $props();
  const ROW = 34;
  const TAPE = 126;
  const HEIGHT = 262;
  const slotY = (beat: number): number => 62 + (beat - 0.5) * 37;
  const label = $derived(
    lines
      .map(
        (line, at) =>
          `Line ${at + 1}: ${showInstruction(line)}${beats[at] ? `, in beat ${beats[at]}` : ''}.`,
      )
      .join(' '),
  );
  const busiest = $derived(
    Math.max(...beats.map((beat) => beats.filter((other) => other === beat).length)),
  );
</script>

<Stage {label} height={HEIGHT}>
  {#snippet children({ width })}
    {const body = $derived(Math.min(230, width - TAPE - 24))}
    {const left = $derived(Math.max(0, (width - TAPE - body - 50) / 2))}
    {const chip = $derived(width - left - body - 7)}
    {const pitch = $derived(Math.min(27, (body - 81) / Math.max(1, busiest - 1)))}
    <path
      class="tape"
      d="M{left} 8{'l7-5 7 5'.repeat(TAPE / 14)}V{HEIGHT - 8}{'l-7 5-7-5'.repeat(TAPE / 14)}z"
    />
    {#each { length: slots }, at (at)}
      <rect class="leg" x={chip - 7} y={slotY(at + 1) - 5} width={body + 14} height="10" rx="2" />
    {/each}
    <rect class="body" x={chip} y="6" width={body} height={HEIGHT - 12} rx="12" />
    <g class="face" transform="translate({chip + body / 2} 30)">
      <path d="M-18-5v5M18-5v5M-9 {beats.length < lines.length ? '9q9 6 18 0' : '6q9 18 18 0z'}" />
    </g>
    {#each { length: slots }, at (at)}
      <rect class="slot" x={chip + 6} y={slotY(at + 1) - 16} width={body - 12} height="32" rx="7" />
      <text class="beat" x={chip + 11} y={slotY(at + 1) + 4}>Beat {at + 1}</text>
    {/each}
    {#each lines as line, at (at)}
      {const y = $derived(12 + (at + 0.5) * ROW)}
      {const beat = $derived(beats[at])}
      {const place = $derived(beats.slice(0, at).filter((other) => other === beat).length)}
      {#if at === beats.length}
        <rect class="current" x={left + 2} y={y - 15} width={TAPE - 4} height="30" rx="6" />
      {/if}
      <text class="number" x={left + 17} y={y + 4.5}>{at + 1}</text>
      <text class="code" x={left + 35} y={y + 4.5}>{showInstruction(line)}</text>
      <g
        class={['glide', { placed: beat }]}
        style:transform="translate({beat ? chip + 63 + place * pitch : left + 17}px, {beat
          ? slotY(beat)
          : y}px)"
      >
        <circle r="11" />
        <text class="number" y="4.5">{at + 1}</text>
      </g>
    {/each}
  {/snippet}
</Stage>

<style>
  .tape {
    fill: var(--well);
    stroke: var(--line-strong);
    stroke-linejoin: round;
  }
  .leg {
    fill: var(--kind-5);
  }
  .body {
    fill: var(--kind-3);
  }
  .face {
    fill: none;
    stroke: var(--card);
    stroke-width: 4;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .slot {
    fill: var(--card);
  }
  .current {
    fill: var(--current-wash);
    stroke: var(--current);
    stroke-width: 2;
  }
  circle {
    fill: var(--card);
    stroke: var(--line-strong);
  }
  .placed circle {
    fill: var(--done-wash);
    stroke: var(--done);
  }
  .beat {
    font-size: 12px;
  }
  .number {
    font-weight: 700;
    text-anchor: middle;
  }
  .code {
    font: 15px var(--font-code);
  }
</style>
