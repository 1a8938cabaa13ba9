"""Drawing with rich, and the keyboard."""
