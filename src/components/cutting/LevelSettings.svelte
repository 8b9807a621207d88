<script lang="ts">
  import type { Snippet } from 'svelte';
  import { freshSeed } from '$components/browser/fresh-seed.ts';
  import Button from '$components/controls/Button.svelte';
  import InputEditor from '$components/figure/InputEditor.svelte';
  import type { Level } from '$lib/cutting/level.ts';
  import { exampleLevel, levelForm } from './level-input.ts';

  interface Props {
    level: Level;
    onchange: (level: Level) => void;
    children?: Snippet;
  }

  let { level, onchange, children }: Props = $props();
  let editing = $state(false);
</script>

<div class="settings">
  {@render children?.()}
  <Button label="New example" icon="dice" onclick={() => onchange(exampleLevel(freshSeed()))} />
  <Button
    label="Your own input"
    icon="edit"
    aria-expanded={editing}
    onclick={() => (editing = !editing)}
  />
</div>
{#if editing}<InputEditor form={levelForm} input={level} onapply={onchange} />{/if}
