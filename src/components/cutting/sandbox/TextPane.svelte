<script lang="ts">
  import { readTextFile } from '$components/browser/files.ts';
  import Button from '$components/controls/Button.svelte';
  import FileDrop from '$components/controls/FileDrop.svelte';
  import Message from '$components/controls/Message.svelte';
  import { LONGEST_SHOWN_TEXT, type Fault } from '$lib/cutting/sandbox.ts';
  import { explain } from '$lib/input-error.ts';
  import { cleanText } from '$lib/text.ts';
  import { count, formatNumber } from '$lib/words.ts';

  interface Props {
    text: string;
    faults: readonly Fault[];
    /** Names the lines that were skipped. */
    skipped?: string;
    ontype: (text: string) => void;
    onopen: (text: string) => void;
  }

  let { text, faults, skipped, ontype, onopen }: Props = $props();
  let field: HTMLTextAreaElement | undefined = $state();
  /** The text that the last file brought or, if it was refused, left in place. */
  let opened: { text: string; refusal?: string } | undefined = $state.raw();
  const helpId = $props.id();

  const [fault] = $derived(faults);
  const others = $derived(
    faults.length > 1 ? ` And ${count(faults.length - 1, 'more bad line')}.` : '',
  );
  const fromFile = $derived(opened?.text === text ? opened : undefined);
  const problem = $derived(fromFile?.refusal ?? (fault && fault.message + others));
  const notice = $derived([problem, fromFile?.refusal ? '' : skipped].filter(Boolean).join(' '));
  const tone = $derived(problem ? 'wrong' : 'hint');

  async function open([file]: File[]): Promise<void> {
    try {
      opened = { text: cleanText(await readTextFile(file)) };
      onopen(opened.text);
    } catch (error) {
      const cause = error instanceof DOMException ? 'It could not be read.' : explain(error);
      opened = { text, refusal: `${file.name}: ${cause}` };
    }
  }

  /** A browser takes many seconds to lay out a huge paste, so that never reaches the field. */
  function onpaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData('text/plain') ?? '';
    if (!field || pasted.length <= LONGEST_SHOWN_TEXT) return;
    event.preventDefault();
    onopen(text.slice(0, field.selectionStart) + pasted + text.slice(field.selectionEnd));
  }

  function pointAt(line: number): void {
    if (!field) return;
    const lines = field.value.split('\n');
    const start = lines.slice(0, line - 1).reduce((sum, before) => sum + before.length + 1, 0);
    field.focus();
    field.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    field.scrollTop = ((line - 3) / lines.length) * field.scrollHeight;
  }
</script>

<div class="stack">
  {#if text.length > LONGEST_SHOWN_TEXT}
    <p>
      This text has {formatNumber(text.length)} characters, too many to show, save or link here. Undo
      or Clear brings the text box back.
    </p>
  {:else}
    <label class="field">
      Segments
      <textarea
        translate="no"
        bind:this={field}
        bind:value={() => text, ontype}
        rows="7"
        spellcheck="false"
        autocapitalize="off"
        aria-invalid={fault !== undefined}
        aria-describedby={helpId}
        {onpaste}></textarea>
    </label>
    <small id={helpId}>
      One a line, such as 3 7 or 9:00-10:30. Or paste cells from a spreadsheet, or JSON.
    </small>
  {/if}
  <Message text={fromFile ? undefined : notice} {tone} />
  {#if field && fault?.line}
    {const line = $derived(fault.line)}
    <div><Button label="Go to line {line}" onclick={() => pointAt(line)} /></div>
  {/if}
  <FileDrop label="Open a file" takesText onfiles={open} message={fromFile && notice} {tone} />
</div>
