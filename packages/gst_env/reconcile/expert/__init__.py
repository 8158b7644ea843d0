"""The `expert` task: one month's books and GSTR-2B, made, shown, read and graded."""
