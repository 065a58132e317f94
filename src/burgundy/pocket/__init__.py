"""The second host: the whole application inside a browser, built as a static site."""
