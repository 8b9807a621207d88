<script lang="ts">
  import Message from '$components/controls/Message.svelte';
  import Figure from '$components/figure/Figure.svelte';
  import { narrateFindings } from '$lib/cutting/narrate/findings.ts';
  import Actions from '../sandbox/Actions.svelte';
  import Canvas from '../sandbox/Canvas.svelte';
  import { CuttingSandbox } from '../sandbox/sandbox.svelte.ts';
  import Settings from '../sandbox/Settings.svelte';
  import TextPane from '../sandbox/TextPane.svelte';

  const sandbox = new CuttingSandbox();
  const { findings, workings } = $derived(sandbox);
  const drawn = $derived(findings?.notDrawn ? undefined : findings);
  let svg: SVGSVGElement | undefined = $state();
</script>

<Figure
  id="cutting-sandbox"
  title="Your own segments"
  caption="The drawing and the text are the same list: change either, and the other follows. Your names and comments stay as you wrote them."
  link={sandbox.link}
  documents={sandbox.documents}
  sandbox
>
  {#if drawn}<Canvas {sandbox} findings={drawn} bind:svg />{/if}
  <Message text={sandbox.readingError ?? (findings ? narrateFindings(findings) : 'Reading…')} />
  <Settings {sandbox} />
  <Actions {sandbox} {svg} />
  <TextPane
    text={workings.text}
    faults={findings?.faults ?? []}
    skipped={findings?.skipped}
    ontype={(text) => sandbox.type(text)}
    onopen={(text) => sandbox.change({ text })}
  />
</Figure>
