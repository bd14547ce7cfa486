"""Bot teammates. Each works out the same plan from its view, and plays the part that its card allows."""
