<script lang="ts" generics="Input, S extends Step">
  import type { Snippet } from 'svelte';
  import * as v from 'valibot';
  import { checked, wholeNumber, type Schema } from '$lib/schema.ts';
  import type { Step } from '$lib/trace.ts';
  import Figure from '../figure/Figure.svelte';
  import type { Linkable } from '../figure/host.ts';
  import type { TextForm } from '../figure/InputEditor.svelte';
  import InputSettings from '../figure/InputSettings.svelte';
  import Player from './Player.svelte';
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
  let index = $derived(Math.max(0, firstFrame(steps)));

  function use(candidate: Input): void {
    trace(candidate);
    input = candidate;
  }

  const link: Linkable = {
    save: () => ({ input, step: index }),
    restore(state) {
      const shape = v.object({ input: v.unknown(), step: wholeNumber(0, Infinity) });
      const linked = checked(shape, state, 'This link');
      use(checked(schema, linked.input, 'This link'));
      index = Math.min(linked.step, steps.length - 1);
    },
  };
</script>

<Figure {id} {title} {caption} {link}>
  <Player {steps} bind:index {...presentation}>
    {#if example || form || settings}
      <InputSettings {input} {example} {form} onchange={use} children={settings} />
    {/if}
  </Player>
</Figure>
