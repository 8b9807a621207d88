<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    isRight: boolean;
    heading: string;
    /** Until then it keeps its room, so that nothing moves when it is shown. */
    isShown: boolean;
    /** Under the heading, and the longest that it will be. */
    said?: string;
    longest?: string;
    isOneLine?: boolean;
    children?: Snippet;
  }

  let { isRight, heading, isShown, said, longest, isOneLine, children }: Props = $props();
</script>

<div class={['half', { right: isRight, shown: isShown }]}>
  <div class="words">
    <b>{isRight ? '✓' : '✗'} {heading}</b>
    <div class={['steady', { 'one-line': isOneLine }]}>
      <p>{isShown ? said : ''}</p>
      <p data-ghost={longest}></p>
    </div>
  </div>
  {@render children?.()}
</div>

<style>
  .half {
    --half-line: var(--rejected);
    --half-wash: var(--rejected-wash);
    display: flex;
    flex-direction: column;
    gap: 0.4rem;
    min-width: 0;
    container: panel / inline-size;
  }
  .right {
    --half-line: var(--done);
    --half-wash: var(--done-wash);
  }
  .words {
    padding: 0.35rem 0.8rem;
    border: 2px dashed var(--line);
    border-radius: var(--radius);
    color: var(--ink-soft);
  }
  .shown .words {
    border: 2px solid var(--half-line);
    background: var(--half-wash);
    color: var(--ink);
  }
  .steady {
    font-size: var(--answer-size, var(--sentence-size));
    line-height: 1.25;
  }
  .one-line p {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
