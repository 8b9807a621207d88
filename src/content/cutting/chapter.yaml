title: Cutting
order: 2
question: How few cuts hit every segment?
summary: Find a greedy rule that never loses, and the picture that proves it.
accent: { light: '#a8401a', dark: '#ffa983' }
terms: {}
