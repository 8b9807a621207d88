<script lang="ts">
  import { formatNumber } from '$lib/words.ts';
  import Button from '../controls/Button.svelte';

  interface Props {
    index: number;
    last: number;
    moments: readonly number[];
    playing: boolean;
    speed: number;
    onseek: (index: number) => void;
    ontoggle: () => void;
    onover?: () => void;
  }

  let {
    index,
    last,
    moments,
    playing,
    speed = $bindable(),
    onseek,
    ontoggle,
    onover,
  }: Props = $props();

  const speeds = $derived([0.5, 1, 2, 4, ...(last > 100 ? [16, 64] : [])]);
  const marks = $derived(moments.map((moment) => `M${(moment / last) * 1000} 0v1`).join(''));
  const previousMoment = $derived(moments.findLast((moment) => moment < index) ?? 0);
  const nextMoment = $derived(moments.find((moment) => moment > index) ?? last);
</script>

<div class="transport">
  <div class="transport-buttons">
    <Button label="Restart" icon="restart" iconOnly look="quiet" onclick={() => onseek(0)} />
    <Button
      label="Step back"
      icon="back"
      iconOnly
      disabled={index === 0}
      onclick={() => onseek(index - 1)}
    />
    <Button
      label={playing ? 'Pause' : 'Play'}
      icon={playing ? 'pause' : 'play'}
      iconOnly
      look="primary"
      onclick={ontoggle}
    />
    <Button
      label="Step forward"
      icon="forward"
      iconOnly
      disabled={index === last}
      onclick={() => onseek(index + 1)}
    />
    {#if onover}
      <Button
        label="Step over"
        icon="over"
        iconOnly="narrow"
        disabled={index === last}
        onclick={onover}
      />
    {/if}
    <select aria-label="Speed" bind:value={speed}>
      {#each speeds as option (option)}<option value={option}>{option}×</option>{/each}
    </select>
  </div>
  <div class="transport-track">
    {#if moments.length > 0}
      <Button
        label="Previous key moment"
        icon="previousMoment"
        iconOnly
        look="quiet"
        disabled={index === 0}
        onclick={() => onseek(previousMoment)}
      />
    {/if}
    <div class="slider">
      <svg viewBox="0 0 1000 1" preserveAspectRatio="none" aria-hidden="true">
        <path d={marks} />
      </svg>
      <input
        type="range"
        aria-label="Step"
        data-step-slider
        aria-valuetext="{index + 1} of {last + 1}"
        min="0"
        max={last}
        value={index}
        oninput={(event) => onseek(event.currentTarget.valueAsNumber)}
      />
    </div>
    {#if moments.length > 0}
      <Button
        label="Next key moment"
        icon="nextMoment"
        iconOnly
        look="quiet"
        disabled={index === last}
        onclick={() => onseek(nextMoment)}
      />
    {/if}
    <span class="position" style:min-width="{formatNumber(last + 1).length * 2 + 1}ch">
      {formatNumber(index + 1)}/{formatNumber(last + 1)}
    </span>
  </div>
</div>
