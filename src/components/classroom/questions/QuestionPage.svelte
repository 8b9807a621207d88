<script lang="ts">
  import { onMount } from 'svelte';
  import { sitePath } from '../../browser/address.ts';
  import Live from '../../controls/Live.svelte';
  import Message from '../../controls/Message.svelte';
  import { whyNotLoaded } from './load-question.ts';
  import { readSource, type QuestionSource } from './question-source.ts';
  import QuestionForm from './QuestionForm.svelte';

  let { chapters }: { chapters: readonly { id: string; title: string }[] } = $props();
  let source: QuestionSource | undefined = $state.raw();
  let problem: string | undefined = $state();

  async function followAddress(): Promise<void> {
    const fragment = location.hash;
    if (source && !fragment.includes('=')) return;
    const [found, why] = await readSource(fragment).then(
      (read) => [read, undefined] as const,
      (error) => [{ offers: [] }, whyNotLoaded(error)] as const,
    );
    if (fragment === location.hash) [source, problem] = [found, why];
  }

  onMount(() => void followAddress());
</script>

<svelte:window onhashchange={followAddress} />

<div style:min-height="70vh">
  <Live>
    <Message text={problem} tone="wrong" />
    {#if source}
      {#if source.offers.length === 0 && !source.edited}
        <p>
          Ask for a written answer here. For a question that marks itself, set up your input in a
          lesson’s figure or in a sandbox, press its “Copy link” button, and choose “set this as a
          question”.
        </p>
        <p class="row">
          <b>Sandboxes:</b>
          {#each chapters as { id, title } (id)}
            <a href={sitePath(`/${id}/sandbox/`)}>{title}</a>
          {/each}
        </p>
      {/if}
      {#key source}<QuestionForm {...source} />{/key}
    {/if}
  </Live>
</div>

<style>
  .row {
    column-gap: 1rem;
  }
</style>
