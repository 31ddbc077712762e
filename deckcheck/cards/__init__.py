"""What a card is, and how to find one by passcode or name."""
