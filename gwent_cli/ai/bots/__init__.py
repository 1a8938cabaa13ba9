"""Users' bots: loading their code, and running it in a process of its own."""
