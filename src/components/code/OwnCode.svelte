<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import * as v from 'valibot';
  import { nameIn, type Program } from '$lib/exercise/language.ts';
  import type { JobResult, Language } from '$lib/exercise/program.ts';
  import { quoteValue } from '$lib/exercise/spell.ts';
  import Button from '../controls/Button.svelte';
  import Message from '../controls/Message.svelte';
  import DocumentBar from '../documents/DocumentBar.svelte';
  import { Documents } from '../documents/documents.svelte.ts';
  import type { Follower } from '../trace/follower.ts';
  import type { TracedRun } from '../trace/trace-program.ts';
  import CodeCell from './CodeCell.svelte';
  import FixOffer from './FixOffer.svelte';
  import { language } from './language.svelte.ts';
  import LanguageChoice from './LanguageChoice.svelte';
  import Logs from './Logs.svelte';
  import { Run, type Tools } from './run.svelte.ts';
  import RunStatus from './RunStatus.svelte';

  interface Props {
    /** Saved code depends on it. */
    id: string;
    program: Program;
    args: readonly unknown[];
    follow?: Follower;
    /** Opens the editor at once. */
    editing?: boolean;
    actions?: Snippet;
  }

  let { id, program, args, follow, editing, actions }: Props = $props();

  const documentsIn = (each: Language, suffix: string): Documents<string> =>
    new Documents({
      id: `notebook:${id}${suffix}`,
      defaultName: 'My code',
      schema: v.string(),
      example: program.sources[each],
    });
  const kept = untrack(() => ({
    javascript: documentsIn('javascript', ''),
    python: documentsIn('python', ':python'),
  }));
  const documents = $derived(kept[language.current]);
  const source = $derived(documents.current);
  const { functionName } = $derived(program);

  const run = new Run<{ tools: Tools; result: JobResult; traced?: TracedRun }>(() =>
    JSON.stringify([language.current, source, args]),
  );
  const { fault, answers = [], logs = [] } = $derived<Partial<JobResult>>(run.result?.result ?? {});

  function stepThrough(): void {
    const request = { source, functionName, args, follow };
    void run.start(async (tools, runJob) => ({
      tools,
      ...(await tools.traceProgram(request, runJob)),
    }));
  }

  // The editor has its own undo.
  const edit = (text: string): void => documents.push(text, true);
</script>

<div class="own-code stack" role="group" aria-label="Your own program">
  <div class="code-head">
    <p>
      Change <code translate="no">{nameIn(language.current, functionName)}</code>, and run it on
      this input. Nothing here is graded.
    </p>
    <LanguageChoice />
  </div>
  <DocumentBar {documents} />
  <CodeCell
    {source}
    {editing}
    starter={program.sources[language.current]}
    faultLine={fault?.line}
    onchange={edit}
    onrun={stepThrough}
  />
  <div class="row">
    <Button
      label="Run and step through"
      icon="play"
      look="primary"
      data-run
      disabled={run.running}
      onclick={stepThrough}
    />
    {@render actions?.()}
  </div>
  <RunStatus {run} />
  <Message
    text={fault?.message ??
      (run.result && `It returned ${quoteValue(answers[0], language.current, 120)}`)}
    tone={fault ? 'wrong' : 'plain'}
  />
  <FixOffer {fault} onchange={edit} />
  {#if run.result?.traced}
    {const { TraceViewer } = $derived(run.result.tools)}
    {#key run.result}<TraceViewer traced={run.result.traced} takesFocus />{/key}
  {:else if run.result}
    <Logs lines={logs} />
  {/if}
</div>
