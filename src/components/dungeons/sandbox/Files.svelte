<script lang="ts">
  import { download, readTextFile } from '$components/browser/files.ts';
  import Button from '$components/controls/Button.svelte';
  import FileDrop from '$components/controls/FileDrop.svelte';
  import InputEditor from '$components/figure/InputEditor.svelte';
  import type { FloorPlan } from '$lib/dungeons/floor-plan.ts';
  import { checkDotFit, writeDot } from '$lib/dungeons/read/write-dot.ts';
  import { writeJson } from '$lib/dungeons/read/write-json.ts';
  import { explain } from '$lib/input-error.ts';
  import { sameJson } from '$lib/same-json.ts';
  import { count, quote } from '$lib/words.ts';
  import { planForm } from '../input/dungeon-form.ts';
  import { openPlanInWorker } from '../input/read-typed-plan.ts';
  import type { DungeonEditor } from './editor.svelte.ts';

  let { editor, savePicture }: { editor: DungeonEditor; savePicture: () => void } = $props();
  let typing = $state(false);
  let news: { plan: FloorPlan; text: string; tone: 'plain' | 'wrong' } | undefined = $state.raw();
  const current = $derived(sameJson(news?.plan, editor.plan) ? news : undefined);
  const dotFit = $derived(checkDotFit(editor.plan));

  let readings = 0;

  /** Gives the plan on the editor if a newer text has overtaken this one. */
  async function read(text: string): Promise<FloorPlan> {
    const reading = ++readings;
    news = { plan: editor.plan, tone: 'plain', text: 'Laying out the rooms…' };
    const { plan, notes } = await openPlanInWorker(text).finally(() => {
      if (reading === readings) news = undefined;
    });
    if (reading !== readings) return editor.plan;
    news = {
      plan,
      tone: 'plain',
      text: [`Opened ${count(plan.rooms.length, 'room')}.`, ...notes].join(' '),
    };
    return plan;
  }

  function use(plan: FloorPlan): void {
    if (plan !== editor.plan) editor.edit(() => plan, plan.start);
  }

  /** A file or a paste is another dungeon, so the one being edited is left as it is. */
  async function openAs(name: string, text: string): Promise<void> {
    const plan = await read(text);
    if (plan !== editor.plan) editor.documents.create(name, plan);
  }

  async function attempt(action: () => unknown, lead = ''): Promise<void> {
    try {
      await action();
    } catch (error) {
      news = { plan: editor.plan, text: lead + explain(error), tone: 'wrong' };
    }
  }

  const open = ([file]: File[]): Promise<void> =>
    attempt(
      async () => openAs(file.name.replace(/(.)\.\w+$/, '$1'), await readTextFile(file)),
      `${quote(file.name)} was not opened. `,
    );

  function onpaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    const isTyping = (event.target as Element).closest?.('input, textarea, [contenteditable]');
    if (!isTyping && text.includes('{')) void attempt(() => openAs('Pasted dungeon', text));
  }
</script>

<svelte:document {onpaste} />

<div class="settings">
  <Button
    label="Save JSON"
    icon="save"
    onclick={() => download('dungeon.json', writeJson(editor.plan), 'application/json')}
  />
  <Button
    label="Save DOT"
    icon="save"
    onclick={() =>
      attempt(() => download('dungeon.dot', writeDot(editor.plan), 'text/vnd.graphviz'))}
  />
  <Button label="Save SVG" icon="save" onclick={savePicture} />
  <Button
    label="Edit as text"
    icon="edit"
    aria-expanded={typing}
    onclick={() => (typing = !typing)}
  />
</div>
{#if dotFit.problems.length > 0}
  <details>
    <summary>
      {dotFit.canSave ? 'DOT leaves out part of this dungeon' : 'DOT cannot hold this dungeon'}
    </summary>
    <p>{dotFit.problems.join(' ')} JSON holds everything.</p>
  </details>
{/if}
<InputEditor open={typing} form={{ ...planForm, parse: read }} input={editor.plan} onapply={use} />
<FileDrop label="Open a file" onfiles={open} message={current?.text} tone={current?.tone}>
  or drop or paste JSON, JavaScript or Graphviz
</FileDrop>

<style>
  details {
    color: var(--ink-soft);
    font-size: 0.85rem;
    overflow-wrap: anywhere;
  }
  summary {
    padding-block: 0.2rem;
    cursor: pointer;
  }
  p {
    margin: 0;
  }
</style>
