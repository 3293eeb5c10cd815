// Solves one board, then every line of a file.

import { open } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

import grpc from "@grpc/grpc-js";
import protoLoader from "@grpc/proto-loader";

const PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const BOARDS_PER_MESSAGE = 1000;

const schema = protoLoader.loadSync(
  fileURLToPath(new URL("../../proto/sudoku/v1/sudoku.proto", import.meta.url)),
  { defaults: true, enums: String, longs: Number },
);
const { SudokuService } = grpc.loadPackageDefinition(schema).sudoku.v1;

function within(seconds) {
  return { deadline: Date.now() + seconds * 1000 };
}

// A board without a solution is a result like any other, not a failed call.
function describe({ outcome, solution, detail }) {
  return `${outcome}\t${solution ? solution.cells : detail}`;
}

async function solveOne(client) {
  const solve = promisify(client.solve).bind(client);
  const result = await solve({ board: { cells: PUZZLE } }, within(10));
  console.log(`example\t${describe(result)}`);
}

async function* requests(file) {
  let boards = [];
  for await (const cells of file.readLines()) {
    boards.push({ cells });
    if (boards.length === BOARDS_PER_MESSAGE) {
      yield { boards };
      boards = [];
    }
  }
  if (boards.length > 0) yield { boards };
}

async function* report(responses) {
  for await (const { results } of responses) {
    yield results.map((result) => `${result.index + 1}\t${describe(result)}\n`).join("");
  }
}

// Each stage of a pipeline waits for the next, so memory does not grow with the file.
async function solveFile(client, file, seconds) {
  const call = client.solveStream(within(seconds));
  try {
    await pipeline(requests(file), call, report, process.stdout);
  } finally {
    call.cancel();
  }
}

const [address, path, seconds = "3600"] = process.argv.slice(2);
if (path === undefined) {
  console.error("usage: node client.js ADDRESS FILE [SECONDS]");
  process.exit(2);
}

const client = new SudokuService(address, grpc.credentials.createInsecure());
let file;
try {
  file = await open(path);
  await solveOne(client);
  await solveFile(client, file, Number(seconds));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
} finally {
  client.close();
  await file?.close();
}
