// Shows one moment at a time, and lets buttons and keys choose which.

const byId = (id) => document.getElementById(id);
const game = { ...JSON.parse(byId("game").textContent), moments: JSON.parse(byId("moments").textContent) };
const last = game.moments.length - 1;
const [pawns, piles, fields] = [".pawn", ".pile", "#numbers > g"].map((kind) => [...document.querySelectorAll(kind)]);

const PLAY_ICON = byId("play").querySelector("path").getAttribute("d");
const PAUSE_ICON = "M7 6H9V18H7ZM15 6H17V18H15Z";

// A moment lists only the pawns that change. These are all of them, for each moment.
const boards = [];
for (const moment of game.moments) {
  const board = [...(boards.at(-1) ?? [])];
  for (const [index, ...look] of moment.pawns ?? []) board[index] = look;
  boards.push(board);
}

let shown = 0;
let hasNumbers = false;
let timer = null;
const followers = [
  showBoard,
  showCaption,
  showControls,
  listPlayers(byId("players"), game),
  drawChart(byId("chart"), byId("chart-heading"), game, (at) => goToFrom(byId("chart"), at)),
  listMoves(byId("moves"), game, (at) => goToFrom(byId("moves"), at)),
];

function showBoard(at) {
  const { overlay = {}, plates = {}, mover } = game.moments[at];
  const { trail = "", cross = "", routes = "", targets = "", fault = "", fields: pointedAt = [] } = overlay;
  const covered = new Set();
  boards[at].forEach(([x, y, size, pile, ring, countX, countY, field], index) => {
    pawns[index].style.transform = `translate(${x}px, ${y}px) scale(${size / 100})`;
    pawns[index].dataset.ring = ring;
    piles[index].setAttribute("transform", `translate(${countX} ${countY})`);
    piles[index].dataset.pile = piles[index].lastChild.textContent = pile;
    covered.add(field);
  });
  fields.forEach((field, index) => {
    field.classList.toggle("covered", covered.has(index) || pointedAt.includes(index));
    field.classList.toggle("pointed-at", pointedAt.includes(index));
    field.style.setProperty("--plate", plates[index]?.replace(/(.*) (.*)/, "$1px, $2px") ?? "");
  });
  const paths = { trail, cross, routes, targets, fault, halo: targets + fault };
  for (const [id, path] of Object.entries(paths)) byId(id).setAttribute("d", path);
  byId("trail").setAttribute("stroke", game.players[mover]?.palette.solid ?? "none");
}

function showCaption(at) {
  const { heading, caption, comments = [], roll, diagnostic, isGuess, analysis, overlay } = game.moments[at];
  byId("now").className = `card ${diagnostic?.severity ?? (roll ? "roll" : "")}`;
  byId("heading").textContent = heading;
  byId("caption").textContent = caption;
  setWords(byId("legal"), diagnostic?.legal ?? "");
  setWords(byId("remarks"), analysis?.remarks ?? "");
  byId("remarks").classList.toggle("pointed", overlay?.targets !== undefined);
  setWords(byId("choices"), analysis?.choices ?? "");
  byId("outcome").hidden = at < last;
  byId("comment").textContent = comments.join("\n");
  byId("details").replaceChildren();
  // A quoted line must not wrap, or the marks below it would point at the wrong place.
  for (const line of diagnostic?.details ?? []) addTo(byId("details"), "div", /^[\d ]+[|+-] /.test(line) ? "quoted" : "", line);
  byId("guess").hidden = !isGuess;
  if (roll) paint(byId("die"), game.players[roll.player]).lastChild.setAttribute("d", game.pips[roll.die - 1] ?? "");
}

function showControls(at) {
  byId("slider").value = at;
  byId("slider").setAttribute("aria-valuetext", game.moments[at].heading);
}

function show(at) {
  shown = Math.max(0, Math.min(at, last));
  for (const follow of followers) follow(shown);
  writeAddress(game, { at: shown, hasNumbers });
}

// Any choice of the viewer's ends autoplay.
function goTo(at) {
  setPlaying(false);
  show(at ?? shown);
}

// The text above `control` may change its height. The page scrolls so that the control stays under the finger.
function goToFrom(control, at) {
  const { top } = control.getBoundingClientRect();
  goTo(at);
  scrollBy(0, control.getBoundingClientRect().top - top);
}

function setPlaying(isPlaying) {
  clearTimeout(timer);
  timer = isPlaying ? setTimeout(playOn, Number(byId("pace").value)) : null;
  byId("play").setAttribute("aria-label", game.playLabels[Number(isPlaying)]);
  byId("play").querySelector("path").setAttribute("d", isPlaying ? PAUSE_ICON : PLAY_ICON);
}

// Autoplay waits at a diagnostic, so that it can be read.
function playOn() {
  show(shown + 1);
  setPlaying(shown < last && !game.moments[shown].diagnostic);
}

function togglePlaying() {
  if (timer !== null) return setPlaying(false);
  if (shown === last) show(-1);
  playOn();
}

function showNumbers(areShown) {
  byId("show-numbers").checked = hasNumbers = areShown;
  byId("board").classList.toggle("numbered", areShown);
  show(shown);
}

// The address says what is shown, also after a reload, Back or Forward.
function followAddress() {
  const wanted = readAddress(game);
  shown = wanted.at;
  setPlaying(false);
  showNumbers(wanted.hasNumbers);
}

const next = (landmarks) => landmarks.find((at) => at > shown);
const previous = (landmarks) => landmarks.findLast((at) => at < shown);

// A key and a button go to the next of some moments, and the key with Shift to the previous. Both go round.
const jumps = (key, button, landmarks) => [
  { key, button, isIdle: landmarks.length === 0, act: () => goTo(next(landmarks) ?? landmarks[0]) },
  { key: key.toUpperCase(), act: () => goTo(previous(landmarks) ?? landmarks.at(-1)) },
];

// Each action has a key, and most have a button.
const ACTIONS = [
  { key: "Home", button: "first", act: () => goTo(0) },
  { key: "End", button: "last", act: () => goTo(last) },
  { key: "ArrowLeft", button: "back", act: () => goTo(shown - 1) },
  { key: "ArrowRight", button: "forward", act: () => goTo(shown + 1) },
  { key: "ArrowUp", button: "turn-back", act: () => goTo(previous(game.turnEnds)) },
  { key: "ArrowDown", button: "turn-forward", act: () => goTo(next(game.turnEnds)) },
  { key: " ", button: "play", act: togglePlaying },
  ...jumps("c", "capture", game.captures),
  ...jumps("e", "error", game.diagnostics),
  ...jumps("t", "turning-point", game.turningPoints),
  ...jumps("m", "mistake", game.mistakes),
  { key: "n", act: () => showNumbers(!hasNumbers) },
];

for (const { button, act, isIdle = false } of ACTIONS.filter(({ button }) => byId(button))) {
  byId(button).addEventListener("click", act);
  byId(button).hidden = isIdle;
}
document.addEventListener("keydown", (event) => {
  const action = ACTIONS.find(({ key }) => key === event.key);
  const isForTheControl = event.target.matches(event.key === " " ? "select, button, [type=checkbox]" : "select");
  // Speech input can type letters by accident, so those keys can be switched off (WCAG 2.1.4).
  const isSwitchedOff = /^[a-z]$/i.test(event.key) && !byId("letter-keys").checked;
  if (!action || isForTheControl || isSwitchedOff || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action.act();
});
for (const words of document.querySelectorAll("#review li > *")) setWords(words, words.textContent);
for (const button of document.querySelectorAll("#review button")) {
  button.addEventListener("click", () => {
    goTo(Number(button.value));
    scrollTo(0, 0);
  });
}
// After a click on a move, the space bar plays on from there. A click that a key has caused has no `detail`.
byId("side").addEventListener("click", ({ target, detail }) => detail > 0 && target.closest("button")?.blur());
byId("slider").addEventListener("input", ({ target }) => goTo(Number(target.value)));
byId("show-numbers").addEventListener("change", ({ target }) => showNumbers(target.checked));

addEventListener("hashchange", followAddress);
addEventListener("pageshow", ({ persisted }) => persisted && followAddress());

byId("slider").max = last;
followAddress();
