<script lang="ts">
  import Stage from '$components/drawing/Stage.svelte';
  import { COURSE_NAMES, type CourseName, type Needs } from '$lib/layering/elsewhere/courses.ts';
  import { list } from '$lib/words.ts';

  interface Props {
    names: readonly CourseName[];
    needs: Needs;
    /** Each course's earliest term, once it is known. */
    terms?: readonly number[];
    marked?: readonly number[];
  }

  let { names, needs, terms, marked = [] }: Props = $props();
  const head = $props.id();
  const ROW = 39;
  const TOP = 22;
  const EMBLEMS: Record<CourseName, string> = {
    Herbs: 'M-6 6C-8-3-1-7 7-7 7 1 3 8-6 6L2-2',
    Runes: 'M-4 8V-8L4-4-4 0 5 8',
    Stars: 'M0-8 2-2 8-2 3 2 5 8 0 4-5 8-3 2-8-2-2-2z',
    Maps: 'M-8-5-3-7 3-5 8-7V5L3 7-3 5-8 7zM-3-7V5M3-5V7',
    Potions: 'M-4-8H4M-2-8v6L-7 7H7L2-2v-6M-4 3H4',
    Flying: 'M8-8-1 1M-3-1l4 4-3 5-6-6zM-2 2l-3 3',
    Songs: 'M0 5V-8c1 3 6 3 5 7M0 5a3 3 0 1 1 0-.1',
    Clocks: 'M-5-8H5C5-1-5 1-5 8H5C5 1-5-1-5-8',
    Fire: 'M0-8C1-3 6-2 6 3A6 5.5 0 0 1-6 3C-6 0-4-1-3-3l2 3C0-2-1-5 0-8',
  };

  const needsOf = (course: number): string =>
    needs[course].length > 0
      ? `needs ${list(needs[course].map((each) => names[each]))}`
      : 'needs nothing';
  const label = $derived(
    names
      .map(
        (name, course) =>
          `${name} ${needsOf(course)}${terms ? `, and can start in term ${terms[course]}` : ''}.`,
      )
      .join(' '),
  );
  const middle = (course: number): number => TOP + (course + 0.5) * ROW;
  const colour = (course: number): string =>
    `var(--kind-${(COURSE_NAMES.indexOf(names[course]) % 8) + 1})`;
</script>

<Stage {label} height={TOP + ROW * names.length + 10}>
  {#snippet children({ width })}
    {const spine = $derived(Math.min(250, width - 82))}
    {const reach = $derived(Math.min(150, width - spine))}
    {const left = $derived((width - spine - reach) / 2)}
    {const right = $derived(left + spine)}
    <marker
      id={head}
      viewBox="0 0 6 6"
      refX="5"
      refY="3"
      markerWidth="4.5"
      markerHeight="4.5"
      orient="auto"
    >
      <path d="M0 0l6 3-6 3z" fill="var(--ink)" />
    </marker>
    {#if terms}<text class="needs" x={right} y="14" text-anchor="end">Earliest term</text>{/if}
    {#each names as name, course (name)}
      {const start = $derived(left + ((course * 7) % 4) * 3)}
      <g transform="translate({start} {middle(course)})" style:--cover={colour(course)}>
        <rect
          class={['book', { marked: marked.includes(course) }]}
          y={1 - ROW / 2}
          width={right - start}
          height={ROW - 2}
          rx="5"
        />
        <rect class="band" y={1 - ROW / 2} width="30" height={ROW - 2} rx="5" />
        <path class="emblem" d={EMBLEMS[name]} transform="translate(15 0)" />
        <text class="name" x="37" y="-2">{name}</text>
        <text class="needs" x="37" y="12">{needsOf(course)}</text>
        {#if terms}<text class="name" x={right - start - 7} y="-2" text-anchor="end">
            {terms[course]}
          </text>{/if}
      </g>
    {/each}
    {#each needs as needed, course (course)}
      {#each needed as each, at (each)}
        {const bulge = $derived(right + ((course - each) / 4) * reach * 1.15 + 6)}
        {const [from, to] = $derived([middle(each) + 9, middle(course) - 3 - at * 9])}
        <path
          class="arrow"
          d="M{right + 1} {from}C{bulge} {from} {bulge} {to} {right + 3} {to}"
          stroke={colour(each)}
          marker-end="url(#{head})"
        />
      {/each}
    {/each}
    <rect
      class="shelf"
      x={left - 2}
      y={TOP + ROW * names.length}
      width={spine + 10}
      height="7"
      rx="3"
    />
  {/snippet}
</Stage>

<style>
  .book {
    fill: var(--well);
    stroke: var(--cover);
    stroke-width: 1.5;
  }
  .marked {
    fill: var(--current-wash);
    stroke: var(--current);
    stroke-width: 3;
  }
  .band {
    fill: var(--cover);
  }
  .emblem,
  .arrow {
    fill: none;
    stroke-width: 1.7;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .emblem {
    stroke: var(--card);
  }
  .name {
    font: 620 14px var(--font-display);
  }
  .needs {
    fill: var(--ink-soft);
    font-size: 12px;
  }
  .shelf {
    fill: var(--kind-8);
  }
</style>
