"""What a player keeps: profile, rating, saves and preferences; and a session of matches."""
