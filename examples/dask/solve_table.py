"""Solves the column `puzzle` of Parquet files on a Dask cluster, with no sudokud server.

It adds the columns solver_outcome, solver_solution and solver_detail. Every machine needs the
packages sudokud, sudokud-engine and dask[dataframe,distributed]. Without --scheduler, it starts a
cluster of two processes on this one.
"""

import argparse

import dask.dataframe as dd
import pandas as pd
from distributed import Client, LocalCluster

import sudokud


def solve(part: pd.DataFrame, solver: sudokud.Solver) -> pd.DataFrame:
    columns = solver.solve(part["puzzle"])
    return part.assign(**{f"solver_{name}": column for name, column in columns.items()})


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
