"""Draws the logo as the icons of the installed app."""

from io import BytesIO
from pathlib import Path

import resvg_py
from PIL import Image

WEB = Path(__file__).resolve().parent.parent / "web"
# Phones cut an icon to a shape of their own, so it gets a margin in the logo's colour.
logo = (WEB / "src/styles/logo.svg").read_text().replace('viewBox="0 0 48 48"', 'viewBox="-6 -6 60 60"')
for size in (192, 512):
    png = resvg_py.svg_to_bytes(logo, background="#9a3b1b", width=size, height=size)
    Image.open(BytesIO(png)).convert("RGB").quantize(16).save(WEB / f"public/icon-{size}.png", optimize=True)
