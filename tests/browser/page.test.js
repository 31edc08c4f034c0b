// Drives the page of `chinczyk replay --html` in Chromium. Start it with `run`. All games here are invented.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

const GAME = `[Red "Ania"]
[Green "Bartek"]
[Position "Red 18 h2, Green 37"]
1. Red: 4:18-22
2. Green: 6:yard-21 1:21x22 {ha!}
3. Red: 6:yard-1 3:1-4
4. Green: 2:22-24
5. Red: 2:4-6
Result: *
`;
const FAULTY = GAME.replace("3:1-4", "3:1-5");

const folder = mkdtempSync(join(tmpdir(), "chinczyk-"));
let browser;

before(async () => {
  browser = await chromium.launch({
    executablePath: process.env.CHROMIUM,
    // Playwright turns the sandbox off by itself, which lets Chromium start as root too.
    args: [
      "--headless",
      "--disable-gpu",
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
    ],
  });
});

after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

function chinczyk(args, input, exitCode = 0) {
  const run = spawnSync(process.env.CHINCZYK, args, { input, encoding: "utf8" });
  assert.equal(run.status, exitCode, run.stderr ?? run.error);
  return run.stdout;
}

// Opens a view of a record and runs `steps` on it. Any script error or request for another file fails the test.
async function withView(record, { format = "html", options = [], exitCode = 0, device = {} }, steps) {
  const file = join(folder, `game.${format}`);
  chinczyk(["replay", "-", `--${format}`, file, ...options], record, exitCode);
  const address = pathToFileURL(file).href;
  const page = await browser.newPage({ reducedMotion: "reduce", ...device });
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  page.on("request", (request) => !request.url().startsWith(address) && problems.push(request.url()));
  await page.goto(address);
  await steps(page);
  await page.close();
  assert.deepEqual(problems, []);
}

const caption = (page) => page.textContent("#caption");
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

// Where the pawns are seen to stand: each one's letter, with the number of the field under it.
function pawnsOnFields(page) {
  return page.evaluate(() => {
    const board = document.getElementById("board").getScreenCTM().inverse();
    const fields = [...document.querySelectorAll("#numbers > g")];
    return [...document.querySelectorAll(".pawn")].flatMap((pawn) => {
      const at = board.multiply(pawn.getScreenCTM());
      const field = fields.find((field) => {
        const { e, f } = field.transform.baseVal[0].matrix;
        return Math.hypot(e - at.e, f - at.f) < 20;
      });
      return field ? [`${pawn.querySelector("text").textContent} ${field.textContent}`] : [];
    });
  });
}

test("keys step by roll and by turn", () =>
  withView(GAME, {}, async (page) => {
    assert.deepEqual(await pawnsOnFields(page), ["R 18", "R h2", "G 37"]);
    await page.keyboard.press("ArrowRight");
    assert.equal(await caption(page), "Ania (Red) rolls a 4 and moves from 18 to 22.");
    assert.deepEqual(await pawnsOnFields(page), ["R 22", "R h2", "G 37"]);
    await page.keyboard.press("ArrowDown");
    assert.deepEqual(await pawnsOnFields(page), ["R h2", "G 37", "G 22"]);
    await page.keyboard.press("ArrowLeft");
    assert.deepEqual(await pawnsOnFields(page), ["R 22", "R h2", "G 37", "G 21"]);
    await page.keyboard.press("End");
    await page.keyboard.press("ArrowUp");
    assert.equal(await page.textContent("#heading"), "Turn 4 of 5");
    await page.keyboard.press("Home");
    await page.keyboard.press("ArrowLeft");
    assert.equal(await page.textContent("#heading"), "Start");
    assert.equal(await page.isVisible("#numbers > g:first-child"), false);
    await page.keyboard.press("n");
    assert.equal(await page.isVisible("#numbers > g:first-child"), true);
  }));

test("the move list, the slider, the chart and the capture button jump", () =>
  withView(GAME, { options: ["--turn", "3"] }, async (page) => {
    const current = () => page.textContent("#moves [aria-current]");
    assert.equal(await current(), "3:1-4");
    await press(page, "2:22-24");
    assert.deepEqual(await pawnsOnFields(page), ["R 4", "R h2", "G 37", "G 24"]);
    await press(page, "Next capture");
    assert.match(await caption(page), /captures Red/);
    assert.equal(await page.textContent("#comment"), "ha!");
    await page.locator("#slider").fill("1");
    assert.equal(await current(), "4:18-22");
    assert.equal(await page.locator("#chart .line").count(), 2);
    const { width, height } = await page.locator("#chart").boundingBox();
    await page.click("#chart", { position: { x: width - 5, y: height / 2 } });
    assert.equal(await current(), "2:4-6");
  }));

test("an error is found at its move, and what follows is a guess", () =>
  withView(FAULTY, { exitCode: 1 }, async (page) => {
    assert.equal(await page.textContent("#verdict"), "Invalid: 1 error");
    await press(page, "Next error");
    assert.match(await caption(page), /^error\[wrong-distance\]/);
    assert.match(await page.textContent("#details"), /3\. Red: 6:yard-1 3:1-5/);
    assert.deepEqual(await pawnsOnFields(page), ["R 1", "R h2", "G 37", "G 22"]);
    assert.equal(await page.isVisible("#guess"), false);
    await press(page, "Next roll");
    assert.equal(await page.isVisible("#guess"), true);
    assert.equal(await page.locator("#moves .guess").count(), 3);
  }));

test("autoplay waits at an error and stops at the end", () =>
  withView(FAULTY, { exitCode: 1 }, async (page) => {
    await page.selectOption("#pace", "Fast");
    for (const stop of [/^error/, /from 4 to 6/]) {
      await press(page, "Play");
      await page.getByRole("button", { name: "Play", exact: true }).waitFor();
      assert.match(await caption(page), stop);
    }
  }));

for (const rules of ["aniol-i-diabel", "ludo-stars", "madn seats=6 track=48"]) {
  test(`a whole game of ${rules} fits a phone, and ends as the referee says`, async () => {
    const record = chinczyk(["simulate", "--seed", "1", "--rules", rules]);
    const [{ position, winner }] = JSON.parse(chinczyk(["convert", "-"], record));
    const device = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
    await withView(record, { device }, async (page) => {
      await page.tap("#last");
      const fields = (await pawnsOnFields(page)).map((pawn) => pawn.split(" ")[1]);
      assert.deepEqual(fields, Object.values(position).flat().filter((field) => field !== "yard"));
      assert.match(await page.locator("#players li", { hasText: "1st" }).textContent(), new RegExp(winner));
      assert.deepEqual(await page.evaluate(() => [document.documentElement.scrollWidth, scrollY]), [360, 0]);
    });
  });
}

test("markup in a record stays text", async () => {
  const text = "</script><img src=x><!--";
  const record = `[Event "${text}"]\n[Site "${text}"]\n[Red "${text}"]\nRed: 6 {${text}} 3:1-9\n`;
  await withView(record, { exitCode: 1 }, async (page) => {
    await page.keyboard.press("ArrowRight");
    assert.equal(await page.title(), text);
    assert.equal(await page.textContent("#comment"), text);
    assert.ok((await caption(page)).includes(text));
    await page.keyboard.press("e");
    assert.ok((await page.textContent("#details")).includes(text));
    assert.equal(await page.locator("img").count(), 0);
  });
  await withView(record, { format: "svg", exitCode: 1 }, async (page) => {
    assert.equal(await page.locator("img, parsererror").count(), 0);
    assert.ok((await page.locator("text").allTextContents()).includes(text));
  });
});

test("a pawn that is sent back leaves a cross, and is found with the captures", () =>
  withView(`[Rules "capture=penalty"]\n[Position "Red 5 20, Blue 8"]\nRed: 3:20-23\nBlue: 1\nResult: *\n`, {}, async (page) => {
    await press(page, "Next capture");
    assert.match(await caption(page), /The pawn on 5 is sent back for missing a capture\.$/);
    assert.deepEqual(await pawnsOnFields(page), ["R 23", "B 8"]);
    assert.equal(await page.isVisible("#cross"), true);
    await page.keyboard.press("ArrowRight");
    assert.equal(await page.isVisible("#cross"), false);
  }));

const heading = (page) => page.textContent("#heading");
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const LONG_NAMES = ["Małgorzata Wiśniewska", "WWWWWWWWWWWWWWWW"];

function simulated(rules) {
  const record = chinczyk(["simulate", "--seed", "1", "--rules", rules]);
  return record.replace("Bot1", LONG_NAMES[0]).replace("Bot2", LONG_NAMES[1]);
}

function boxes(page, selector) {
  return page.$$eval(selector, (all) => all.map((one) => one.getBoundingClientRect().toJSON()).filter((box) => box.width > 0));
}

async function assertInSight(page, selectors) {
  const { width, height } = page.viewportSize();
  for (const selector of selectors) {
    const [box] = await boxes(page, selector);
    assert.ok(box.top >= 0 && box.left >= 0 && box.bottom <= height && box.right <= width, `${selector}: ${JSON.stringify(box)}`);
  }
}

test("the address holds the moment and the numbers, through a reload, Back and Forward", () =>
  withView(FAULTY, { exitCode: 1 }, async (page) => {
    const seen = async () => ({
      caption: await caption(page),
      pawns: await pawnsOnFields(page),
      slider: await page.inputValue("#slider"),
      numbers: [await page.isChecked("#show-numbers"), await page.isVisible("#numbers > g:first-child")],
    });
    const address = page.url();
    await page.keyboard.press("e");
    await page.check("#show-numbers");
    const atTheError = await seen();
    assert.equal(page.url(), `${address}#turn=3&step=2&numbers=1`);
    assert.deepEqual([atTheError.slider, atTheError.numbers], ["5", [true, true]]);
    await page.reload();
    assert.deepEqual(await seen(), atTheError);

    await page.goto(`${address}#turn=1`);
    await page.waitForFunction(() => document.getElementById("slider").value === "1");
    const atTurnOne = await seen();
    assert.deepEqual([atTurnOne.pawns, atTurnOne.numbers], [["R 22", "R h2", "G 37"], [false, false]]);
    await page.goto("about:blank");
    await page.goBack();
    assert.deepEqual(await seen(), atTurnOne);
    await page.goBack();
    await page.waitForFunction(() => document.getElementById("slider").value === "5");
    assert.deepEqual(await seen(), atTheError);
    await page.goForward();
    await page.waitForFunction(() => document.getElementById("slider").value === "1");
    assert.deepEqual(await seen(), atTurnOne);

    for (const [nonsense, opened] of [["turn=x&step=-1", "Start"], ["turn=99&step=99", "Turn 5 of 5"]]) {
      await page.goto(`${address}#${nonsense}`);
      await page.reload();
      assert.equal(await heading(page), opened);
    }
  }));

test("the letter keys can be switched off, in a window of any size", async () => {
  for (const device of [{}, PHONE]) {
    await withView(GAME, { device }, async (page) => {
      await page.getByLabel("Letter shortcuts").uncheck();
      for (const key of ["c", "Shift+C", "n"]) await page.keyboard.press(key);
      assert.deepEqual([await heading(page), await page.isChecked("#show-numbers")], ["Start", false]);
      await page.keyboard.press("ArrowRight");
      assert.equal(await heading(page), "Turn 1 of 5");
      await page.getByLabel("Letter shortcuts").check();
      await page.keyboard.press("c");
      assert.match(await caption(page), /captures Red/);
    });
  }
});

test("the space bar presses a focused button, and plays only otherwise", () =>
  withView(GAME, {}, async (page) => {
    await page.focus("#forward");
    await page.keyboard.press(" ");
    assert.deepEqual([await heading(page), await page.getAttribute("#play", "aria-label")], ["Turn 1 of 5", "Play"]);
    await page.click("h1");
    await page.keyboard.press(" ");
    assert.equal(await page.getAttribute("#play", "aria-label"), "Pause");
  }));

for (const [width, height] of [[360, 640], [640, 360], [844, 390]]) {
  test(`at ${width} by ${height}, an error is in sight with the board and the buttons, and so is a pair's count`, () => {
    const record = `[Rules "ludo-stars"]\n[Position "Red 9 9 12 30, Green 9 22"]\nRed: 4:12-17\n`;
    return withView(record, { exitCode: 1, device: { ...PHONE, viewport: { width, height } } }, async (page) => {
      await page.tap("#forward");
      await assertInSight(page, ["#board", ".steps", "#caption", "#legal"]);
      assert.equal(await page.textContent("#legal"), "Legal moves: 9-13, 12-16, 30-34");
      assert.deepEqual(await page.locator("#numbers .pointed-at").allTextContents(), ["12", "13", "16", "17", "34"]);
      assert.ok((await page.isVisible("#fault")) && (await page.isVisible("#targets")));
      const counts = await boxes(page, ".pile circle");
      assert.ok(counts.length === 2 && counts.every((box) => box.height >= 11), JSON.stringify(counts));
    });
  });
}

test("six seats with long names: nothing is cut or covered, the end names the winner, and it prints small", () => {
  const record = simulated("madn seats=6 track=48");
  const [{ winner }] = JSON.parse(chinczyk(["convert", "-"], record));
  return withView(record, { options: ["--numbers"] }, async (page) => {
    const titles = await page.$$eval("#players .title", (all) => all.map((one) => one.scrollWidth <= one.clientWidth));
    assert.deepEqual(titles, Array(6).fill(true));
    const badges = await boxes(page, "#chart .badge circle");
    for (const [index, one] of badges.entries()) {
      assert.ok(badges.slice(0, index).every((other) => Math.hypot(one.x - other.x, one.y - other.y) >= one.width));
    }
    const widths = await page.$$eval("#board circle[r='90'] ~ text", (all) => all.map((one) => one.getComputedTextLength()));
    assert.ok(widths.length === 12 && widths.every((width) => width <= 112), `${widths}`);
    assert.equal(await page.locator("#numbers .covered rect:visible").count(), 6, "each start has a pawn, and its number");
    assert.equal(await page.isVisible("#outcome"), false);
    await page.keyboard.press("End");
    assert.match(await page.innerText("#outcome"), new RegExp(`^[^.]+ \\(${winner}\\) wins\\. 2nd`));
    const sheets = (await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g).length;
    assert.ok(sheets <= 3, `${sheets} sheets`);
  });
});

test("an analysis shows the chances, the marks and the better move, and a key finds the turning point", () => {
  const record = `[Position "Red 5 14, Green 18 h2 h3 h4"]\nRed: 1:5-6\nGreen: 6:- 6:- 5:-\nRed: 4:6-10\nGreen: 3\n`;
  return withView(record, { options: ["--analyze"], device: PHONE }, async (page) => {
    const chances = async () => (await page.locator("#players .standing").allTextContents()).map((text) => parseInt(text));
    const [red, green] = await chances();
    assert.ok(Math.abs(red + green - 100) <= 1 && green > 70, `${red} and ${green}`);
    assert.equal(await page.textContent("#chart-heading"), "Chance to win");
    await page.locator("#review button", { hasText: "4:6-10?" }).last().tap();
    assert.match(await page.textContent("#moves [aria-current]"), /^4:6-10\?/);
    assert.match(await page.textContent("#remarks"), /Better: 14x18\.$/);
    assert.deepEqual(await page.locator("#numbers .pointed-at").allTextContents(), ["18"]);
    await assertInSight(page, ["#board", ".steps", "#remarks"]);
    for (const [key, kind] of [["m", "mistake"], ["t", "turning"]]) {
      await page.keyboard.press("Home");
      assert.equal(await page.isVisible("#targets"), false);
      await page.keyboard.press(key);
      assert.equal(await page.locator(`#moves .${kind}`).first().getAttribute("aria-current"), "step");
    }
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  });
});

test("the chart shows the race for one place at a time, so only the winner ends at 100% chance to win", () => {
  const record = `[Position "Red 40 h2 h3 h4, Blue 10 h2 h3 h4, Green 20 h2 h3 h4, Yellow 5"]\nRed: 1\nBlue: 1\nGreen: 1\n`;
  return withView(record, { options: ["--analyze"] }, async (page) => {
    for (const [heading, players] of [["Chance to win", 4], ["Chance to take place 2", 3], ["Chance to take place 3", 2]]) {
      await page.keyboard.press("ArrowRight");
      assert.equal(await page.textContent("#chart-heading"), heading);
      const lines = await page.$$eval("#chart .line", (all) => all.map((line) => line.getAttribute("d")));
      assert.deepEqual([lines.length, lines.filter((path) => path.endsWith(" 12.0")).length], [players, 1]);
    }
  });
});

test("on a phone, the board stays in sight of the move list, and no control moves when it is used", () => {
  const record = simulated("aniol-i-diabel").replace(/^(40\. \w+: )\d/m, "$19");
  return withView(record, { exitCode: 1, device: PHONE }, async (page) => {
    const controls = () => boxes(page, "#slider, .steps, #error");
    const atTheStart = await controls();
    await page.tap("#error");
    assert.match(await caption(page), /^error/);
    assert.deepEqual(await controls(), atTheStart);
    await assertInSight(page, ["#board", "#slider", "#error"]);

    await page.locator("#moves").scrollIntoViewIfNeeded();
    const [list] = await boxes(page, "#moves");
    await page.locator("#moves .error + button").tap();
    assert.doesNotMatch(await caption(page), /^error/);
    await assertInSight(page, ["#board", "#moves [aria-current]"]);
    assert.ok(Math.abs((await boxes(page, "#moves"))[0].top - list.top) <= 1);
  });
});

for (const width of [900, 1024]) {
  test(`at ${width} by 700 the analysis has room, and the space bar plays after a click in the list`, () =>
    withView(GAME, { options: ["--analyze"], device: { viewport: { width, height: 700 } } }, async (page) => {
      assert.ok(await page.$eval("#review", (review) => review.clientHeight >= Math.min(review.scrollHeight, 500)));
      await page.selectOption("#pace", "Slow");
      await press(page, "4:18-22");
      await page.keyboard.press(" ");
      assert.notEqual(await page.textContent("#moves [aria-current]"), "4:18-22");
    }));
}

test("a guess has no question mark, and a player who has left is said to have", async () => {
  await withView(FAULTY, { exitCode: 1 }, async (page) => {
    const marks = await page.$eval("#moves .guess", (one) => ["::before", "::after"].map((side) => getComputedStyle(one, side).content));
    assert.deepEqual(marks, ['"≈ "', "none"]);
  });
  await withView(`[Position "Red 5, Blue 15, Green 25"]\nRed: 2\nBlue: !left\nResult: *\n`, {}, async (page) => {
    assert.match(await page.locator("#players .standing").nth(1).textContent(), /%$/);
    await page.keyboard.press("End");
    assert.equal(await page.locator("#players .standing").nth(1).textContent(), "left");
  });
});

test("a long title is whole on a phone, and a printout has the winner in its heading and not under a turn", () => {
  const title = "The twelfth winter championship of the third floor, second round, table by the window";
  const record = `[Event "${title}"]\n[Position "Red 39 h2 h3 h4, Blue 9"]\nRed: 1\nBlue: 1\nRed: 1\n`;
  return withView(record, { options: ["--turn", "1"], device: PHONE }, async (page) => {
    assert.ok(await page.$eval("h1", (h1) => h1.scrollWidth <= h1.clientWidth && h1.scrollHeight <= h1.clientHeight + 1));
    await page.emulateMedia({ media: "print" });
    assert.doesNotMatch(await page.innerText("#now"), /wins/);
    assert.match(await page.innerText("header"), /At the end of the game: Red wins\./);
  });
});

test("a number plate that has to give way to a count is moved on the page too", () =>
  withView(`[Rules "ludo-stars"]\n[Position "Red 2 2 3 9, Green 9 9 4 4"]\nResult: *\n`, { options: ["--numbers"] }, async (page) => {
    const middle = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
    const labels = await boxes(page, ".pile circle, #numbers .covered rect");
    const places = [...new Set(labels.map((box) => middle(box).map(Math.round).join()))].map((place) => place.split(","));
    assert.equal(places.length, 7);
    for (const [index, [x, y]] of places.entries()) {
      assert.ok(places.slice(0, index).every((other) => Math.hypot(x - other[0], y - other[1]) >= labels[0].height));
    }
  }));
