// %% wander
const house = exampleDungeon('house');
const rooms = plainRooms(house);

const visits = [house.start];
for (let move = 0; move < 60; move++) {
  const { exits } = rooms[visits.at(-1)];
  visits.push(exits[Math.floor(Math.random() * exits.length)]);
}
drawDungeon(house, { visits });
