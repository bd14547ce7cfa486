"""Live tables, with no socket, database, thread or process: whatever hosts them hands in `Services`."""
