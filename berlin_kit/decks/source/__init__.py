"""What every kind of deck file shares: its limits, its encoding, and the located nodes that it becomes."""
