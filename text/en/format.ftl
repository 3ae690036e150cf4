### Reading, writing and printing puzzles.
