<script lang="ts">
  import { untrack } from 'svelte';
  import type { Language } from '$lib/exercise/program.ts';
  import Button from '../controls/Button.svelte';
  import Code from './Code.svelte';
  import type { Editor } from './editor.ts';
  import { language } from './language.svelte.ts';

  interface Props {
    /** In the learner's language. */
    source: string;
    starter: string;
    /** The line of a fault. */
    faultLine?: number;
    /** Opens the editor at once, for when a button has just asked for it. */
    editing?: boolean;
    onchange: (source: string) => void;
    onrun: () => void;
  }

  let { source, starter, faultLine, editing = false, onchange, onrun }: Props = $props();
  let parent: HTMLElement;
  let createEditor: typeof import('./editor.ts').createEditor | undefined = $state.raw();
  let editor: Editor | undefined = $state.raw();
  let replaced: { language: Language; source: string } | undefined = $state.raw();
  let wantsFocus = false;

  async function edit(): Promise<void> {
    wantsFocus = true;
    ({ createEditor } = await import('./editor.ts'));
  }

  function startAgain(): void {
    replaced = { language: language.current, source };
    onchange(starter);
  }

  $effect(() => void (editing && edit()));

  // Each language has an editor of its own, so that Undo never brings back the other's text.
  $effect(() => {
    const options = { parent, language: language.current, source: untrack(() => source) };
    const made = createEditor?.({
      ...options,
      onchange: (text) => onchange(text),
      onrun: () => onrun(),
    });
    if (wantsFocus) untrack(() => made?.focus());
    wantsFocus &&= !made;
    editor = made;
    return made?.destroy;
  });
  $effect(() => editor?.show(source));
  $effect(() => editor?.markLine(faultLine));
</script>

<div class="code-cell">
  <div bind:this={parent}></div>
  {#if editor}
    <div class="row">
      <small class="keys">
        {language.current === 'python'
          ? 'Tab indents. Esc, then Tab, leaves the editor. Ctrl + Enter runs.'
          : 'Tab leaves the editor. Ctrl + Enter runs. Ctrl + Z undoes.'}
      </small>
      {#if replaced?.language === language.current && source === starter}
        <Button
          label="Back to my code"
          look="quiet"
          onclick={({ detail }) => detail > 1 || onchange(replaced?.source ?? source)}
        />
      {:else}
        <Button
          label="Back to the starting code"
          look="quiet"
          disabled={source === starter}
          onclick={({ detail }) => detail > 1 || startAgain()}
        />
      {/if}
    </div>
  {:else}
    <div class="program">
      <Code source={source.trimEnd()} language={language.current} lit={faultLine} numbered />
    </div>
    <Button label="Edit the code" icon="edit" onclick={edit} />
  {/if}
</div>

<style>
  @media (pointer: coarse) {
    .keys {
      visibility: hidden;
      width: 0;
      height: 0;
      overflow: hidden;
    }
  }
</style>
