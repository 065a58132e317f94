"""What each page and route costs a household with a long past, beside a new player."""
