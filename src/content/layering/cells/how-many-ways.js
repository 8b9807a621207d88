// %% count
const table = patternTable(12);
const stack = exampleSequence('orders'); // or your own: [0, 1, 2, 5, 6]

print(allOrders(stack, table).length, 'sequences');
drawLayers(layerByFalling(stack, table));
