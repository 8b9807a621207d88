import { firstToEnd, uncut } from '../../segment.ts';
import { nextCut } from '../next-cut.ts';
import { pointsOnOffer } from '../shared/moves.ts';

export const first: typeof nextCut = {
  ...nextCut,
  revision: 1,
  choices(level, done) {
    const left = uncut(level, done);
    return left.length > 0 ? pointsOnOffer(firstToEnd(left).end, [left[0].end], level) : [];
  },
};
