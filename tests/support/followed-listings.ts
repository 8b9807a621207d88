import { followRuleListing } from '../../src/lib/cutting/programs/listings/follow-rule.ts';
import { hangByStartListing } from '../../src/lib/cutting/programs/listings/hang-by-start.ts';
import { prizeTableListing } from '../../src/lib/cutting/programs/listings/prize-table.ts';
import { slideListing } from '../../src/lib/cutting/programs/listings/slide.ts';
import { sortThenSweepListing } from '../../src/lib/cutting/programs/listings/sort-then-sweep.ts';
import { sweepByEndListing } from '../../src/lib/cutting/programs/listings/sweep-by-end.ts';
import { witnessListing } from '../../src/lib/cutting/programs/listings/witness.ts';
import { checkTwiceListing } from '../../src/lib/dungeons/programs/listings/check-twice.ts';
import { floodListing } from '../../src/lib/dungeons/programs/listings/flood.ts';
import { generateAndTestListing } from '../../src/lib/dungeons/programs/listings/generate-and-test.ts';
import { raceListing } from '../../src/lib/dungeons/programs/listings/race.ts';
import { stateSearchListing } from '../../src/lib/dungeons/programs/listings/state-search.ts';
import { twoFloorsListing } from '../../src/lib/dungeons/programs/listings/two-floors.ts';
import { walkListing } from '../../src/lib/dungeons/programs/listings/walk.ts';
import { fallingListing } from '../../src/lib/layering/programs/listings/falling.ts';
import { onTopListing } from '../../src/lib/layering/programs/listings/on-top.ts';
import { peelingListing } from '../../src/lib/layering/programs/listings/peeling.ts';
import { takeFreeListing } from '../../src/lib/layering/programs/listings/take-free.ts';
import { fewestSwapsListing } from '../../src/lib/tiles/programs/listings/fewest-swaps.ts';
import { splitListing } from '../../src/lib/tiles/programs/listings/split.ts';
import { PRIZE_LEVEL } from '../../src/lib/cutting/examples/prize-levels.ts';
import { prizeWorld } from '../../src/lib/cutting/follow/prize-world.ts';
import { rowsWorld } from '../../src/lib/cutting/follow/rows-world.ts';
import { cuttingWorld } from '../../src/lib/cutting/follow/world.ts';
import { FIRST_LEVEL as level } from '../../src/lib/cutting/examples/levels.ts';
import { notebook as cuttingNotebook } from '../../src/lib/cutting/programs/notebook.ts';
import { usualSettings as shuffles } from '../../src/lib/dungeons/algorithms/generate-and-test.ts';
import { prepare } from '../../src/lib/dungeons/prepared-dungeon.ts';
import { withRolls } from '../../src/lib/dungeons/programs/arguments.ts';
import { house } from '../../src/lib/dungeons/examples/house.ts';
import { manorFor } from '../../src/lib/dungeons/experiments/two-floors.ts';
import { dungeonWorld } from '../../src/lib/dungeons/follow/world.ts';
import {
  notebook as dungeonNotebook,
  notebookArgs,
} from '../../src/lib/dungeons/programs/notebook.ts';
import { FIRST_ARROWS } from '../../src/lib/layering/examples/arrow-graphs.ts';
import { orderWorld } from '../../src/lib/layering/follow/order.ts';
import { layeringWorld } from '../../src/lib/layering/follow/world.ts';
import { notebook as layeringNotebook } from '../../src/lib/layering/programs/notebook.ts';
import { usualSettings } from '../../src/lib/tiles/examples/pictures.ts';
import { rectsWorld, swapsWorld } from '../../src/lib/tiles/follow/world.ts';

const [deck, sequence, other] = [7, [3, 2, 1, 4, 1], [2, 3, 1, 4, 1]];
const shows = [1, 2, 0, 4, 3];
const floors = { keyRoom: 'hall', checker: 'flood', seed: 1 };
const cutting = (listing) => ({ listing, world: cuttingWorld(level) });
const dungeon = (listing, plan = house) => ({ listing, world: dungeonWorld(plan) });
const layering = (listing, more = {}) => ({
  listing,
  world: layeringWorld({ sequences: [sequence], patterns: deck, ...more }),
});
const falling = fallingListing({ deck, sequence });

/** Every stepping figure's listing and every sandbox's program, on a small input. */
export const LISTINGS = {
  'follow-rule': cutting(followRuleListing(level, 'shortest')),
  'hang-by-start': { listing: hangByStartListing(level), world: rowsWorld(level) },
  'prize-table': { listing: prizeTableListing(PRIZE_LEVEL), world: prizeWorld(PRIZE_LEVEL) },
  slide: cutting(slideListing(level, [5, 12, 18])),
  'sort-then-sweep': cutting(sortThenSweepListing(level)),
  'sweep-by-end': cutting(sweepByEndListing(level)),
  witness: cutting(witnessListing(level)),
  'cutting-sandbox': cutting({ ...cuttingNotebook, args: () => [level] }),
  'check-twice': dungeon(checkTwiceListing(house, true)),
  flood: dungeon(floodListing(house)),
  // The figure's own twelve shuffles take too long to trace here.
  'generate-and-test': dungeon({
    ...generateAndTestListing(shuffles, 1),
    args: () => [[withRolls(prepare(house), 1, 0)], 'walk'],
  }),
  race: dungeon(raceListing(house, 1)),
  'state-search': dungeon(stateSearchListing(house)),
  'two-floors': dungeon(twoFloorsListing(floors), manorFor(floors)),
  walk: dungeon(walkListing(house, { seed: 1 })),
  'dungeons-sandbox': dungeon({ ...dungeonNotebook, args: () => notebookArgs(house) }),
  falling: layering(falling),
  'on-top': layering(onTopListing({ deck, stacks: [sequence, other] }), {
    sequences: [sequence, other],
  }),
  peeling: layering(peelingListing({ deck, target: sequence }), { isFlat: true }),
  'take-free': { listing: takeFreeListing(FIRST_ARROWS), world: orderWorld(FIRST_ARROWS) },
  'layering-sandbox': layering({ ...layeringNotebook, args: falling.args }),
  'fewest-swaps': { listing: fewestSwapsListing(shows), world: swapsWorld(shows) },
  split: {
    listing: splitListing(usualSettings(6, 1)),
    world: rectsWorld({ x: 0, y: 0, width: 600, height: 600 }),
  },
};
