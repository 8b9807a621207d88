<script lang="ts" generics="Input">
  import type { Snippet } from 'svelte';
  import { freshSeed } from '$components/browser/fresh-seed.ts';
  import Button from '$components/controls/Button.svelte';
  import Figure from '$components/figure/Figure.svelte';
  import type { Linkable } from '$components/figure/host.ts';
  import InputEditor, { type TextForm } from '$components/figure/InputEditor.svelte';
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
  let editing = $state(false);

  const link: Linkable = {
    save: () => input,
    restore: (state) => void (input = checked(schema, state, 'This link')),
  };
</script>

<!-- A figure that the reader explores by hand: a Stepper without the steps. -->
<Figure {...frame} {link}>
  {@render children()}
  <div class="settings">
    {#if example}
      <Button label="New example" icon="dice" onclick={() => (input = example(freshSeed()))} />
    {/if}
    {#if form}
      <Button
        label="Your own input"
        icon="edit"
        aria-expanded={editing}
        onclick={() => (editing = !editing)}
      />
    {/if}
    {@render settings?.()}
  </div>
  {#if form && editing}<InputEditor {form} {input} onapply={(next) => (input = next)} />{/if}
</Figure>
