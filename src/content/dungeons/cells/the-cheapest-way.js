// %% extra-cost
const floor = paintedFloor();
const extra = 0;

const exits = floor.exits.map(([from, to, cost]) => [
  from,
  to,
  cost + extra,
]);
const { costs, parents } = cheapestRoutes(floor.count, exits, floor.start);

const route = [];
for (let room = floor.goal; room !== -1; room = parents[room])
  route.unshift(room);
print('Moves:', route.length - 1, 'Cost:', costs[floor.goal]);
drawFloor(floor, costs, route);
