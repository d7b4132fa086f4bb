"""What `boardref.dask` is made of: `plan` runs in the caller's process, and `work` on workers."""
