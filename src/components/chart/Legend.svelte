<script lang="ts">
  import { cumsum } from 'd3-array';
  import { DASHES, getFrame, labelWidth, type Series } from './frame.ts';

  interface Entry extends Series {
    /** A line unless told otherwise. */
    shape?: 'line' | 'dot' | 'dotted-line' | 'bar';
    stroke?: string;
    opacity?: number;
    /** The word by which a cue lights it. */
    mark?: string;
  }

  interface Props {
    entries: readonly Entry[];
    /** A column in the plot's top left corner, or a row above the plot. */
    position?: 'inside' | 'above-left' | 'above-right';
  }

  let { entries, position = 'inside' }: Props = $props();

  const [ROW, GAP] = [18, 10];
  const { left, right, top } = $derived.by(getFrame());
  const indent = ({ shape }: Entry): number => (shape === 'bar' || shape === 'dot' ? 18 : 28);
  const starts = $derived(
    cumsum([0, ...entries.map((entry) => indent(entry) + labelWidth(entry.name) * 0.85 + GAP)]),
  );

  function corner(index: number): [number, number] {
    if (position === 'inside') return [left + 6, top + 6 + index * ROW];
    const first = position === 'above-left' ? left : right + GAP - starts[entries.length];
    return [first + starts[index], top - 20];
  }
</script>

{#each entries as entry, index (entry.name)}
  {const { name, colour, dashed, shape = 'line', stroke, opacity, mark } = $derived(entry)}
  <g transform="translate({corner(index).join(' ')})" data-mark={mark}>
    {#if shape === 'bar'}
      <rect y="-6" width="13" height="12" rx="2" fill={colour} {stroke} {opacity} />
    {:else if shape === 'dot'}
      <circle cx="7" r="4" fill={colour} {stroke} />
    {:else}
      <path d="M0 0h22" stroke={colour} stroke-width="2.5" stroke-dasharray={dashed ? DASHES : 0} />
      {#if shape === 'dotted-line'}<circle cx="11" r="3" fill={colour} />{/if}
    {/if}
    <text class="halo" x={indent(entry)} y="4" font-size="12" font-weight="600">{name}</text>
  </g>
{/each}
