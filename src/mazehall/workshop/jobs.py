"""What worker processes do for workshops."""

from __future__ import annotations

from pathlib import Path

from mazehall.printing.printed import Printed
from mazehall.workshop.report import Debrief


def debrief_pdf(debrief: Debrief, fonts: tuple[Path, ...]) -> Printed:
    # Slow to import, and the server's own process never needs it.
    from mazehall.workshop.report_pdf import as_pdf

    return as_pdf(debrief, fonts)
