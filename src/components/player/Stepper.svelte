<script lang="ts" generics="Input, S extends Step">
  import type { Snippet } from 'svelte';
  import * as v from 'valibot';
  import { sameJson } from '$lib/same-json.ts';
  import { checked, wholeNumber, type Schema } from '$lib/schema.ts';
  import type { Step } from '$lib/trace.ts';
  import Figure from '../figure/Figure.svelte';
  import type { Linkable } from '../figure/link.ts';
  import type { TextForm } from '../figure/InputEditor.svelte';
  import InputSettings from '../figure/InputSettings.svelte';
  import { Cursor } from './cursor.svelte.ts';
  import AlgorithmPlayer from './AlgorithmPlayer.svelte';
  import type { Presentation } from './types.ts';

  interface Props extends Presentation<S> {
    id: string;
    title: string;
    caption: string;
    /** Plain JSON, held in `$state.raw`. It is all that a link needs besides the step. */
    input: Input;
    schema: Schema<Input>;
    /** May throw `InputError`, which refuses an input that was typed or linked. */
    trace: (input: Input) => readonly S[];
    /** The step on show before any click, and after the input changes. */
    firstFrame?: (steps: readonly S[]) => number;
    example?: (seed: number) => Input;
    form?: TextForm<Input>;
    /** Further controls that change the input. */
    settings?: Snippet;
  }

  let {
    id,
    title,
    caption,
    input = $bindable(),
    schema,
    trace,
    firstFrame = () => 0,
    example,
    form,
    settings,
    ...presentation
  }: Props = $props();

  const steps = $derived(trace(input));
  const first = $derived(Math.max(0, firstFrame(steps)));
  const cursor = new Cursor(
    () => [input],
    () => first,
  );

  function use(candidate: Input): void {
    trace(candidate);
    if (!sameJson(candidate, input)) input = candidate;
  }

  const link: Linkable = {
    save: () => ({ input, step: cursor.step }),
    content: () => input,
    restore(state) {
      const shape = v.object({ input: v.unknown(), step: wholeNumber(0, Infinity) });
      const linked = checked(shape, state, 'This link');
      use(checked(schema, linked.input, 'This link'));
      cursor.step = Math.min(linked.step, steps.length - 1);
    },
  };
</script>

<Figure {id} {title} {caption} {link}>
  <AlgorithmPlayer {steps} bind:index={cursor.step} {...presentation}>
    {#if example || form || settings}
      <InputSettings {input} {example} {form} onchange={use} children={settings} />
    {/if}
  </AlgorithmPlayer>
</Figure>
