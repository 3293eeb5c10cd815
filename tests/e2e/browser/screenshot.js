// Takes the README's picture: the first XY-chain of a diabolical puzzle. The argument is its path.

import process from "node:process";

import { Player, launch } from "./player.js";

const browser = await launch();
const player = await Player.open(browser, { level: "diabolical" }, { deviceScaleFactor: 2 });
while ((await player.text("#title")) !== "XY-chain") await player.press("h");
await player.cell((await player.cellsThat(":has(.eliminated)"))[0]).click();
await player.page.screenshot({ path: process.argv[2] });
await browser.close();
