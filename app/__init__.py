"""Torchtable: a table for friends who live apart."""
