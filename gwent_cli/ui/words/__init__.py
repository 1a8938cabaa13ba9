"""What the table says, on a full screen or line by line: about cards, moves and what happened."""
