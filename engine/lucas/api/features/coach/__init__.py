"""The coach during play: hints, the live verdict, and the rewind to a winnable position."""
