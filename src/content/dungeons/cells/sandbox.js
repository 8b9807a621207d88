// %% mine
// %% answer
const dungeon = mySandbox('dungeons');
const rooms = roomList(dungeon);
if (choice('Show', ['The answer', 'Each step']) === 'Each step') {
  stepThrough(shortestRoute, rooms, dungeon.start);
} else {
  const route = shortestRoute(rooms, dungeon.start);
  print(route ? `${route.length - 1} moves` : 'No route');
  drawDungeon(dungeon, route ?? []);
}
