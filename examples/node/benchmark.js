// Measures the boards a second from end to end with SolvePacked, strings in and strings out.
// It starts a server of its own on loopback. Each figure is the median of the runs.

import { spawn } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createInterface } from "node:readline";
import { pipeline } from "node:stream/promises";
import { fileURLToPath } from "node:url";

import grpc from "@grpc/grpc-js";
import protoLoader from "@grpc/proto-loader";

const CELLS = 81;
const BOARDS_PER_MESSAGE = 2000;
const RUNS = 5;
const RUN_TIMEOUT_MS = 600_000;

const schema = protoLoader.loadSync(
  fileURLToPath(new URL("../../proto/sudoku/v1/sudoku.proto", import.meta.url)),
  { defaults: true, longs: Number },
);
const { SudokuService, Outcome } = grpc.loadPackageDefinition(schema).sudoku.v1;
const OUTCOME_NAMES = [];
for (const { name, number } of Outcome.type.value) OUTCOME_NAMES[number] = name;

function* requests(boards) {
  for (let start = 0; start < boards.length; start += BOARDS_PER_MESSAGE) {
    const text = boards.slice(start, start + BOARDS_PER_MESSAGE).join("");
    yield { cells: Buffer.from(text, "latin1") };
  }
}

// Every board must have 81 characters: one of another length would shift those after it.
async function solve(client, boards) {
  const outcomes = [];
  const solutions = [];
  const call = client.solvePacked({ deadline: Date.now() + RUN_TIMEOUT_MS });
  await pipeline(requests(boards), call, async (responses) => {
    for await (const response of responses) {
      const text = response.solutions.toString("latin1");
      response.outcomes.forEach((outcome, index) => {
        outcomes.push(OUTCOME_NAMES[outcome]);
        solutions.push(text.slice(index * CELLS, (index + 1) * CELLS));
      });
    }
  });
  return { outcomes, solutions };
}

async function measure(client, boards) {
  const [cpu, start] = [process.cpuUsage(), performance.now()];
  const { solutions } = await solve(client, boards);
  const { user, system } = process.cpuUsage(cpu);
  const seconds = (performance.now() - start) / 1000;
  if (solutions.length !== boards.length || solutions.includes("0".repeat(CELLS))) {
    throw new Error("a board was not solved");
  }
  return { microseconds: (user + system) / boards.length, rate: boards.length / seconds };
}

async function addressOf(server) {
  for await (const line of createInterface(server.stderr)) {
    const found = / serving address=(\S+)/.exec(line);
    if (found) return found[1];
  }
  throw new Error("the server did not start");
}

function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

const [binary, path, count = "1000000"] = process.argv.slice(2);
if (path === undefined) {
  console.error("usage: node benchmark.js SERVER_BINARY CORPUS [BOARDS]");
  process.exit(2);
}

const corpus = (await readFile(path, "latin1")).trim().split(/\s+/);
if (corpus.some((board) => board.length !== CELLS)) throw new Error("a line is not 81 cells");
const boards = Array.from({ length: Number(count) }, (_, index) => corpus[index % corpus.length]);

const server = spawn(binary, ["serve", "--listen", "127.0.0.1:0"]);
let client;
try {
  client = new SudokuService(await addressOf(server), grpc.credentials.createInsecure());
  await solve(client, corpus);
  const runs = [];
  while (runs.length < RUNS) runs.push(await measure(client, boards));
  const cpu = median(runs.map((run) => run.microseconds)).toFixed(2);
  const rate = Math.round(median(runs.map((run) => run.rate))).toLocaleString("en-US");
  console.log("| Input | Client CPU, µs a board | Boards a second |\n|---|--:|--:|");
  console.log(`| array of strings | ${cpu} | ${rate} |`);
} finally {
  client?.close();
  server.kill("SIGKILL");
}
