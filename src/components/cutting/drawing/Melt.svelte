<script lang="ts">
  import { ribbonColour } from './ribbon-shape.ts';
  import Silk from './Silk.svelte';

  interface Props {
    left: number;
    right: number;
    height: number;
    index: number;
    /** Where the cut went through. */
    x: number;
    /** The distance down to the ruler, where the drips gather. */
    fall: number;
  }

  let { left, right, height, index, x, fall }: Props = $props();
  const aside = $derived(((index * 5) % 7) * 3 - 9);
</script>

<g class="half" style:transform-origin="{left}px 0" style:--droop="24deg">
  <Silk {left} right={x} {height} {index} />
</g>
<g class="half" style:transform-origin="{right}px 0" style:--droop="-24deg">
  <Silk left={x} {right} {height} {index} />
</g>
<g fill={ribbonColour(index)} transform="translate({x + aside} 0)" style:--fall="{fall}px">
  {#each [-5, 4, 0] as dx, drip (dx)}
    <path class="drip" d="M{dx} -4q7 11 0 11t0-11" style:animation-delay="{drip * 170}ms" />
  {/each}
  <path
    class="puddle"
    d="M-13 {fall}q5-1 7-4 6-5 12 0 2 3 7 4z"
    style:transform-origin="0 {fall}px"
  />
</g>

<style>
  .half {
    opacity: 0;
    animation: shrivel 900ms ease-in;
  }
  .drip {
    opacity: 0;
    animation: drip 650ms cubic-bezier(0.5, 0, 0.9, 0.6);
  }
  .puddle {
    animation: gather 600ms 550ms ease-out backwards;
  }
  @media print {
    .half,
    .drip {
      display: none;
    }
  }
  @keyframes shrivel {
    0%,
    70% {
      opacity: 1;
    }
    to {
      transform: translateY(10px) skewY(var(--droop)) scale(0.05, 0.7);
    }
  }
  @keyframes drip {
    0%,
    95% {
      opacity: 1;
    }
    to {
      transform: translateY(calc(var(--fall) - 6px));
    }
  }
  @keyframes gather {
    from {
      transform: scale(0);
    }
  }
</style>
