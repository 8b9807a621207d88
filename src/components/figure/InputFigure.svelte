<script lang="ts" generics="Input">
  import type { Snippet } from 'svelte';
  import Figure from './Figure.svelte';
  import type { Linkable } from './link.ts';
  import type { TextForm } from './InputEditor.svelte';
  import InputSettings from './InputSettings.svelte';
  import Pin from './Pin.svelte';
  import { checked, type Schema } from '$lib/schema.ts';

  interface Props {
    id: string;
    title: string;
    caption: string;
    input: Input;
    schema: Schema<Input>;
    example?: (seed: number) => Input;
    form?: TextForm<Input>;
    settings?: Snippet;
    children: Snippet;
  }

  let {
    input = $bindable(),
    schema,
    example,
    form,
    settings,
    children,
    ...frame
  }: Props = $props();

  const link: Linkable = {
    save: () => input,
    restore: (state) => void (input = checked(schema, state, 'This link')),
  };
</script>

<!-- A figure that the reader explores by hand: a Stepper without the steps. -->
<Figure {...frame} {link}>
  <Pin>
    {@render children()}
  </Pin>
  <InputSettings {input} {example} {form} onchange={(next) => (input = next)}>
    {@render settings?.()}
  </InputSettings>
</Figure>
