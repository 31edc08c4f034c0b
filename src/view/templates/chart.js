// The chart of the players' chances, or without an analysis of their progress.

const PLOT = { left: 36, right: 372, top: 12, bottom: 122 };
const BADGE_RADIUS = 8;
const BADGE_ROOM = 2 * BADGE_RADIUS + 1.5;

function drawInto(parent, tag, attributes, text = "") {
  const shape = document.createElementNS(parent.namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, value);
  shape.textContent = text;
  return parent.appendChild(shape);
}

// The lines of a chart, each with its player, its first moment, and its values in per cent from there on.
// Without an analysis, a line shows the progress until its player is home.
function progressLines({ moments, players }) {
  return players.map((player, index) => {
    const values = moments.map((moment) => moment.progress[index]);
    return { player, first: 0, values: values.slice(0, values.indexOf(100) + 1 || undefined) };
  });
}

// With an analysis, a chart shows the race for one place, without those who had a place before it began.
function chanceLines({ moments, players }, place) {
  const isInRace = (moment) => moment.analysis?.place === place;
  const [first, race] = [moments.findIndex(isInRace), moments.filter(isInRace)];
  const lines = players.map((player, index) => ({ player, first, values: race.map((moment) => moment.analysis.chances[index]) }));
  return lines.filter(({ player }) => player.place === null || player.place.since >= first);
}

// Each line bears its player's letter beside its end, and on the way where it runs furthest from the others.
function drawBadges(chart, lines, x, y) {
  const taken = [];
  const isFree = ([left, top]) => taken.every((other) => Math.hypot(left - other[0], top - other[1]) >= BADGE_ROOM);
  const draw = (player, place) => {
    taken.push(place);
    const badge = drawInto(chart, "g", { class: "badge", transform: `translate(${place.join(" ")})` });
    drawInto(paint(badge, player), "circle", { r: BADGE_RADIUS });
    drawInto(badge, "text", { y: 4 }, player.letter);
  };
  const shifts = Array.from({ length: 221 }, (_, nth) => (nth % 2 ? -1 : 1) * Math.ceil(nth / 2));
  for (const { player, first, values } of lines.toSorted((one, other) => other.values.at(-1) - one.values.at(-1))) {
    const [left, top] = [x(first + values.length - 1), y(values.at(-1))];
    const places = [15, -4, -23].flatMap((aside) => shifts.map((shift) => [left + aside, top + shift]));
    const place = places.find((place) => place[1] >= PLOT.top && place[1] <= PLOT.bottom && isFree(place));
    paint(drawInto(chart, "path", { class: "leader", d: `M${left} ${top}L${place.join(" ")}` }), player);
    draw(player, place);
  }
  for (const { player, first, values } of lines) {
    const others = lines.filter((other) => other.player !== player);
    const clearance = (at) => Math.min(...others.map((other) => Math.abs((other.values[at] ?? Infinity) - values[at])), 100);
    const moments = Array.from({ length: 30 }, (_, nth) => Math.floor(values.length * (0.15 + 0.02 * nth)));
    const placeAt = (at) => [x(first + at), y(values[at])];
    const [at] = moments.filter((at) => isFree(placeAt(at))).sort((one, other) => clearance(other) - clearance(one));
    if (at > 0) draw(player, placeAt(at));
  }
}

function drawLines(chart, lines, x, y) {
  for (const { player, first, values } of lines) {
    const corners = values.map((value, at) =>
      value === values[at - 1] && value === values[at + 1] ? "" : `${at ? "L" : "M"}${x(first + at).toFixed(1)} ${y(value).toFixed(1)}`,
    );
    drawInto(chart, "path", { class: "edge", d: corners.join("") });
    paint(drawInto(chart, "path", { class: "line", d: corners.join("") }), player);
  }
  drawBadges(chart, lines, x, y);
}

// Draws the chart, and returns a function that shows a moment in it.
function drawChart(chart, heading, game, goTo) {
  const { moments } = game;
  const last = moments.length - 1;
  const x = (at) => PLOT.left + ((PLOT.right - PLOT.left) * at) / Math.max(last, 1);
  const y = (percent) => PLOT.bottom - ((PLOT.bottom - PLOT.top) * percent) / 100;
  const upright = (at) => `M${x(at)} ${PLOT.top}V${PLOT.bottom}`;

  (moments[0].analysis ? ["0", "50%", "100%"] : game.progressLevels).forEach((name, level) => {
    drawInto(chart, "path", { class: "grid", d: `M${PLOT.left} ${y(50 * level)}H${PLOT.right}` });
    drawInto(chart, "text", { x: PLOT.left - 4, y: y(50 * level) + 4, "text-anchor": "end" }, name);
  });
  moments.forEach(({ analysis, diagnostic }, at) => {
    if (analysis?.place > moments[at - 1]?.analysis?.place) drawInto(chart, "path", { class: "race", d: upright(at) });
    if (diagnostic) drawInto(chart, "path", { class: `diagnostic ${diagnostic.severity}`, d: upright(at) });
  });
  for (const at of game.turningPoints) drawInto(chart, "path", { class: "turning", d: `M${x(at)} ${PLOT.bottom + 2}l4 8h-8Z` });
  const cursor = drawInto(chart, "path", { class: "cursor" });
  const plot = drawInto(chart, "g", {});

  chart.addEventListener("click", (event) => {
    const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(chart.getScreenCTM().inverse());
    goTo(Math.round(((point.x - PLOT.left) / (PLOT.right - PLOT.left)) * last));
  });
  // A guess has no chances, and keeps the chart of the last race.
  const lastPlace = moments.findLast((moment) => moment.analysis)?.analysis.place;
  let drawnPlace = null;
  return (at) => {
    cursor.setAttribute("d", upright(at));
    const place = moments[at].analysis?.place ?? lastPlace;
    if (place === drawnPlace) return;
    drawnPlace = place;
    heading.textContent = place ? game.chanceHeadings[place - 1] : game.progressHeading;
    plot.replaceChildren();
    drawLines(plot, place ? chanceLines(game, place) : progressLines(game), x, y);
  };
}

