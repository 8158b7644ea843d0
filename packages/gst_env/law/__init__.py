"""GST law as data and plain functions: numbers, states, rates and which tax applies."""
