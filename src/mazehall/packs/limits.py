"""What a pack may not exceed."""

MAX_BYTES = 2 * 1024 * 1024
MAX_UNPACKED_BYTES = 20 * 1024 * 1024
MAX_ROWS = 2000
#: Rows with anything in them, which leaves room for titles, headers and a sheet of instructions.
MAX_FILLED_ROWS = MAX_ROWS + 200
MAX_COLUMNS = 256
#: Cells from the first of each sheet to its last, in all.
MAX_AREA = 1_000_000
MAX_PROBLEMS = 100
