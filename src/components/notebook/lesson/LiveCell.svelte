<script lang="ts">
  import Button from '../../controls/Button.svelte';
  import Message from '../../controls/Message.svelte';
  import DocumentBar from '../../documents/DocumentBar.svelte';
  import CellEditor from '../editor/CellEditor.svelte';
  import Outputs from '../outputs/Outputs.svelte';
  import { STATE_WORDS } from '../runner.svelte.ts';
  import CellActions from './CellActions.svelte';
  import ContinueButton from './ContinueButton.svelte';
  import type { PageCells } from './page-cells.svelte.ts';

  interface Props {
    page: PageCells;
    at: number;
    title: string;
    /** The author's code. */
    example: string;
    oncontinue: () => Promise<void>;
  }

  let { page, at, title, example, oncontinue }: Props = $props();

  const { runner } = $derived(page);
  const cell = $derived(page.cells[at]);
  const documents = $derived(page.documents[at]);
  const standing = $derived(runner.stateOf(cell));
  const outputs = $derived(runner.outputsOf(cell));
  const isCurrent = $derived(standing === 'current');
  const error = $derived(outputs.find((output) => output.type === 'error'));
  let wasAsked = $state(false);
  let replaced: string | undefined = $state();
  let problem: string | undefined = $state();

  const isRunning = $derived(standing === 'waiting' || standing === 'running');
  const status = $derived.by(() => {
    if (isRunning && runner.loading !== undefined) return runner.doing;
    return isCurrent && wasAsked && !error ? 'Up to date' : STATE_WORDS[standing];
  });

  function run(): void {
    wasAsked = true;
    page.run(at);
  }

  function swap({ detail }: MouseEvent): void {
    if (detail > 1) return;
    const isExample = cell.source === example;
    if (!isExample) replaced = cell.source;
    documents.push(isExample ? (replaced ?? example) : example);
  }

  async function continueInNotebook(): Promise<void> {
    problem = undefined;
    await oncontinue().catch(() => {
      problem = 'The notebook did not open. Your code is kept here.';
    });
  }
</script>

<DocumentBar {documents} />
<div class="code-cell">
  <CellEditor
    source={cell.source}
    language={page.notebook.language}
    label={title}
    faultLine={isCurrent ? error?.line : undefined}
    otherSources={() => page.cells.slice(0, at).map(({ source }) => source)}
    onchange={(text) => documents.push(text, true)}
    onrun={run}
  />
</div>
<CellActions {isRunning} onrun={run} onstop={() => runner.stop()}>
  <small role="status">{status}</small>
  {#if isRunning && runner.loading !== undefined && runner.loading < 1}
    <progress value={runner.loading} aria-label={runner.doing}></progress>
  {/if}
  {#if cell.source !== example || replaced !== undefined}
    <Button
      label={cell.source === example ? 'Back to my code' : 'Back to the starting code'}
      look="quiet"
      onclick={swap}
    />
  {/if}
</CellActions>
<Message text={wasAsked ? runner.problem : undefined} tone="wrong" />
<div class={['cell-outputs', { stale: !isCurrent && !isRunning }]}>
  <Outputs
    {outputs}
    onchoose={(label, value) => {
      wasAsked = true;
      page.choose(cell.id, label, value);
    }}
  />
</div>
{#if at === page.cells.length - 1}
  <ContinueButton onclick={continueInNotebook} />
  <Message text={problem} tone="wrong" />
{/if}
<p class="visually-hidden" aria-live="polite">{isCurrent && wasAsked ? error?.message : ''}</p>

<style>
  .cell-outputs {
    border-radius: var(--radius);
  }
  /* Not fainter: what was true a moment ago must stay readable. */
  .stale:not(:empty) {
    outline: 2px dotted var(--line-strong);
    outline-offset: 0.25rem;
    filter: grayscale(1);
  }
  progress {
    width: 5rem;
  }
</style>
