"""The web server: routes, sockets, live tables and their storage."""
