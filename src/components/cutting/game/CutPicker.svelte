<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Button from '$components/controls/Button.svelte';
  import { draggable, pointerAt } from '$components/drawing/draggable.ts';
  import { names } from '$lib/cutting/narrate/phrases.ts';
  import { hits, uncut } from '$lib/cutting/segment.ts';
  import Board from '../drawing/Board.svelte';
  import { clamp, rangeOf, type Layout } from '../drawing/layout.ts';
  import type { CutMark } from '../drawing/marks.ts';
  import { FLAME } from '../drawing/ribbon-shape.ts';

  interface Props extends ComponentProps<typeof Board> {
    /** Undefined when no cut can be made. */
    oncut: ((at: number) => void) | undefined;
    /** The button's first words. */
    verb?: string;
    /** How many cuts there are to spend, shown as a row of flames. */
    allowed?: number;
    /** Where the wire stands until it is moved. */
    startAt?: number;
  }

  let { oncut, verb = 'Cut at', allowed, startAt, cuts = [], ...board }: Props = $props();

  const MOST_FLAMES = 6;
  const range = $derived(board.range ?? rangeOf(board.segments));
  let wanted = $derived(startAt ?? -Infinity);
  let pointerType = '';
  const aim = $derived(clamp(wanted, range.start, range.end));
  const made = $derived(cuts.filter(({ look }) => look === 'made' || look === 'fatal'));
  const left = $derived(
    uncut(
      board.segments,
      made.map(({ at }) => at),
    ),
  );
  const inReach = $derived(left.filter((segment) => hits(aim, segment)));
  const canCut = $derived(oncut !== undefined && (inReach.length > 0 || !board.melts));
  const wire: CutMark[] = $derived(
    oncut && made.every(({ at }) => at !== aim) ? [{ id: 'wire', at: aim, look: 'trial' }] : [],
  );

  function cut(): void {
    if (canCut) oncut?.(aim);
  }

  function onkeydown(event: KeyboardEvent): void {
    const steps = {
      ArrowLeft: -1,
      ArrowDown: -1,
      ArrowRight: 1,
      ArrowUp: 1,
      Home: -Infinity,
      End: Infinity,
    };
    const step = steps[event.key as keyof typeof steps];
    if (step) wanted = aim + step;
    else if (event.key === 'Enter' || event.key === ' ') cut();
    else return;
    event.preventDefault();
  }
</script>

{#snippet controls({ x, positionAt, width, floor }: Layout)}
  {const follow = (event: MouseEvent) => (wanted = positionAt(pointerAt(event).x))}
  <!-- A mouse aims by moving and cuts with a click. A finger only aims, since it cannot preview. -->
  <g
    class={['wire', { spent: !oncut }]}
    role="slider"
    tabindex="0"
    aria-label="Hot wire"
    aria-disabled={!oncut}
    aria-valuemin={range.start}
    aria-valuemax={range.end}
    aria-valuenow={aim}
    aria-valuetext={`${aim}, hits ${names(inReach) || 'nothing'}`}
    {onkeydown}
    onpointerdowncapture={(event) => (pointerType = event.pointerType)}
    onpointermove={(event) => event.pointerType === 'mouse' && follow(event)}
    onclick={(event) => {
      follow(event);
      if (pointerType === 'mouse') cut();
      pointerType = '';
    }}
  >
    <rect {width} height={floor + 44} fill="transparent" />
    <g class="torch" style:transform="translate({x(aim)}px, 40px)">
      <g {...draggable({ move: (at) => (wanted = positionAt(at.x)) })}>
        <rect x="-22" y="-42" width="44" height="46" fill="transparent" />
        <path class="flame" d={FLAME} />
        <path d={FLAME} transform="translate(0 -2) scale(0.72)" fill="#ffe08a" />
        <text y="-8" fill="#3a1c00" font-weight="800" text-anchor="middle">{aim}</text>
      </g>
    </g>
  </g>
{/snippet}

<div class="picker">
  <Board {...board} cuts={[...cuts, ...wire]} headroom={42} {controls} />
  <div class="aiming">
    {#if allowed !== undefined}
      {const unspent = $derived(allowed - made.length)}
      <span class="flames" role="img" aria-label="{unspent} of {allowed} cuts left">
        {#each { length: allowed > MOST_FLAMES ? 1 : allowed }, index}
          <svg viewBox="-19 -41 38 43">
            <path class={index < unspent ? 'flame' : 'ash'} d={FLAME} />
          </svg>
        {/each}
        {#if allowed > MOST_FLAMES}× {unspent}{/if}
      </span>
    {/if}
    <Button
      label="Aim left"
      icon="back"
      iconOnly
      disabled={!oncut}
      onclick={() => (wanted = aim - 1)}
    />
    <Button
      label={oncut ? `${verb} ${aim}` : `${verb} …`}
      look="primary"
      disabled={!canCut}
      onclick={cut}
    />
    <Button
      label="Aim right"
      icon="forward"
      iconOnly
      disabled={!oncut}
      onclick={() => (wanted = aim + 1)}
    />
  </div>
</div>

<style>
  .torch,
  .picker :global(:is(.cut.trial, .hit-dot)) {
    transition: transform 90ms ease-out;
  }
  .flame {
    fill: #f2711c;
  }
  .torch .flame {
    filter: drop-shadow(0 0 5px #ff9d2e);
  }
  .spent .torch {
    visibility: hidden;
  }
  .ash {
    fill: none;
    stroke: var(--line-strong);
    stroke-width: 2.5;
    stroke-dasharray: 5 5;
  }
  .aiming,
  .flames {
    display: flex;
    align-items: center;
    justify-content: center;
  }
  .aiming {
    gap: 0.4rem;
  }
  .flames {
    min-width: 0;
    margin-right: 0.3rem;
    font-weight: 700;
    white-space: nowrap;
  }
  .flames svg {
    width: 1.6rem;
    min-width: 0;
  }
  .aiming :global(.button) {
    flex: none;
    min-width: 3rem;
    min-height: 2.9rem;
  }
  .aiming :global(.primary) {
    min-width: 6rem;
    font-size: 1rem;
    font-variant-numeric: tabular-nums;
  }
  @media print {
    .aiming,
    .torch,
    .picker :global(.cut.trial) {
      display: none;
    }
  }
</style>
