<script lang="ts" generics="Input">
  import type { Snippet } from 'svelte';
  import { freshSeed } from '../browser/fresh-seed.ts';
  import Button from '../controls/Button.svelte';
  import InputEditor, { type TextForm } from './InputEditor.svelte';

  interface Props {
    input: Input;
    /** May throw `InputError` to refuse what was typed. */
    onchange: (input: Input) => void;
    example?: (seed: number) => Input;
    form?: TextForm<Input>;
    /** Further controls in the same row. */
    children?: Snippet;
  }

  let { input, onchange, example, form, children }: Props = $props();
  let typing = $state(false);
</script>

<div class="settings">
  {#if example}
    <Button label="New example" icon="dice" onclick={() => onchange(example(freshSeed()))} />
  {/if}
  {#if form}
    <Button
      label="Your own input"
      icon="edit"
      aria-expanded={typing}
      onclick={() => (typing = !typing)}
    />
  {/if}
  {@render children?.()}
</div>
{#if form}<InputEditor open={typing} {form} {input} onapply={onchange} />{/if}
