import { describe, expect, it } from 'vitest';
import { beTheFlood, queueAfter } from '../../../src/lib/dungeons/exercises/be-the-flood.ts';
import { breakTheCircle } from '../../../src/lib/dungeons/exercises/break-the-circle.ts';
import { carryTheKeys } from '../../../src/lib/dungeons/exercises/carry-the-keys.ts';
import {
  alongArms,
  build,
  noDoorways,
  WALLS,
} from '../../../src/lib/dungeons/exercises/shared/doorways.ts';
import { foolTheFlood } from '../../../src/lib/dungeons/exercises/fool-the-flood.ts';
import { keepOrThrow } from '../../../src/lib/dungeons/exercises/keep-or-throw.ts';
import { losingMove } from '../../../src/lib/dungeons/exercises/losing-move.ts';
import { mendTheWalk } from '../../../src/lib/dungeons/exercises/mend-the-walk.ts';
import { shareTheChance } from '../../../src/lib/dungeons/exercises/share-the-chance.ts';
import { fraction } from '../../../src/lib/dungeons/exercises/shared/chances.ts';
import { first as firstCircle } from '../../../src/lib/dungeons/exercises/earlier/break-the-circle-1.ts';
import { first as firstKeep } from '../../../src/lib/dungeons/exercises/earlier/keep-or-throw-1.ts';
import { first as firstOutcome } from '../../../src/lib/dungeons/exercises/earlier/walk-outcome-1.ts';
import { starveTheWalk } from '../../../src/lib/dungeons/exercises/starve-the-walk.ts';
import { walkOutcome } from '../../../src/lib/dungeons/exercises/walk-outcome.ts';
import { whichLocks } from '../../../src/lib/dungeons/exercises/which-locks.ts';
import { floodFill } from '../../../src/lib/dungeons/algorithms/flood.ts';
import { replay } from '../../../src/lib/dungeons/game-position.ts';
import { moveKey } from '../../../src/lib/dungeons/floor-plan.ts';
import { prepare } from '../../../src/lib/dungeons/prepared-dungeon.ts';
import { bestPath, explore } from '../../../src/lib/dungeons/algorithms/state-search.ts';
import { solveDungeon, walkDungeon, walkOdds } from '../../../src/lib/index.ts';
import { createRandom } from '../../../src/lib/random.ts';
import { finish } from '../../../src/lib/trace.ts';

const seeds = Array.from({ length: 20 }, (_, seed) => seed);
const instancesOf = (exercise) => seeds.map((seed) => exercise.generate(seed));
const namesOf = (plan) => plan.rooms.map(({ name }) => name);
const accepted = (exercise, instance, done, moves = exercise.choices(instance, done)) =>
  moves.filter((move) => exercise.judge(instance, done, move).right);
const frequency = (outcomes) =>
  outcomes.every(Boolean) ? 'always' : outcomes.some(Boolean) ? 'sometimes' : 'never';

describe('predictions agree with what really happens', () => {
  it('which locks open', () => {
    for (const plan of instancesOf(whichLocks)) {
      const { states } = explore(prepare(plan));
      prepare(plan).lockedRooms.forEach((lock, step) => {
        const opens = states.some(({ adventurer }) => adventurer.openRooms.has(lock));
        expect(accepted(whichLocks, plan, Array(step).fill(true))).toEqual([opens]);
      });
    }
  });

  it('what the wanderer says, and what a report proves', () => {
    for (const instance of instancesOf(walkOutcome)) {
      const said = instance.starts.map(
        (start) => walkDungeon(instance.plan, { start, seed: 1 }).outcome,
      );
      for (const done of [said, [...said, 'yes']]) {
        const report = walkOutcome.question(instance, done);
        const proved = report.includes('solved')
          ? 'yes'
          : report.includes('gave up')
            ? 'unknown'
            : 'no';
        expect(accepted(walkOutcome, instance, done)).toEqual([proved]);
      }
      said.forEach((answer, step) =>
        expect(accepted(walkOutcome, instance, said.slice(0, step))).toEqual([answer]),
      );
    }
  });

  it('what the wanderer says, in the first revision', () => {
    for (const instance of instancesOf(firstOutcome)) {
      const said = instance.starts.map(
        (start) => walkDungeon(instance.plan, { start, seed: 1 }).outcome,
      );
      [...said, instance.plan.rooms.length * 200].forEach((answer, step) => {
        expect(accepted(firstOutcome, instance, said.slice(0, step))).toEqual([answer]);
      });
    }
  });

  it('the chance of being in a room', () => {
    for (const instance of instancesOf(shareTheChance)) {
      const { plan, targets } = instance;
      const chance = (from, to, moves) => {
        const { exits } = plan.rooms.find(({ name }) => name === from);
        if (moves === 0) return Number(from === to);
        return exits.reduce((sum, exit) => sum + chance(exit.to, to, moves - 1) / exits.length, 0);
      };
      targets.forEach((target, step) => {
        const answers = accepted(shareTheChance, instance, Array(step).fill(0));
        const [top, bottom = 1] = fraction(answers[0]).split('/').map(Number);
        expect(answers).toHaveLength(1);
        expect(top / bottom).toBeCloseTo(chance(plan.start, target, step + 1), 10);
      });
    }
  });

  it('the move that loses, and every better one', () => {
    for (const game of instancesOf(losingMove)) {
      const canWin = (moves) => {
        const { prepared, adventurer, trail } = replay(game.plan, moves);
        return trail.length > moves.length && bestPath(explore(prepared, adventurer)) !== undefined;
      };
      const [move] = accepted(losingMove, game, []);
      const before = game.route.slice(1, move);
      expect([canWin(before), canWin(game.route.slice(1, move + 1))]).toEqual([true, false]);
      const better = namesOf(game.plan).filter((room) => canWin([...before, room]));
      expect(accepted(losingMove, game, [move])).toEqual(better.sort());
    }
  });

  it('which checker keeps a dungeon', () => {
    for (const instance of instancesOf(keepOrThrow)) {
      instance.starts.forEach((start, step) => {
        const { success } = walkOdds(instance.plan, { start });
        const answer = success === 0 ? 'never' : success > 0.9999 ? 'always' : 'sometimes';
        expect(accepted(keepOrThrow, instance, Array(step).fill('never'))).toEqual([answer]);
      });
    }
  });

  it('which checker keeps a dungeon, in the first revision', () => {
    for (const instance of instancesOf(firstKeep)) {
      const answers = instance.starts.flatMap((start) => {
        const { success } = walkOdds(instance.plan, { start });
        return success === 0
          ? ['never', 'never']
          : ['always', success > 0.9999 ? 'always' : 'sometimes'];
      });
      expect(answers).toContain('sometimes');
      answers.forEach((answer, step) =>
        expect(accepted(firstKeep, instance, answers.slice(0, step))).toEqual([answer]),
      );
    }
  });

  it('which keys are carried up', () => {
    for (const plan of instancesOf(carryTheKeys).slice(0, 10)) {
      const walks = Array.from({ length: 200 }, (_, seed) => walkDungeon(plan, { seed }));
      ['copper key', 'silver key', 'glass key'].forEach((key, step) => {
        const seen = frequency(walks.map(({ keys }) => keys.includes(key)));
        expect(accepted(carryTheKeys, plan, Array(step).fill('never'))).toEqual([seen]);
      });
    }
  });
});

describe('performing', () => {
  it.each([firstCircle, breakTheCircle])(
    'accepts either lock of the cycle, and every room that fixes it, in revision $revision',
    (exercise) => {
      for (const plan of instancesOf(exercise).slice(0, 12)) {
        const pair = accepted(exercise, plan, [], namesOf(plan));
        expect(pair).toHaveLength(2);
        for (const done of [pair, pair.toReversed()]) {
          const [key] = plan.rooms.find(({ name }) => name === done[0]).locked;
          const allowed = exercise === firstCircle ? namesOf(plan) : prepare(plan).lockedRooms;
          const fixing = allowed.filter((room) => solveDungeon(moveKey(plan, key, room)).route);
          expect(accepted(exercise, plan, [done[0]], namesOf(plan))).toEqual([done[1]]);
          expect(accepted(exercise, plan, done, [...namesOf(plan), 'moon'])).toEqual(fixing);
        }
      }
    },
  );

  it('tells a lock that waits for the cycle from one that opens', () => {
    for (const plan of instancesOf(breakTheCircle)) {
      const { states } = explore(prepare(plan));
      const mistakes = prepare(plan).lockedRooms.map((lock) => {
        const { mistake } = breakTheCircle.judge(plan, [], lock);
        expect(mistake === 'opens').toBe(
          states.some(({ adventurer }) => adventurer.openRooms.has(lock)),
        );
        return mistake;
      });
      expect(mistakes).toEqual(expect.arrayContaining(['opens', 'outside']));
    }
  });

  it('accepts the real flood fill, whatever order it tries the exits in', () => {
    for (const [seed, plan] of instancesOf(beTheFlood).entries()) {
      const random = createRandom(seed);
      const rooms = plan.rooms.map((room) => ({ ...room, exits: random.shuffled(room.exits) }));
      const moves = [...finish(floodFill(prepare({ ...plan, rooms }))).reached.slice(1), null];
      moves.forEach((move, step) =>
        expect(beTheFlood.judge(plan, moves.slice(0, step), move).right).toBe(true),
      );
      expect(beTheFlood.modelMove(plan, moves)).toBeUndefined();
    }
  });

  it('refuses a depth-first order, a second visit and an early stop', () => {
    for (const plan of instancesOf(beTheFlood)) {
      const done = [];
      let verdict = { right: true };
      while (verdict.right && queueAfter(plan, done).waiting.size > 0) {
        const newest = [...queueAfter(plan, done).waiting.keys()].at(-1);
        verdict = beTheFlood.judge(plan, done, newest);
        done.push(newest);
      }
      expect(verdict.mistake).toBe('jumped-queue');
      expect(beTheFlood.judge(plan, [], plan.start).mistake).toBe('again');
      expect(beTheFlood.judge(plan, [], null).mistake).toBe('early');
    }
  });
});

describe('breaking', () => {
  it('passes exactly the dungeons that fool the flood fill', () => {
    const site = foolTheFlood.generate(1);
    const random = createRandom(1);
    let passes = 0;
    for (let tries = 0; tries < 1500; tries++) {
      const doorways = WALLS.map(() => random.int(0, 3));
      const plan = build(site, doorways);
      const isFooled = finish(floodFill(prepare(plan))).solved && !solveDungeon(plan).route;
      expect(foolTheFlood.judge(site, doorways).right).toBe(isFooled);
      passes += Number(isFooled);
    }
    expect(passes).toBeGreaterThan(1);
  });

  it('names what is wrong with a dungeon for the wanderer', () => {
    for (const site of instancesOf(starveTheWalk)) {
      const mistakeOf = (doorways) => starveTheWalk.judge(site, doorways).mistake;
      expect(mistakeOf(noDoorways())).toBe('unsolvable');
      expect(mistakeOf(alongArms(site, []))).toBe('too-easy');
      expect(mistakeOf(alongArms(site, [0, 1]))).toBe('too-many');
      expect(starveTheWalk.judge(site, starveTheWalk.modelBuild(site)).message).toContain('33.3%');
    }
  });

  it.each([foolTheFlood, starveTheWalk])(
    'seldom passes a neighbour’s answer to $id',
    (exercise) => {
      const sites = instancesOf(exercise);
      const fitting = sites
        .slice(1)
        .filter((site, other) => exercise.judge(site, exercise.modelBuild(sites[other])).right);
      expect(fitting.length).toBeLessThan(4);
    },
  );
});

describe('programs', () => {
  function passes(exercise, source, seed = 1) {
    const program = new Function(`${source}; return ${exercise.functionName}`)();
    return exercise.cases(seed).every((input) => {
      try {
        return exercise.judge(input, program(...structuredClone(exercise.args(input)))).right;
      } catch {
        return false;
      }
    });
  }
  const edited = ({ languages }, before, after) => {
    const { solution } = languages.javascript;
    expect(solution).toContain(before);
    return solution.replace(before, after);
  };

  it.each([
    ['!allowRandomStart', 'allowRandomStart'],
    ['.filter((name) => names.includes(name))', ''],
    ['splice(place, 1);\n        return;', 'splice(place, 1);'],
  ])('catches the walk with one bug left: %j', (before, after) => {
    for (const seed of seeds.slice(0, 5))
      expect(passes(mendTheWalk, edited(mendTheWalk, before, after), seed)).toBe(false);
  });

  it('accepts a walk that uses its dice differently', () => {
    const source = edited(
      mendTheWalk,
      'Math.floor(rolls[path.length] * items.length)',
      'path.length % items.length',
    );
    for (const seed of seeds) expect(passes(mendTheWalk, source, seed)).toBe(true);
  });

  it('has a model answer that passes every case of the walk', () => {
    for (const input of mendTheWalk.cases(3)) {
      expect(mendTheWalk.judge(input, mendTheWalk.modelAnswer(input)).right).toBe(true);
    }
  });
});
