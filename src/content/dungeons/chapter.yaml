title: Dungeons
order: 3
question: Can every lock be opened?
summary: Set a random wanderer against a search that knows when the answer is no.
accent: { light: '#226b3f', dark: '#86d6a2' }
terms: {}
