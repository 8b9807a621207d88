"""What a notebook adds to the harness. An exercise never loads it."""
