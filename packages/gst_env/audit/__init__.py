"""`gst-env audit`: checking a user's own invoices."""
