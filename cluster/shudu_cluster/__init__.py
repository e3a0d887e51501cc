"""Runs the shudu command on a Dask cluster."""
