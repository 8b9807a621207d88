title: Layering
order: 1
question: Are these two stacks the same?
summary: Stack see-through patterns, catch the judge being unfair, and repair it.
accent: { light: '#86307a', dark: '#eba3df' }
terms: {}
