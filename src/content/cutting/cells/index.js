// %% my-cuts
const level = exampleLevel('trap');
const cuts = [9];

function isHit(segment) {
  return cuts.some((cut) => segment.start <= cut && cut <= segment.end);
}

const left = level.filter((segment) => !isHit(segment));
print('Segments left:', left.length);
drawLevel(level, cuts);
