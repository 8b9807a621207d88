<script lang="ts">
  import Button from './Button.svelte';
  import Message from './Message.svelte';

  interface Props {
    text?: string;
    action?: { readonly label: string; run(): void };
  }

  let { text, action }: Props = $props();
</script>

<!-- A line of news, with the one thing that can be done about it. -->
<div class={['offer no-print', { shown: text }]}>
  <Message {text} />
  {#if text && action}<Button label={action.label} onclick={action.run} />{/if}
</div>

<style>
  .offer {
    display: contents;
  }
  .shown {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    border-radius: var(--radius);
    background: var(--well);
    font-size: 0.92rem;
  }
  .shown > :global(.button) {
    margin: 0.3rem 0.3rem 0.3rem auto;
    overflow-wrap: anywhere;
  }
</style>
