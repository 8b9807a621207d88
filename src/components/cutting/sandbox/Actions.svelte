<script lang="ts">
  import { download } from '$components/browser/files.ts';
  import { freshSeed } from '$components/browser/fresh-seed.ts';
  import { saveSvg } from '$components/browser/save-svg.ts';
  import Button from '$components/controls/Button.svelte';
  import UndoButtons from '$components/documents/UndoButtons.svelte';
  import { randomLevel } from '$lib/cutting/examples/levels.ts';
  import { showPositions } from '$lib/cutting/unit.ts';
  import { createRandom } from '$lib/random.ts';
  import type { CuttingSandbox } from './sandbox.svelte.ts';

  let { sandbox, svg }: { sandbox: CuttingSandbox; svg: SVGSVGElement | undefined } = $props();
  const cuts = $derived(sandbox.findings?.cuts ?? []);

  function saveCuts(): void {
    download(
      'cuts.txt',
      `${showPositions(cuts, sandbox.findings?.unit).join('\n')}\n`,
      'text/plain',
    );
  }
</script>

<div class="settings">
  <UndoButtons history={sandbox.documents} />
  <Button
    label="New example"
    icon="dice"
    onclick={() => sandbox.useLevel(randomLevel(createRandom(freshSeed()), 10))}
  />
  <Button
    label="Clear"
    disabled={sandbox.workings.text === ''}
    onclick={() => sandbox.useLevel([])}
  />
  <Button
    label="Save as SVG"
    icon="save"
    disabled={!svg}
    onclick={() => svg && saveSvg('cuts.svg', svg)}
  />
  <Button label="Save the cuts" icon="save" disabled={cuts.length === 0} onclick={saveCuts} />
</div>
