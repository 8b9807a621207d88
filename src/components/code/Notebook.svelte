<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import * as v from 'valibot';
  import CodeCell from './CodeCell.svelte';
  import Logs from './Logs.svelte';
  import { Run } from './run.svelte.ts';
  import Button from '../controls/Button.svelte';
  import Message from '../controls/Message.svelte';
  import DocumentBar from '../documents/DocumentBar.svelte';
  import { Documents } from '../documents/documents.svelte.ts';

  interface Props {
    id: string;
    functionName: string;
    starter: string;
    args: readonly unknown[];
    draw: Snippet<[unknown]>;
  }

  let { id, functionName, starter, args, draw }: Props = $props();
  const documents = untrack(
    () =>
      new Documents({
        id: `notebook:${id}`,
        defaultName: 'My code',
        schema: v.string(),
        example: starter,
      }),
  );
  const source = $derived(documents.current);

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

  // The editor has its own undo.
  const edit = (text: string): void => documents.push(text, true);
</script>

<div class="notebook stack" role="group" aria-label="Notebook">
  <p>
    <b>Notebook.</b> Change <code>{functionName}</code>, and run it on the input above. Nothing here
    is graded.
  </p>
  <DocumentBar {documents} />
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
