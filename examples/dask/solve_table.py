"""Solves the column `puzzle` of Parquet files on a Dask cluster, with no sudokud server.

Every worker needs the packages sudokud and sudokud-engine. Without --scheduler, it starts a cluster
of two processes on this machine.
"""

import argparse

import dask.dataframe as dd
import pandas as pd
from distributed import Client, LocalCluster

import sudokud


def solve(part: pd.DataFrame, solver: sudokud.Solver) -> pd.DataFrame:
    return part.assign(**solver.solve(part["puzzle"]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", help="a Parquet file, or a folder of them")
    parser.add_argument("target", help="the folder for the results")
    parser.add_argument("--scheduler", help="the address of a running cluster")
    args = parser.parse_args()

    # Dask runs a task on each core, so each task takes one. The solver is pickled with the task.
    solver = sudokud.Solver(workers=1)
    with Client(args.scheduler or LocalCluster(n_workers=2, dashboard_address=None)):
        table = dd.read_parquet(args.source)
        table.map_partitions(solve, solver).to_parquet(args.target)


if __name__ == "__main__":
    main()
