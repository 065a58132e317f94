"""Ask the coach: a position that someone lays out by tapping cards."""
