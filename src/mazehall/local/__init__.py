"""Hosts tables in a browser, inside a web worker that runs Python."""
