<script lang="ts">
  import type { ComponentProps, Snippet } from 'svelte';
  import Icon from './Icon.svelte';
  import Message from './Message.svelte';

  interface Props {
    label: string;
    accept?: string;
    multiple?: boolean;
    /** Any text that is pasted outside a field arrives as a file too. */
    takesText?: boolean;
    /** Called for files that are chosen, dropped anywhere on the page or pasted. */
    onfiles: (files: File[]) => void | Promise<void>;
    /** What came of the file. Unless its tone is plain, the page scrolls to it. */
    message?: string;
    tone?: ComponentProps<typeof Message>['tone'];
    children?: Snippet;
  }

  let {
    label,
    accept,
    multiple = false,
    takesText = false,
    onfiles,
    message,
    tone = 'plain',
    children,
  }: Props = $props();
  const TEXT_FIELDS =
    'textarea, [contenteditable], input:not([type=file], [type=checkbox], [type=radio])';
  let over = $state(false);
  let answer: HTMLElement | undefined = $state();
  /** From the arrival of a file until the reader does something else. */
  let isAwaited = $state(false);

  $effect(() => {
    if (isAwaited && message && tone !== 'plain') answer?.scrollIntoView({ block: 'nearest' });
  });

  async function take(event: Event, files: ArrayLike<File> | null | undefined): Promise<void> {
    over = false;
    if (!files?.length) return;
    event.preventDefault();
    isAwaited = false;
    await onfiles(Array.from(files));
    isAwaited = true;
  }

  function ondragover(event: DragEvent): void {
    over = event.dataTransfer?.types.includes('Files') ?? false;
    if (over) event.preventDefault();
  }

  function onpaste(event: ClipboardEvent): void {
    const files = [...(event.clipboardData?.files ?? [])];
    const text = event.clipboardData?.getData('text/plain') ?? '';
    const isTyping = (event.target as Element).closest?.(TEXT_FIELDS);
    if (event.defaultPrevented || (text && isTyping)) return;
    // A spreadsheet copies its cells both as text and as a picture. A copied file brings its name.
    const isPictured = ({ type, name }: File): boolean =>
      type.startsWith('image/') && !text.includes(name);
    const wantsText =
      files.length > 0 ? files.every(isPictured) && !accept?.startsWith('image/') : takesText;
    void take(event, text.trim() && wantsText ? [new File([text], 'Pasted text')] : files);
  }
</script>

<svelte:document
  {ondragover}
  {onpaste}
  onpointerdown={() => (isAwaited = false)}
  onkeydown={() => (isAwaited = false)}
  ondragleave={() => (over = false)}
  ondrop={(event) => take(event, event.dataTransfer?.files)}
/>

<div class={['file-drop', { over }]}>
  <label class="button">
    <Icon name="open" />{label}
    <input
      class="visually-hidden"
      type="file"
      {accept}
      {multiple}
      onchange={(event) => {
        void take(event, event.currentTarget.files);
        event.currentTarget.value = '';
      }}
    />
  </label>
  <span>
    {#if children}{@render children()}{:else}or drop it on this page{/if}
  </span>
</div>
<div class="answer" bind:this={answer}><Message text={message} {tone} /></div>

<style>
  .answer {
    scroll-margin: 5rem 0 1rem;
  }
  .answer:not(:has([data-tone])) {
    position: absolute;
  }
</style>
