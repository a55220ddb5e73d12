"""Exact values, strategies and distributions."""
