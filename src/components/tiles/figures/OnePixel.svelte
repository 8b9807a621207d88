<script lang="ts">
  import * as v from 'valibot';
  import { checked, wholeNumber } from '$lib/schema.ts';
  import { PICTURE_SIDE } from '$lib/tiles/examples/pictures.ts';
  import { cutInTwo } from '$lib/tiles/rect.ts';
  import { USUAL_BAND } from '$lib/tiles/settings.ts';
  import { bandEnds } from '$lib/tiles/algorithms/split.ts';
  import Choice from '$components/controls/Choice.svelte';
  import Range from '$components/controls/Range.svelte';
  import Stage from '$components/drawing/Stage.svelte';
  import Figure from '$components/figure/Figure.svelte';
  import Pin from '$components/figure/Pin.svelte';
  import type { Linkable } from '$components/figure/link.ts';
  import Clip from '../drawing/Clip.svelte';
  import Lens from '../drawing/split/Lens.svelte';
  import Ring from '../drawing/cycles/Ring.svelte';
  import Remark from '$components/figure/Remark.svelte';
  import Tag from '../drawing/Tag.svelte';
  import { builtIn } from '../drawing/picture/picture.svelte.ts';

  const STRIP = { x: 0, y: 440, width: PICTURE_SIDE, height: 150 };
  const LENS = { y: 556, width: 5, height: 3 };
  const [first, last] = bandEnds(USUAL_BAND).map((end) => end * STRIP.width);

  let at = $state(255);
  let shift = $state(1);
  const picture = $derived(builtIn('reef'));
  const parts = $derived(
    cutInTwo(STRIP, 'width', at).map((part, which) => ({ ...part, x: part.x + which * shift })),
  );
  const [a, b] = $derived(parts.map(({ x, width }) => `${x} to ${x + width - 1}`));
  const sentence = $derived(
    `A holds columns ${a}, and B holds ${b}. ` +
      (shift
        ? `Column ${at} belongs to nobody, and column ${STRIP.width} is not in the picture at all.`
        : 'Every column of the picture belongs to exactly one part.'),
  );

  const link: Linkable = {
    save: () => ({ at, shift }),
    restore(state) {
      ({ at, shift } = checked(
        v.object({ at: wholeNumber(first, last - 1), shift: wholeNumber(0, 1) }),
        state,
        'This link',
      ));
    },
  };
</script>

<Figure
  id="tiles-one-pixel"
  title="One pixel out"
  caption="At its true size the picture looks perfect either way. Under the magnifier, each square is one pixel, and the letter beneath a column says which part owns it."
  {link}
>
  <Pin>
    <Stage label="A cut and the picture’s right edge, magnified" height={384} narrowHeight={268}>
      {#snippet children({ width, narrow })}
        {const span = $derived(Math.min(width, narrow ? 340 : STRIP.width))}
        {const [left, scale] = $derived([(width - span) / 2, span / STRIP.width])}
        {const cell = $derived(Math.min(narrow ? 31 : 46, span / 10.8))}
        {const top = $derived(STRIP.height * scale + 28)}
        <Clip
          {picture}
          clip={STRIP}
          into={{ x: left, y: 0, width: span, height: STRIP.height * scale }}
        />
        <path
          d="M{left + at * scale} 0v{STRIP.height * scale}"
          stroke="var(--card)"
          stroke-width="2"
        />
        {#each parts as part, which (which)}
          {const focus = $derived(which ? STRIP.width : at)}
          {const spot = $derived({
            x: left + focus * scale - 8,
            y: (LENS.y - STRIP.y) * scale - 6,
            width: 16,
            height: 14,
          })}
          {const into = $derived({
            x: which ? left + span - 5 * cell : left,
            y: top,
            width: 5 * cell,
            height: 3 * cell,
          })}
          <path
            d="M{spot.x} {spot.y + 14}L{into.x} {top}h{into.width}L{spot.x + 16} {spot.y + 14}z"
            fill="var(--current-wash)"
            opacity="0.65"
          />
          <Ring around={spot} mark="current" />
          <Tag
            at={{ x: left + (part.x + part.width / 2) * scale, y: 18 }}
            text={which ? 'B' : 'A'}
          />
          <Lens
            {picture}
            {parts}
            {into}
            pixels={{ ...LENS, x: focus - 2 - which }}
            title={which ? 'At the right edge' : 'At the cut'}
          />
        {/each}
      {/snippet}
    </Stage>
    <Remark long text={sentence} />
  </Pin>
  <div class="settings">
    <Choice
      label="B starts at"
      bind:value={shift}
      options={[
        [1, 'cut + 1'],
        [0, 'cut'],
      ]}
    />
    <Range label="Cut" min={first} max={last - 1} bind:value={at} />
  </div>
</Figure>
