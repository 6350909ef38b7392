model:
  depth: 6
