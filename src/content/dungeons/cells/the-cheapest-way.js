// %% extra-cost
const floor = paintedFloor();
const extra = 0;

const exits = floor.exits.map(([a, b, cost]) => [a, b, cost + extra]);
const found = cheapestRoutes(floor.count, exits, floor.start);

const route = [];
let room = floor.goal;
while (room !== -1) {
  route.unshift(room);
  room = found.parents[room];
}
print('Moves:', route.length - 1, 'Cost:', found.costs[floor.goal]);
drawFloor(floor, found.costs, route);
