"""The contract reader: any text in; typed terms, each with its quotation and place, out."""
