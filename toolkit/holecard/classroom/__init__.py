"""Homework out, gradebook in."""
