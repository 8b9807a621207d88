// %% two-buttons
const buttons = { add: (n) => n + 3, double: (n) => n * 2 };
const presses = ['add', 'double', 'double', 'add'];

const shown = [1];
for (const press of presses) shown.push(buttons[press](shown.at(-1)));
print(shown.join(' → '));
