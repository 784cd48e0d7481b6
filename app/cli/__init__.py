"""The torchtable command."""
