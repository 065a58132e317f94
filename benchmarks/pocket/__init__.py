"""The pocket host: its speed, its kill trial, and whole games in other browsers."""
