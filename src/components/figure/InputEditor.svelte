<script lang="ts" module>
  export interface TextForm<Input> {
    label: string;
    /** One line on what to type, with an example. */
    help: string;
    rows?: number;
    format(input: Input): string;
    /** Throws `InputError`. It may import its parser on demand. */
    parse(text: string): Input | Promise<Input>;
  }
</script>

<script lang="ts" generics="Input">
  import { explain, InputError } from '$lib/input-error.ts';
  import Button from '../controls/Button.svelte';
  import Message from '../controls/Message.svelte';

  interface Props {
    form: TextForm<Input>;
    input: Input;
    /** May throw `InputError` too. */
    onapply: (input: Input) => void;
  }

  let { form, input, onapply }: Props = $props();
  let text = $derived(form.format(input));
  let problem: { text: string; message: string } | undefined = $state.raw();
  let field: HTMLTextAreaElement;
  const message = $derived(problem?.text === text ? problem?.message : undefined);
  const helpId = $props.id();

  function pointAt(line: number): void {
    const lines = text.split('\n');
    const start = lines.slice(0, line - 1).reduce((sum, before) => sum + before.length + 1, 0);
    field.focus();
    field.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  }

  async function apply(): Promise<void> {
    try {
      onapply(await form.parse(text));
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

<div class="stack">
  <label class="field">
    {form.label}
    <textarea
      bind:this={field}
      bind:value={text}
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
</div>
