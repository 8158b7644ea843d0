"""Reading users' files. Each failure is an `InputError` that names the file and the cause."""
