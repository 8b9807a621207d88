<script lang="ts" module>
  export interface TextForm<Input> {
    label: string;
    /** One line on what to type, with an example. */
    help: string;
    rows?: number;
    format(input: Input): string;
    /** Throws `InputError`. */
    parse(text: string, context: ParseContext<Input>): Input | Promise<Input>;
  }

  export interface ParseContext<Input> {
    /** The input on show. Keep whatever of it the text does not say. */
    current: Input;
    /** Tells the reader about text that was used all the same, such as a skipped line. */
    note(message: string): void;
  }
</script>

<script lang="ts" generics="Input">
  import { explain, InputError } from '$lib/input-error.ts';
  import Button from '../controls/Button.svelte';
  import Message from '../controls/Message.svelte';
  import Offer from '../controls/Offer.svelte';

  interface Props {
    form: TextForm<Input>;
    input: Input;
    /** May throw `InputError` too. */
    onapply: (input: Input) => void;
    /** Closing it keeps what was typed. */
    open: boolean;
  }

  let { form, input, onapply, open }: Props = $props();
  /** `over` is the figure's own text when typing began, or once it was applied. */
  let typed: { text: string; over: string; isApplied: boolean } | undefined = $state.raw();
  const formatted = $derived(open ? form.format(input) : '');
  const isOvertaken = $derived(typed !== undefined && typed.over !== formatted);
  const text = $derived(typed && !(typed.isApplied && isOvertaken) ? typed.text : formatted);
  let problem: { text: string; message: string } | undefined = $state.raw();
  let noted: { text: string; message: string } | undefined = $state.raw();
  let field: HTMLTextAreaElement | undefined = $state();
  const message = $derived(problem?.text === text ? problem?.message : undefined);
  const helpId = $props.id();

  function type(next: string): void {
    const over = typed && !typed.isApplied ? typed.over : formatted;
    typed = next === formatted ? undefined : { text: next, over, isApplied: false };
  }

  function pointAt(line: number): void {
    if (!field) return;
    const lines = text.split('\n');
    const start = lines.slice(0, line - 1).reduce((sum, before) => sum + before.length + 1, 0);
    field.focus();
    field.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  }

  async function apply(): Promise<void> {
    // The text may say less than the input holds, so reading it back could lose something.
    if (text === formatted) return;
    try {
      const applied = typed;
      const notes: string[] = [];
      onapply(await form.parse(text, { current: input, note: (note) => notes.push(note) }));
      noted = applied && { text: applied.text, message: notes.join(' ') };
      if (typed && typed === applied) typed = { ...typed, over: formatted, isApplied: true };
    } catch (error) {
      problem = { text, message: explain(error) };
      if (error instanceof InputError && error.line) pointAt(error.line);
    }
  }

  function applyOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !(form.rows === 1 || event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    void apply();
  }
</script>

{#if open}
  <div class="stack input-editor">
    <label class="field">
      {form.label}
      <textarea
        translate="no"
        bind:this={field}
        bind:value={() => text, type}
        rows={form.rows ?? 5}
        spellcheck="false"
        autocapitalize="off"
        aria-invalid={message !== undefined}
        aria-describedby={helpId}
        onkeydown={applyOnEnter}></textarea>
    </label>
    <div class="row">
      <Button label="Use this" look="primary" onclick={apply} />
      <small id={helpId}>{form.help}</small>
    </div>
    <Message text={message} tone="wrong" />
    <Message text={noted?.text === text ? noted.message : undefined} tone="hint" />
    {#if isOvertaken && !typed?.isApplied}
      <Offer
        text="The figure has changed since you began typing. Your text is kept, and not used yet."
        action={{ label: 'Replace my text with the figure’s', run: () => (typed = undefined) }}
      />
    {/if}
  </div>
{/if}

<style>
  .input-editor {
    width: 100%;
  }
</style>
