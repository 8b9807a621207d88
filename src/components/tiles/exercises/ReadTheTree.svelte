<script lang="ts">
  import Stage from '$components/drawing/Stage.svelte';
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import { readTheTree, tilesOf } from '$lib/tiles/exercises/read-the-tree.ts';
  import { describeTree } from '$lib/tiles/narrate/tree.ts';
  import { letter } from '$lib/tiles/narrate/names.ts';
  import Board from '../drawing/Board.svelte';
  import { builtIn } from '../drawing/picture/picture.svelte.ts';
  import CutTree from '../drawing/split/CutTree.svelte';
  import { fit } from '../drawing/view.ts';
</script>

<StepExercise definition={readTheTree}>
  {#snippet board({ instance: { picture: name, nodes, starred, touched }, done, onPaper })}
    {const picture = $derived(builtIn(name))}
    {const tiles = $derived(tilesOf(nodes))}
    {const answered = $derived(onPaper ? 0 : done.length)}
    {const followed = $derived([undefined, tiles[starred], tiles[touched]][Math.min(answered, 2)])}
    <Stage label={describeTree(nodes, tiles, tiles[starred])} height={260} narrowHeight={390}>
      {#snippet children({ width, height, narrow })}
        {const side = $derived(narrow ? 190 : Math.min(height, width * 0.42))}
        {const view = $derived(
          fit(picture, {
            x: 0,
            y: 0,
            width: narrow ? width : side,
            height: narrow ? side : height,
          }),
        )}
        <Board {picture} {tiles} {view} border={7} outlined letters />
        <CutTree
          {nodes}
          {followed}
          box={narrow
            ? { x: 0, y: side + 6, width, height: height - side - 6 }
            : { x: side + 16, y: 0, width: width - side - 16, height }}
          nameOf={(leaf) => {
            if (answered > 1 || leaf === followed) return letter(tiles.indexOf(leaf));
            return leaf === tiles[starred] ? '★' : '';
          }}
        />
      {/snippet}
    </Stage>
  {/snippet}
</StepExercise>
