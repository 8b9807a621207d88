// %% two-tests
const target = [2, 1, 6];
const mine = [1, 2, 6];

print('Same list?', String(mine) === String(target));
print('Same picture?', samePicture(mine, target));
drawStack(mine);
