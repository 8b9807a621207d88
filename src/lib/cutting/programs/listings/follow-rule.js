export function followRule(segments, rule) {
  const cuts = [];
  let remaining = segments; // @begin
  while (remaining.length > 0) {
    const cut = choose(remaining, rule); // @choose
    cuts.push(cut); // @cut
    remaining = remaining.filter((s) => !hits(cut, s));
  }
  return cuts; // @done
}

function choose(segments, rule) {
  if (rule === 'shortest') {
    return least(segments, (s) => s.end - s.start).end;
  }
  if (rule === 'starts-first') {
    return least(segments, (s) => s.start).end;
  }
  if (rule === 'ends-first') {
    return least(segments, (s) => s.end).end;
  }
  // The busiest point is always at a start.
  const starts = segments.map((s) => s.start).sort((a, b) => a - b);
  const missed = (cut) => segments.filter((s) => !hits(cut, s)).length;
  return least(starts, missed);
}

function hits(cut, segment) {
  return segment.start <= cut && cut <= segment.end;
}

function least(items, measure) {
  let best = items[0];
  for (const item of items) {
    if (measure(item) < measure(best)) best = item;
  }
  return best;
}
