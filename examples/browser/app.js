// The state of the page, and each thing that a player can do to it. It touches no element.

import { Verdict } from "sudokud";

import { keyOf } from "./choice.js";
import { Game } from "./game.js";
import { Hint } from "./hint.js";
import { loadPuzzle, rate } from "./puzzle.js";
import { calls, until } from "./service.js";
import * as store from "./store.js";
import { Tasks } from "./tasks.js";

/** @import { Choice } from "./choice.js" */

export class App {
  /** @type {Game | undefined} */
  game;
  /** @type {Hint | undefined} */
  hint;
  /** @type {{text: string, cells: number[]} | undefined} Why a hint has no step. */
  noHint;
  selected = 0;
  noting = false;
  isSaved = true;

  /**
   * @param {Choice} choice
   * @param {() => void} draw
   */
  constructor(choice, draw) {
    this.choice = choice;
    this.tasks = new Tasks(draw);
  }

  /** @param {Choice} choice */
  play(choice) {
    this.tasks.cancelAll();
    this.closeHint();
    this.choice = choice;
    this.game = undefined;
    this.tasks.start("puzzle", async (signal) => {
      const stored = store.load(keyOf(choice));
      const puzzle = await loadPuzzle(choice, stored?.facts, signal);
      this.game = new Game(puzzle, stored?.positions);
      this.selected = Math.floor(puzzle.cells.length / 2);
      this.#save();
      if (puzzle.diagnosis || puzzle.facts.rating) return;
      this.tasks.start("rating", async (signal) => {
        puzzle.facts.rating = await rate(puzzle.board, signal);
        this.#save();
      });
    });
  }

  /** @param {number | null} digit `null` erases. */
  write(digit) {
    const { game, selected } = this;
    if (!game?.isPlayable || game.puzzle.givens[selected] !== null) return;
    const before = game.now;
    if (digit === null) game.erase(selected);
    else if (this.noting) game.toggleNote(selected, digit);
    else game.enter(selected, digit);
    // The hint was for the board as it stood.
    if (game.now !== before) this.closeHint();
    this.#save();
  }

  undo() {
    this.game?.undo();
    this.closeHint();
    this.#save();
  }

  /**
   * Selects the next cell in a direction, past any gap and around the edge.
   * @param {number} down
   * @param {number} right
   */
  move(down, right) {
    const cells = this.game?.puzzle.cells ?? [];
    const from = cells[this.selected];
    const line = cells.flatMap((cell, index) => ((down ? cell.column === from.column : cell.row === from.row) ? [index] : []));
    this.selected = line.at((line.indexOf(this.selected) + down + right) % line.length) ?? 0;
  }

  /** Gives a nudge, or explains the one that is on show. */
  showHint() {
    const { game, hint } = this;
    if (!game?.isPlayable || this.tasks.has("hint")) return;
    if (!hint) return this.#askForHint(game);
    if (hint.explained) return;
    hint.explained = true;
    if (hint.marks) hint.hasFilledNotes = game.takeMarks(hint.marks);
    this.#save();
  }

  /** Makes the move that was explained, and gives the next nudge. */
  applyHint() {
    const { game, hint } = this;
    if (!game || !hint?.explained) return;
    game.apply(hint.step);
    this.#save();
    this.hint = hint.next();
    if (!this.hint) this.showHint();
  }

  closeHint() {
    this.tasks.cancel("hint");
    this.hint = this.noHint = undefined;
  }

  /** @param {Game} game */
  #askForHint(game) {
    const { puzzle } = game;
    if (game.mistakes.length) {
      this.noHint = { text: "Hints go on once the crossed-out digits are gone.", cells: [] };
      return;
    }
    this.tasks.start("hint", async (signal) => {
      const request = { puzzle: puzzle.board, attempt: game.attempt(), language: navigator.language };
      const reply = await calls().hint(request, until(signal));
      const cells = reply.cells.map((cell) => puzzle.indexOf(cell));
      // Every entry is right, so a mistake is among the notes.
      const isInNotes = reply.verdict !== Verdict.ON_TRACK && cells.length;
      if (reply.steps.length) this.hint = Hint.of(reply, puzzle);
      else this.noHint = { text: isInNotes ? "The notes in each shaded cell lack its true digit." : reply.detail, cells };
    });
  }

  #save() {
    if (this.game && !this.game.puzzle.diagnosis) this.isSaved = store.save(keyOf(this.choice), this.game);
  }
}
