/** Runs in the page. It reads all that it needs from data attributes, so no text of a law's ever becomes code. */
export const SCRIPT = `
const [tick, zoom, play, back, shown] = ["tick", "zoom", "play", "back", "shown"].map((id) => document.getElementById(id));
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const upTo = (rows, now) => rows.filter(([at]) => at <= now);
const views = all(".view").map((view) => ({
  view,
  frame: JSON.parse(view.dataset.frame),
  tracks: all("g.track", view).map((track) => ({ track, poses: JSON.parse(track.dataset.poses) })),
}));
const plots = all(".plot").map((plot) => ({ plot, values: JSON.parse(plot.dataset.values) }));

function moveBody({ track, poses }, now) {
  const past = upTo(poses, now).map(([, x, y]) => [x, y]);
  const place = past.at(-1) ?? poses[0].slice(1);
  track.querySelector(".behind").setAttribute("points", past.join(" "));
  track.querySelector(".steps").setAttribute("d", past.slice(-30).map((point) => "M" + point + "h0").join(""));
  track.querySelector(".body").setAttribute("transform", "translate(" + place + ")");
  return place;
}

function draw() {
  const now = tick.valueAsNumber;
  const times = 2 ** zoom.valueAsNumber;
  shown.textContent = now;
  for (const { view, frame: [left, top, width, height], tracks } of views) {
    const [x, y] = tracks.map((each) => moveBody(each, now)).at(-1);
    const svg = view.querySelector("svg");
    // As it closes in, the camera leaves the middle of the path for the body.
    const centre = (body, middle) => body + (middle - body) / (times * times);
    const [w, h] = [width / times, height / times];
    svg.setAttribute("viewBox", [centre(x, left + width / 2) - w / 2, centre(y, top + height / 2) - h / 2, w, h].join(" "));
    const across = Math.max(w, (h * svg.clientWidth) / svg.clientHeight) / view.dataset.scale;
    view.querySelector(".width").textContent = +across.toPrecision(3) + " wide";
  }
  for (const { plot, values } of plots) {
    const [at, value] = upTo(values, now).at(-1) ?? [];
    plot.querySelector(".value").textContent = value === undefined ? "" : at === now ? value : value + " at tick " + at;
    plot.querySelector(".now").setAttribute("d", "M" + (1000 * (now - tick.min)) / (tick.max - tick.min) + " 0v100");
  }
}

let frame = 0;
function pause() {
  cancelAnimationFrame(frame);
  frame = 0;
  play.textContent = "Play";
}

function goTo(value) {
  pause();
  tick.value = value;
  draw();
}

play.onclick = () => {
  if (frame) return pause();
  const from = [tick.max, tick.defaultValue].includes(tick.value) ? +tick.min : tick.valueAsNumber;
  // A short run is slowed down to last two seconds.
  const rate = Math.min(1 / play.parentNode.dataset.dt, (tick.max - tick.min) / 2);
  const began = performance.now();
  play.textContent = "Pause";
  (function advance() {
    frame = requestAnimationFrame(advance);
    tick.value = from + Math.floor((rate * (performance.now() - began)) / 1000);
    draw();
    if (tick.value === tick.max) pause();
  })();
};
back.onclick = () => goTo(tick.defaultValue);
tick.oninput = () => goTo(tick.value);
zoom.oninput = onresize = draw;
for (const chart of all(".chart svg")) {
  chart.onpointerdown = chart.onpointermove = ({ buttons, clientX }) => {
    const { left, width } = chart.getBoundingClientRect();
    if (buttons) goTo(Math.round(+tick.min + ((clientX - left) / width) * (tick.max - tick.min)));
  };
}
draw();
`;
