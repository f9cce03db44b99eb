queensat(1)
