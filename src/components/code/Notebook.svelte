<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import * as v from 'valibot';
  import { recall, remember } from '../browser/storage.ts';
  import CodeCell from './CodeCell.svelte';
  import Logs from './Logs.svelte';
  import { Run } from './run.svelte.ts';
  import Button from '../controls/Button.svelte';
  import Message from '../controls/Message.svelte';

  interface Props {
    id: string;
    functionName: string;
    starter: string;
    args: readonly unknown[];
    draw: Snippet<[unknown]>;
  }

  let { id, functionName, starter, args, draw }: Props = $props();
  let edited: string | undefined = $state();
  const source = $derived(edited ?? starter);
  onMount(() => (edited = recall(`notebook:${id}`, v.string())));

  const run = new Run(
    () => ({ source, args }),
    ({ runInBrowser }) =>
      runInBrowser({
        source,
        functionName,
        calls: [args],
      }),
  );
  const fault = $derived(run.problem ?? run.result?.fault);
  const returned = $derived(
    run.result && `It returned ${String(JSON.stringify(run.result.answers[0])).slice(0, 300)}`,
  );

  function edit(text: string): void {
    edited = text;
    remember(`notebook:${id}`, text);
  }
</script>

<div class="notebook stack" role="group" aria-label="Notebook">
  <p>
    <b>Notebook.</b> Change <code>{functionName}</code>, and run it on the input above. Nothing here
    is graded.
  </p>
  <CodeCell {source} {starter} onchange={edit} onrun={run.start} />
  <div class="row">
    <Button
      label={run.running ? 'Running…' : 'Run'}
      icon="play"
      look="primary"
      disabled={run.running}
      onclick={run.start}
    />
  </div>
  <Message text={fault?.message ?? returned} tone={fault ? 'wrong' : 'plain'} />
  {#if run.result}
    {#if !fault}{@render draw(run.result.answers[0])}{/if}
    <Logs lines={run.result.logs} />
  {/if}
</div>
