"""The `smart` bot. It prices everything in one currency, about a wound on a healthy hero, and takes the best buy."""
