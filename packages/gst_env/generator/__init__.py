"""Making invoices: a sale is drawn, billed (perhaps with a fault), laid out and smudged."""
