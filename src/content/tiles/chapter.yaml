title: Tiles
order: 4
question: How do you cut a picture into a fair puzzle?
summary: Split a picture again and again, then put it back in the fewest swaps.
accent: { light: '#1f57a8', dark: '#93bfff' }
terms: {}
