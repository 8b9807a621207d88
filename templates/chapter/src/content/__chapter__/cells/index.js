// %% try-it
const heights = [3, 5, 2, 8, 6];
print('The highest is', Math.max(...heights));
