"""What a wiki author pastes into a page."""
