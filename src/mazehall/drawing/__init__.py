"""SVG parts and paper pieces, from which games make their pictures and print kits."""
