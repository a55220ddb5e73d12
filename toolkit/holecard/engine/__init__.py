"""The games themselves: cards, shoes, money, rules and rounds."""
