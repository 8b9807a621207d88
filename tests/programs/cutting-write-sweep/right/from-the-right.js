const fewestCuts = (segs) => {
  segs.sort((p, q) => q.start - p.start);
  const points = [];
  for (let i = 0; i < segs.length; i++) {
    if (i === 0 || segs[i].end < points[points.length - 1]) points.push(segs[i].start);
  }
  return points;
};
