import { describe, expect, it } from 'vitest';
import { floodFill } from '../../../src/lib/dungeons/algorithms/flood.ts';
import { dungeonGame } from '../../../src/lib/dungeons/game.ts';
import { explainVerdict } from '../../../src/lib/dungeons/narrate/explain-verdict.ts';
import { narrateFlood } from '../../../src/lib/dungeons/narrate/flood.ts';
import { prepare } from '../../../src/lib/dungeons/prepared-dungeon.ts';
import { solveDungeon, walkDungeon, walkMany, walkOdds } from '../../../src/lib/index.ts';
import { record } from '../../../src/lib/trace.ts';
import { dungeonOf, room } from './support.ts';

const door = (to, ...needs) => ({ to, needs });
const explain = (dungeon) => explainVerdict(dungeon, {}, solveDungeon(dungeon));

describe('a door that needs a key', () => {
  it('cannot be opened by the key behind it', () => {
    const dungeon = dungeonOf(
      room('hall', [door('vault', 'gem')]),
      room('vault', [door('hall', 'gem')], { keys: ['gem'] }),
    );
    expect(explain(dungeon)).toEqual([
      'Unsolvable.',
      'The door from the hall to the vault needs the gem, which lies in the vault, behind that same door.',
      'Out of reach: vault.',
    ]);
    expect(walkDungeon(dungeon, { seed: 1 }).outcome).toBe('trapped');
    expect(walkMany(dungeon, { seed: 1, runs: 100 }).solved).toBe(0);
    expect(walkOdds(dungeon).success).toBe(0);
  });

  it('opens when the player stands at it with the key, and not before', () => {
    const dungeon = dungeonOf(
      room('hall', ['attic', door('vault', 'gem')]),
      room('attic', ['hall'], { keys: ['gem'] }),
      room('vault', [door('hall', 'gem')]),
    );
    expect(solveDungeon(dungeon).route).toEqual(['hall', 'attic', 'hall']);
    expect(walkOdds(dungeon)).toEqual({ success: 1, meanMoves: 2 });
    expect(dungeonGame.status(dungeon, ['attic']).message).toContain('1 lock to open');
    expect(dungeonGame.hint(dungeon, ['attic'])).toContain('open the door to the vault');
    expect(dungeonGame.status(dungeon, ['attic', 'hall']).outcome).toBe('won');
  });

  const bypassed = (more = {}) =>
    dungeonOf(
      room('hall', ['attic', door('vault', 'gem')]),
      room('attic', ['hall', 'vault']),
      room('vault', ['attic', door('hall', 'gem')], more),
    );

  it('is a lock even if there is a way round it', () => {
    expect(explain(bypassed())).toEqual([
      'Unsolvable.',
      'The door from the hall to the vault needs the gem, which is in no room.',
    ]);
    const prepared = prepare(bypassed());
    const last = record(floodFill(prepared)).steps.at(-1);
    expect(narrateFlood(prepared, last, false)).toContain('1 locked door still shut');
    expect(walkDungeon(bypassed(), { seed: 1 }).outcome).toBe('no-keys');
  });

  it('may stay shut if there is a goal', () => {
    expect(solveDungeon(bypassed({ goal: true })).route).toEqual(['hall', 'attic', 'vault']);
  });
});
