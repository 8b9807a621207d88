<script lang="ts">
  let { necklaces }: { necklaces: readonly string[] } = $props();
  const COLOURS: Record<string, string> = {
    R: 'var(--kind-2)',
    G: 'var(--kind-3)',
    B: 'var(--kind-1)',
    Y: 'var(--kind-5)',
  };
  const RADIUS = 31;
</script>

<div
  class="necklaces"
  translate="no"
  role="img"
  aria-label="Necklaces: {necklaces.join(', ') || 'none'}."
>
  {#each necklaces as beads, index (index)}
    <svg viewBox="-47 -47 94 116" aria-hidden="true">
      <circle class="string" r={RADIUS} />
      {#each beads as bead, at (at)}
        {const angle = $derived((2 * Math.PI * at) / beads.length)}
        <g
          transform="translate({(RADIUS * Math.sin(angle)).toFixed(1)} {(
            -RADIUS * Math.cos(angle)
          ).toFixed(1)})"
        >
          <circle r="12.5" fill={COLOURS[bead]} />
          <circle r="7.5" fill="var(--card)" />
          <path d="M-10-2a10.2 10.2 0 0 1 6-7.4" />
          <text y="4.3">{bead}</text>
        </g>
      {/each}
      <text class="written" y="63">{beads}</text>
    </svg>
  {/each}
</div>

<style>
  .necklaces {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.3rem min(1.5rem, 2%);
    forced-color-adjust: none;
  }
  svg {
    width: clamp(94px, 22%, 130px);
  }
  .string {
    fill: none;
    stroke: var(--line-strong);
    stroke-width: 2;
  }
  path {
    fill: none;
    stroke: #fff9;
    stroke-width: 1.5;
    stroke-linecap: round;
  }
  text {
    fill: var(--ink);
    font: 700 12px var(--font-ui);
    text-anchor: middle;
  }
  .written {
    font: 13px var(--font-code);
  }
</style>
