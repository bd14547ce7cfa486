"""What worker processes do for workshops."""

from __future__ import annotations

from mazehall.workshop.report import Debrief


def debrief_pdf(debrief: Debrief) -> bytes:
    # Slow to import, and the server's own process never needs it.
    from mazehall.workshop.report_pdf import as_pdf

    return as_pdf(debrief)
