<script lang="ts" generics="S extends Step">
  import { onMount, type Snippet } from 'svelte';
  import type { Step } from '$lib/trace.ts';
  import CodePane from './CodePane.svelte';
  import Pin from '../figure/Pin.svelte';
  import Transport from './Transport.svelte';
  import type { Cue, Presentation } from './types.ts';

  interface Props extends Omit<Presentation<S>, 'follow'> {
    steps: readonly S[];
    index?: number;
    autoplay?: boolean;
    label?: string;
    /** The step after a call, for a program that has calls. */
    stepOver?: (index: number) => number;
    /** Further parts of the player, which may move it. */
    panes?: Snippet<[seek: (index: number) => void]>;
    /** Shown in place of everything but the settings. */
    instead?: Snippet;
    onedit?: () => void;
    oncue?: () => void;
    /** Settings. On a phone they come before the code, to stay near the drawing. */
    children?: Snippet;
  }

  let {
    steps,
    index = $bindable(0),
    autoplay = false,
    label = 'Algorithm viewer',
    stepOver,
    panes,
    instead,
    onedit,
    oncue,
    narrate,
    drawing,
    listing,
    variables,
    isKeyMoment,
    children,
  }: Props = $props();

  const MILLISECONDS_A_STEP = 1400;
  const LONG_LEAP = 200;
  const STEPS_MEASURED = 600;
  let playing = $state(false);
  let speed = $state(1);
  /** Marks glide to a nearby step. After a long leap there is nothing for the eye to follow. */
  let hasLeapt = $state(false);
  let root: HTMLElement;

  const last = $derived(steps.length - 1);
  const position = $derived(Math.min(index, last));
  const step = $derived(steps[position]);
  const moments = $derived(
    isKeyMoment && last > 0 ? steps.flatMap((each, at) => (isKeyMoment(each) ? [at] : [])) : [],
  );

  // The longest texts are laid out unseen, so that the figure keeps its height from step to step.
  const measured = $derived.by(() => {
    const stride = Math.ceil(steps.length / STEPS_MEASURED);
    const kept = new Set([last, ...moments.slice(0, STEPS_MEASURED)]);
    return steps.filter((_, at) => at % stride === 0 || kept.has(at));
  });
  const longest = (texts: string[]): string[] =>
    texts.sort((a, b) => b.length - a.length).slice(0, 4);
  const longestSentences = $derived(longest(measured.map((each) => narrate(each))));
  const measuredVariables = $derived(variables ? measured.map((each) => variables(each)) : []);
  const longestValues = $derived(
    Object.keys(measuredVariables[0] ?? {}).map(
      (name) => longest(measuredVariables.map((values) => String(values[name])))[0],
    ),
  );

  function seek(to: number): void {
    playing = false;
    hasLeapt = Math.abs(to - position) > LONG_LEAP;
    index = Math.max(0, Math.min(last, to));
  }

  function toggle(): void {
    if (!playing) index = position === last ? 0 : position + 1;
    playing = !playing;
  }

  $effect(() => {
    if (!playing) return;
    if (position === last || instead) return void (playing = false);
    const timer = setTimeout(() => (index = position + 1), MILLISECONDS_A_STEP / speed);
    return () => clearTimeout(timer);
  });

  function onkeydown(event: KeyboardEvent): void {
    const target = event.target as HTMLElement;
    if (instead || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    if (target.matches('textarea, select, input:not([data-step-slider])')) return;
    const to = { ArrowLeft: position - 1, ArrowRight: position + 1, Home: 0, End: last }[event.key];
    if (to !== undefined) seek(to);
    else if (event.key === ' ' && !target.matches('button, summary')) toggle();
    else return;
    event.preventDefault();
  }

  onMount(() => {
    playing = autoplay;
    const figure = root.closest('figure');
    const follow = (event: Event): void => {
      oncue?.();
      const wanted = (event as Cue).detail;
      const found = steps.findIndex(({ label }, at) => label === wanted || String(at) === wanted);
      if (found >= 0) seek(found);
    };
    figure?.addEventListener('cue', follow);
    return () => figure?.removeEventListener('cue', follow);
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (its keys repeat the buttons inside it) -->
<div
  class={[
    'player',
    {
      'with-side': listing || variables,
      replaced: instead,
      hurried: playing ? speed > 4 : hasLeapt,
    },
  ]}
  role="group"
  aria-label={label}
  data-steps={[...new Set(steps.map(({ label }) => label))].join(' ')}
  data-last-step={last}
  tabindex="0"
  bind:this={root}
  {onkeydown}
>
  {#if instead}<div class="player-instead">{@render instead()}</div>{/if}
  <Pin>
    <div class="player-drawing">{@render drawing(step)}</div>
    <div class="narration steady">
      <p aria-live={playing && speed > 1 ? 'off' : 'polite'}>{narrate(step)}</p>
      {#each longestSentences as sentence, at (at)}<p data-ghost={sentence}></p>{/each}
    </div>
    <Transport
      index={position}
      {last}
      {moments}
      {playing}
      bind:speed
      onseek={seek}
      ontoggle={toggle}
      onover={stepOver && (() => seek(stepOver(position)))}
    />
  </Pin>
  {@render panes?.(seek)}
  {#if children}<div class="player-settings stack">{@render children()}</div>{/if}
  {#if listing || variables}
    <div class="player-side">
      {#if listing}<CodePane {listing} label={step.label} {onedit} />{/if}
      {#if variables}
        <dl class="variables" translate="no">
          {#each Object.entries(variables(step)) as [name, value], at (name)}
            <dt>{name}</dt>
            <dd class="steady"><span>{value}</span><span data-ghost={longestValues[at]}></span></dd>
          {/each}
        </dl>
      {/if}
    </div>
  {/if}
</div>
