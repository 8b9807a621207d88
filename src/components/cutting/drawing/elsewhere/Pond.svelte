<script lang="ts">
  import { pickable } from '$components/drawing/pickable.ts';
  import Stage from '$components/drawing/Stage.svelte';
  import { frogAt, leafName, type Pond } from '$lib/cutting/exercises/frog-jumps.ts';

  interface Props {
    pond: Pond;
    landings: readonly number[];
    refused?: number;
    onpick?: (leaf: number) => void;
  }

  let { pond, landings, refused, onpick }: Props = $props();

  const [ROW, PER_ROW, WIDEST] = [78, 5, 480];
  const HEIGHT = 4 * ROW + 14;
  const LEAF = 'M11 -4L22 -8A24 19 0 1 0 24 0z';
  const leaf = $derived(frogAt(landings));
  const isHome = $derived(leaf + pond[leaf] >= pond.length);
  const label = $derived(
    `Leaves in order, each with its longest jump: ${pond.map((jump, at) => `leaf ${leafName(at)}, ${jump}`).join('; ')}. Then the bank.`,
  );

  /** The way winds: right along one row, and left along the next. */
  function placeOf(at: number, span: number): [number, number] {
    const row = Math.floor(at / PER_ROW);
    const column = row % 2 ? PER_ROW - 1 - (at % PER_ROW) : at % PER_ROW;
    return [8 + ((column + 0.5) * (span - 16)) / PER_ROW, 54 + row * ROW];
  }
</script>

<Stage {label} height={HEIGHT} interactive={onpick !== undefined}>
  {#snippet children({ width })}
    {const span = $derived(Math.min(width, WIDEST))}
    {const places = $derived([...pond, 0].map((_, at) => placeOf(at, span)))}
    {const [bankX, bankY] = $derived(places[pond.length])}
    {const [frogX, frogY] = $derived(places[isHome ? pond.length : leaf])}
    <g transform="translate({(width - span) / 2})">
      <g aria-hidden="true">
        <rect class="water" width={span} height={HEIGHT} rx="26" />
        <path class="way" d="M{places.join('L')}" />
        {#each places.slice(1) as [x, y], at (at)}
          {const [fromX, fromY] = $derived(places[at])}
          {const turn = $derived(y > fromY ? 90 : x > fromX ? 0 : 180)}
          <path
            class="arrow"
            d="M-2 -4l4 4l-4 4"
            transform="translate({(x + fromX) / 2} {(y + fromY) / 2}) rotate({turn})"
          />
        {/each}
        <path
          class="bank"
          d="M{bankX + 34} {HEIGHT}Q{bankX + 22} {bankY + 18} {bankX + 24} {bankY}Q{bankX +
            24} {bankY - 34} 0 {bankY - 36}V{HEIGHT - 26}q0 26 26 26z"
        />
        <g transform="translate(14 {bankY + 2})" stroke-linecap="round">
          <path d="M0 0v-26M-7 2l-3 -20M4 0l4 -15" stroke="var(--kind-3)" stroke-width="2" />
          <path d="M0 -20v-9M-9.5 -15l-1 -7" stroke="var(--kind-8)" stroke-width="5" />
        </g>
        <text x={bankX - 4} y={bankY + 26} font-size="13" font-weight="700">
          {`Bank ${leafName(pond.length)}`}
        </text>
      </g>
      {#each pond as jump, at (at)}
        <g
          class={['leaf', { used: at === 0 || landings.includes(at), refused: at === refused }]}
          transform="translate({places[at].join(' ')})"
          {...pickable(
            `Leaf ${leafName(at)}, +${jump} at most`,
            onpick && at > leaf ? () => onpick(at) : undefined,
          )}
        >
          <rect x="-26" y="-34" width="52" height="56" fill="transparent" />
          <path d={LEAF} />
          <text x="-19" y="-20" font-size="13" font-weight="600">
            {`${at === refused ? '×' : ''}${leafName(at)} `}
          </text>
          <text x="-4" y="6" font-size="17" font-weight="800">{`+${jump}`}</text>
        </g>
      {/each}
      <g
        class="frog glide"
        aria-hidden="true"
        style:transform="translate({frogX + 4}px, {frogY - (isHome ? 6 : 23)}px)"
      >
        <path d="M-8 9q-11 -14 -9 0l-2 2h10M8 9q11 -14 9 0l2 2h-10" />
        <ellipse rx="13" ry="11" />
        {#each [-7, 7] as cx (cx)}
          <circle {cx} cy="-10" r="5" fill="#fff" />
          <circle {cx} cy="-10" r="1.5" fill="#1d3313" />
        {/each}
        <path d="M-7 -1q7 6 14 0" fill="none" />
      </g>
    </g>
  {/snippet}
</Stage>

<style>
  text {
    text-anchor: middle;
  }
  .water {
    fill: light-dark(#e2f1f6, #182b38);
  }
  .way,
  .arrow {
    fill: none;
    stroke: var(--line-strong);
    stroke-width: 2;
    stroke-linecap: round;
  }
  .way {
    stroke-dasharray: 0 6;
    opacity: 0.6;
  }
  .bank {
    fill: light-dark(#ecdcae, #51452a);
  }
  .leaf path {
    fill: light-dark(#bfe3b0, #28523a);
    stroke: var(--kind-3);
    stroke-width: 1.5;
    stroke-linejoin: round;
  }
  .used path {
    stroke: var(--ink);
    stroke-width: 3;
  }
  .refused path {
    fill: var(--rejected-wash);
    stroke: var(--rejected);
  }
  .frog {
    fill: #7cc243;
    stroke: #1d3313;
    stroke-width: 1.4;
    stroke-linejoin: round;
    pointer-events: none;
  }
</style>
