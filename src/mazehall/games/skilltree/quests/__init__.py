"""The eight kinds of quest. A boss is an ordinary `Battle`."""
