"""What `/metrics` reports."""

from prometheus_client import Counter, Gauge, Histogram

from mazehall.tables.services import Monitor

TABLES = Gauge("mazehall_tables", "Tables in memory")
SOCKETS = Gauge("mazehall_sockets", "Open sockets")
ACTION_SECONDS = Histogram(
    "mazehall_action_seconds",
    "From an action's arrival until it is stored and queued for every socket",
    buckets=(0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5),
)
REFUSALS = Counter("mazehall_refusals", "Refused messages and requests", ["key"])
TABLE_FAULTS = Counter("mazehall_table_faults", "Tables stopped by an error in their rules")
BOT_FAULTS = Counter("mazehall_bot_faults", "Random actions played for a bot that failed")
STORAGE_FAILURES = Counter("mazehall_storage_failures", "Reads and writes that the database did not take")


class Metrics(Monitor):
    def acted(self, seconds: float) -> None:
        ACTION_SECONDS.observe(seconds)

    def refused(self, key: str) -> None:
        REFUSALS.labels(key).inc()

    def storage_failed(self) -> None:
        STORAGE_FAILURES.inc()

    def table_failed(self) -> None:
        TABLE_FAULTS.inc()

    def bot_failed(self) -> None:
        BOT_FAULTS.inc()
