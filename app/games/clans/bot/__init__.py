"""A bot that weighs every option in glory, one move deep."""
