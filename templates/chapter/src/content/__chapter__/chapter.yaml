title: '__Title__'
draft: true
order: __order__
question: Which peak is the highest?
summary: Keep one number in your head, and look at each peak once.
accent: { light: '#7d5a3c', dark: '#c9a383' }
terms:
  running best: The best thing seen so far. It changes only when something better comes.
