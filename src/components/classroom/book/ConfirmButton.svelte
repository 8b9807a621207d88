<script lang="ts">
  import Button from '../../controls/Button.svelte';

  interface Props {
    label: string;
    question: string;
    onconfirm: () => void;
  }

  let { label, question, onconfirm }: Props = $props();
  let isAsking = $state(false);
  let opener: HTMLElement | undefined;

  function answer(event: MouseEvent, isYes: boolean): void {
    // The second half of a double click on the first button is no answer.
    if (event.detail > 1) return;
    isAsking = false;
    opener?.focus();
    if (isYes) onconfirm();
  }
</script>

<Button
  {label}
  look="quiet"
  aria-expanded={isAsking}
  onclick={({ currentTarget }) => ([isAsking, opener] = [true, currentTarget])}
/>
{#if isAsking}
  <div class="row" role="alert">
    <span>{question}</span>
    <Button label="Yes, do it" onclick={(event) => answer(event, true)} />
    <Button label="No, keep it" look="primary" onclick={(event) => answer(event, false)} />
  </div>
{/if}

<style>
  .row {
    flex-basis: 100%;
    padding: 0.55rem 0.75rem;
    border-radius: var(--radius);
    background: var(--rejected-wash);
  }
  span {
    flex: 1 1 16rem;
  }
</style>
