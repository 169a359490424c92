"""What the store holds, in files that other tools load."""
