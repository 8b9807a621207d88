<script lang="ts">
  import Icon from './Icon.svelte';

  interface Props {
    text: string | undefined;
    tone?: 'plain' | 'right' | 'wrong' | 'hint';
  }

  let { text, tone = 'plain' }: Props = $props();
  const icon = $derived(
    ({ plain: undefined, right: 'check', wrong: 'close', hint: 'hint' } as const)[tone],
  );
</script>

<!-- The region is always there, because a screen reader announces only changes to one. -->
<div class="message" role="status" data-tone={text ? tone : undefined}>
  {#if text}
    {#if icon}<Icon name={icon} />{/if}
    <span>{text}</span>
  {/if}
</div>
