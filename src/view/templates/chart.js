// The chart of the players' progress. This file, moves.js and page.js form one script.

const PLOT = { left: 34, right: 390, top: 10, bottom: 120 };

function drawInto(parent, tag, attributes, text = "") {
  const shape = document.createElementNS(parent.namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, value);
  shape.textContent = text;
  return parent.appendChild(shape);
}

// Draws the chart, and returns a function that moves its cursor to a moment.
function drawChart(chart, { players, moments, diagnostics }, goTo) {
  const last = moments.length - 1;
  const x = (at) => PLOT.left + ((PLOT.right - PLOT.left) * at) / Math.max(last, 1);
  const y = (percent) => PLOT.bottom - ((PLOT.bottom - PLOT.top) * percent) / 100;
  const upright = (at) => `M${x(at)} ${PLOT.top}V${PLOT.bottom}`;

  for (const [percent, name] of [[0, "yard"], [50, "half"], [100, "home"]]) {
    drawInto(chart, "path", { class: "grid", d: `M${PLOT.left} ${y(percent)}H${PLOT.right}` });
    drawInto(chart, "text", { x: PLOT.left - 5, y: y(percent) + 3, "text-anchor": "end" }, name);
  }
  for (const at of diagnostics) {
    drawInto(chart, "path", { class: `flaw ${moments[at].diagnostic.severity}`, d: upright(at) });
  }

  const lines = players.map((player, index) => {
    const arrival = moments.findIndex((moment) => moment.progress[index] === 100);
    const shares = moments.slice(0, arrival < 0 ? undefined : arrival + 1).map((moment) => moment.progress[index]);
    const corners = shares.map((share, at) =>
      share === shares[at - 1] && at < last ? "" : `${at ? "L" : "M"}${x(at).toFixed(1)} ${y(share).toFixed(1)}`,
    );
    drawInto(chart, "path", { class: "edge", d: corners.join("") });
    paint(drawInto(chart, "path", { class: "line", d: corners.join("") }), player);
    return shares;
  });

  // Each line bears its player's letter at its end, and once on the way, where no other letter stands.
  players.forEach((player, index) => {
    const end = lines[index].length - 1;
    const onTheWay = Math.round(last * (0.15 + (0.45 * index) / players.length));
    for (const at of [Math.min(onTheWay, end), end]) {
      const badge = drawInto(chart, "g", { class: "badge", transform: `translate(${x(at)} ${y(lines[index][at])})` });
      drawInto(paint(badge, player), "circle", { r: 7.5 });
      drawInto(badge, "text", { y: 3.5 }, player.mark);
    }
  });

  chart.addEventListener("click", (event) => {
    const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(chart.getScreenCTM().inverse());
    goTo(Math.round(((point.x - PLOT.left) / (PLOT.right - PLOT.left)) * last));
  });
  const cursor = drawInto(chart, "path", { class: "cursor" });
  return (at) => cursor.setAttribute("d", upright(at));
}

