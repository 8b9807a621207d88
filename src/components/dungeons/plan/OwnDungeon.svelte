<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button from '$components/controls/Button.svelte';
  import InputEditor from '$components/figure/InputEditor.svelte';
  import type { Plan } from '$lib/dungeons/plan/plan.ts';
  import { planForm } from './dungeon-form.ts';

  interface Props {
    plan: Plan;
    onchange: (plan: Plan) => void;
    /** Further settings. */
    children?: Snippet;
  }

  let { plan, onchange, children }: Props = $props();
  let editing = $state(false);
</script>

<div class="settings">
  {@render children?.()}
  <Button
    label="Your own input"
    icon="edit"
    aria-expanded={editing}
    onclick={() => (editing = !editing)}
  />
</div>
{#if editing}<InputEditor form={planForm} input={plan} onapply={onchange} />{/if}
