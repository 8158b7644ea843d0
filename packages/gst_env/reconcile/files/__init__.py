"""The command's files: registers and GSTR-2B statements in, reports out."""
