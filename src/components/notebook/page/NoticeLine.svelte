<script lang="ts">
  import Button from '../../controls/Button.svelte';
  import Message from '../../controls/Message.svelte';
  import type { Notice } from './opener.svelte.ts';

  let { notice, ondismiss }: { notice: Notice | undefined; ondismiss?: () => void } = $props();
</script>

<div class={{ shown: notice, problem: notice?.isProblem }}>
  <Message text={notice?.text} />
  {#if notice?.action}<Button label={notice.action.label} onclick={notice.action.run} />{/if}
  {#if notice && ondismiss}
    <Button label="Dismiss" icon="close" iconOnly look="quiet" onclick={ondismiss} />
  {/if}
</div>

<style>
  .shown {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    margin-top: 0.4rem;
    border-radius: var(--radius);
    background: var(--well);
    font-size: 0.92rem;
  }
  .problem {
    background: var(--rejected-wash);
  }
  .shown > :global(.message[data-tone]) {
    flex: 1 1 14rem;
    background: none;
  }
  .shown > :global(.button) {
    margin: 0.2rem;
    overflow-wrap: anywhere;
  }
</style>
