"""Nine Doors: a coin lies behind one of them, and whoever opens that one wins."""
