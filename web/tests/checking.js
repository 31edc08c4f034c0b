// Checking records, spreadsheets and logs, and looking back.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { chinczyk, DESKTOP, repoPath, repoText, until, withApp, writeFile } from "./harness.js";

const SAMPLES = readdirSync(repoPath("samples"), { recursive: true }).filter((name) => /\.(?!md|toml)\w+$/.test(name));

/** What the command says. A log that it cannot check as it is goes through `detect`. */
function commandsDiagnostics(path, language) {
  const check = (...options) => chinczyk(["--lang", language, "check", "--format", "short", ...options, path]);
  let run = check();
  let fitsOnlyGuessedRules = false;
  if (run.status !== 0 && /logs\b/.test(path)) {
    const profile = writeFile("profile.toml", chinczyk(["detect", path]).stdout);
    run = check("--profile", profile);
    fitsOnlyGuessedRules = run.status === 0 && check("--profile", profile, "--rules", "aniol-i-diabel").status !== 0;
  }
  const found = run.stdout.matchAll(/^.*?:(\d+:\d+): \S+?\[([\w-]+)\]: (.*)$/gm);
  return {
    isValid: run.status === 0 && !fitsOnlyGuessedRules,
    fitsOnlyGuessedRules,
    found: [...found].map(([, ...parts]) => parts.join(" ").replaceAll("`", "")),
  };
}

async function appsDiagnostics(tab) {
  const read = (items) =>
    items.map((item) => `${item.dataset.place} ${item.dataset.code} ${item.querySelector("strong").textContent}`);
  return {
    isValid: (await tab.texts(".verdict .good")).length === 1,
    fitsOnlyGuessedRules: (await tab.texts(".verdict .warning")).length === 1,
    found: await tab.page.$$eval(".diagnostics > li", read),
  };
}

const editorText = async (tab) => (await tab.texts(".cm-line")).join("\n");

test("every sample has the command's diagnostics, as it is and with a roll changed", () =>
  withApp({ viewport: DESKTOP }, async (tab) => {
    assert.ok(SAMPLES.length >= 10);
    for (const sample of SAMPLES) {
      const text = repoText(`samples/${sample}`);
      await tab.openText(basename(sample), text);
      assert.deepEqual(await appsDiagnostics(tab), commandsDiagnostics(repoPath(`samples/${sample}`), "en"), sample);
    }
    await tab.tap("All games");
    await tab.tap("Polski");
    for (const sample of SAMPLES.filter((name) => name.endsWith(".ludo"))) {
      const [name, text] = [
        `changed-${basename(sample)}`,
        repoText(`samples/${sample}`).replace(/^([^#\n]*: )6/m, "$15"),
      ];
      await tab.openText(name, text);
      const expected = commandsDiagnostics(writeFile(name, text), "pl");
      assert.equal(expected.isValid, false, sample);
      assert.deepEqual(await appsDiagnostics(tab), expected, sample);
    }
  }));

test("an error is underlined as it is typed, with its board, and a tap mends it", () =>
  withApp({}, async (tab) => {
    await tab.tap("Check a record");
    await tab.click(".cm-content");
    await tab.page.keyboard.type("Red: 6 3\nResult: *\nRed: 6 {żółw} 3:2-4");
    await tab.waitFor(".cm-lintRange-error", /^3:2-4$/);
    await tab.waitFor(".details .board #fault");
    await tab.waitFor(".repairs button:enabled", /3:1-4/);
    await tab.click(".repairs button");
    await tab.waitFor(".verdict p", /^Valid · 2 games/);
    assert.equal(await editorText(tab), "Red: 6 3\nResult: *\nRed: 6 {żółw} 3:1-4 {was 3:2-4}");
    await tab.tap("Undo");
    await tab.waitFor(".verdict p", /^Invalid/);
    await tab.reload();
    await tab.waitFor(".cm-lintRange-error", /^3:2-4$/);
  }));

test("a log says by which rules it was checked, can be held to others, and downloads as a record", () =>
  withApp({}, async (tab) => {
    assert.equal(
      await tab.openText("games.csv", repoText("samples/logs/games.csv")),
      "Not valid as “Chińczyk (the Polish leaflet)”. It fits other rules, which were guessed and are shown below · 3 games",
    );
    await tab.waitFor(".verdict p.warning", /^Not valid/);
    await tab.waitFor(".log-reading .rules-summary", /Ludo as in phone apps/);
    await tab.tap("Send");
    assert.equal(chinczyk(["check", "-"], (await tab.download("Record (.ludo)")).text).status, 0);
    await tab.tap("Close");
    await tab.page.select(".log-reading select", "ludo");
    await tab.waitFor(".verdict p", /^Invalid/);
    await tab.page.select(".log-reading select", "ludo-stars");
    await tab.waitFor(".verdict p.good", /^Valid/);
  }));

test("a file that is not UTF-8 asks for its encoding, and UTF-16, gzip and a dropped file are read as they are", () =>
  withApp({}, async (tab) => {
    const record = '[Red "Jaś"]\nRed: 6';
    await tab.openFile(writeFile("old.ludo", Buffer.from(record.replace("ś", "\xb6"), "latin1")));
    await tab.waitFor("dialog strong", /^Ja¶$/);
    await tab.tap("Jaś iso-8859-2");
    await tab.waitFor(".cm-line", /Jaś/);
    for (const [name, bytes] of [
      ["wide.ludo", Buffer.from(`\uFEFF${record}`, "utf16le")],
      ["small.ludo.gz", gzipSync(record)],
    ]) {
      await tab.openFile(writeFile(name, bytes));
      await tab.waitFor("h1", new RegExp(`^${name.slice(0, 4)}`));
    }
    const drop = (editor, text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "dropped.ludo"));
      editor.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    };
    await tab.page.$eval(".cm-content", drop, record.replace("\n", "\r\n"));
    await tab.waitFor("h1", /^dropped/);
    assert.deepEqual(await tab.savedTexts(), Array(4).fill(record));
  }));

test("a file past a limit gets a message, and the open text stays", () =>
  withApp({}, async (tab) => {
    await tab.openText("mine.ludo", "Red: 6 3");
    for (const [name, bytes, message] of [
      ["large.ludo", Buffer.alloc(10_000_001, "#"), /“large.ludo” is larger than 10 MB/],
      ["packed.ludo.gz", gzipSync(Buffer.alloc(10_000_001, "#")), /“packed.ludo.gz” is larger than 10 MB/],
      ["cut.ludo.gz", gzipSync("Red: 6 3").subarray(0, 15), /could not be read/],
      ["sheet.xlsx", Buffer.from("PK\x03\x04\0\0"), /not a text file/],
    ]) {
      await tab.openFile(writeFile(name, bytes));
      await tab.waitFor(".notice", message);
      assert.equal(await editorText(tab), "Red: 6 3");
    }
    assert.match(await tab.openText("many.ludo", "Red: 6\nResult: *\n".repeat(5001)), /more than 5000 games/);
    const longLine = "x".repeat(1_100_000);
    for (const [name, text] of [
      ["line.ludo", `Red: 6 3\n# ${longLine}\n`],
      ["line.csv", `player,roll\nRed,6\nRed,${longLine}\n`],
    ]) {
      await tab.openText(name, text);
      assert.deepEqual(await appsDiagnostics(tab), commandsDiagnostics(writeFile(name, text), "en"));
      await tab.waitFor(".diagnostics [data-code=limit]");
    }
    assert.equal((await tab.savedTexts())[0], "Red: 6 3");
  }));

test("a file of several games has the standings of `stats`, and each game the page of `replay --analyze`", () =>
  withApp({}, async (tab) => {
    const text = chinczyk(["simulate", "--seed", "2", "--games", "3", "--players", "2"]).stdout;
    await tab.openText("league.ludo", text);
    await tab.tap("Replay");
    await tab.waitFor("table");
    const { players } = JSON.parse(chinczyk(["stats", "--format", "json", "-"], text).stdout);
    const ranked = players.toSorted((one, other) => one.rank - other.rank);
    assert.deepEqual(
      await tab.texts("tbody th"),
      ranked.map(({ name }) => name),
    );
    await tab.click(".list li:nth-child(2) button");
    const frame = await tab.replayFrame();
    const page = chinczyk(["replay", "league.ludo", "--game", "2", "--analyze", "--html", "-"]).stdout;
    assert.ok((await tab.page.$eval("iframe", (element) => element.srcdoc)) === page, "the same bytes");
    await frame.$eval("#last", (button) => button.click());
    assert.match(await frame.$eval("#outcome", (outcome) => outcome.textContent), /wins/);
  }));

test("an analysis under house rules shows its progress, and can be skipped", () =>
  withApp({}, async (tab) => {
    await tab.openText("house.ludo", '[Rules "capture=must"]\n[Position "Red 4, Blue 20"]\nRed: 3\nResult: *');
    // The button is tapped as soon as the progress is drawn, however fast the machine is.
    await tab.page.evaluate(() => {
      const skip = () =>
        /Learning/.test(document.querySelector(".progress")?.textContent) &&
        document.querySelector("main button")?.click();
      new MutationObserver(skip).observe(document.body, { childList: true, subtree: true });
    });
    await tab.tap("Replay");
    assert.equal(await (await tab.replayFrame()).$("#review"), null);
  }));

test("markup in a name, a comment or a file's name stays text", () =>
  withApp({}, async (tab) => {
    const markup = "</text><img src=x onerror=alert(1)>";
    const assertNoImage = async (frame = tab.page) => assert.equal(await frame.$("img"), null);
    await tab.openText("<img src=x>.ludo", `[Red "${markup}"]\n[Blue "<img>"]\nRed: 6 {${markup}}\n`);
    await until(() => tab.page.$(".details .board"));
    await assertNoImage();
    await tab.tap("Score");
    await tab.waitFor(".caption em", /onerror/);
    await tab.waitFor(".board text", /^<img>$/);
    await assertNoImage();
    await tab.tap("Replay");
    await assertNoImage(await tab.replayFrame());
    await tab.tap("All games");
    await tab.waitFor(".list strong", /^<img src=x>/);
    await assertNoImage();
  }));

test("a spreadsheet's mistake is underlined in its cell, and no other rules are sought for it", () =>
  withApp({}, async (tab) => {
    const text = "Gracz;Rzut;Ruch\nCzerwony;3;1-4\nZielony;2;21-23\n";
    assert.match(await tab.openText("sheet.csv", text), /^Invalid/);
    assert.deepEqual(await appsDiagnostics(tab), commandsDiagnostics(writeFile("sheet.csv", text), "en"));
    await tab.waitFor(".cm-lintRange-error", /1-4/);
    await tab.page.select(".log-reading select", "madn");
    await tab.waitFor(".verdict p", /^Valid/);
  }));

test("notes in everyday words become a record with one tap", () =>
  withApp({}, async (tab) => {
    const turns = `${"Mama: 1 2 3\nKuba: 4 5 1\n".repeat(10)}Mama: 6 wyjście 4\nKuba: nic\n`;
    await tab.openText("notes.txt", `Gracze: Mama (czerwone), Kuba (zielone)\n${turns}`);
    await tab.waitFor(".repairs button:enabled", /^Write it like this.*\[Czerwony "Mama"\].*Mama: 6y 4/s);
    const isCut = await tab.page.$eval(".repairs small", (preview) => preview.scrollHeight > preview.clientHeight + 2);
    assert.equal(isCut, false);
    await tab.click(".repairs button");
    await tab.waitFor(".verdict p", /^Valid/);
  }));
