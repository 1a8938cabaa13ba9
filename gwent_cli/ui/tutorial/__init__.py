"""The tutorial: a few set positions to win, each teaching a kind of card, and then a practice match."""
