// A player with one device. What to press for an input is read from the mode's control scheme.
import { PAD } from "../src/input/scheme.ts";

const ARROWS = { left: "ArrowLeft", right: "ArrowRight", up: "ArrowUp", down: "ArrowDown" };
/** From the middle of the on-screen stick to its rim (CSS pixels). */
const STICK_REACH = 52;

/** The actions that give an input, with each axis at full travel or none. */
export function actionsFor({ actions }, input) {
  return actions.filter(({ does }) =>
    "axis" in does ? does.toward * (input[does.axis] ?? 0) > 0.45 : input[does.button],
  );
}

export function inputFrom(actions) {
  return Object.fromEntries(
    actions.map(({ does }) => ("axis" in does ? [does.axis, does.toward] : [does.button, true])),
  );
}

/** A stick cannot leave its rim, so on a diagonal each axis gets only 71%. */
function onRim(x, y) {
  return [x, y].map((part) => part / (Math.hypot(x, y) || 1));
}

/** Steps the focus toward a button, a direction at a time. */
async function walkTo(target, step) {
  for (let steps = 0; steps < 12; steps++) {
    const way = await target.evaluate((element) => {
      const [from, to] = [document.activeElement, element].map((each) => each.getBoundingClientRect());
      if (element.matches(":focus")) return undefined;
      if (to.top >= from.bottom) return "down";
      if (to.bottom <= from.top) return "up";
      return to.left > from.left ? "right" : "left";
    });
    if (!way) return;
    await step(way);
  }
  throw new Error(`The focus never reached ${target}.`);
}

export function onKeys(game) {
  const { keyboard } = game.page;
  let down = [];
  return {
    device: "keys",
    can: (actions) => actions,
    async hold(actions) {
      const wanted = actions.map(({ keys }) => keys[0]);
      for (const code of down) if (!wanted.includes(code)) await keyboard.up(code);
      for (const code of wanted) if (!down.includes(code)) await keyboard.down(code);
      down = wanted;
    },
    async press(button) {
      await walkTo(button, (way) => keyboard.press(ARROWS[way]));
      await keyboard.press("Enter");
    },
  };
}

export function onPad(game) {
  return {
    device: "pad",
    can: (actions) => actions,
    async hold(actions) {
      const ids = actions.map(({ pad }) => pad[0]);
      const axis = (i) => ids.includes(`axis${i}+`) - ids.includes(`axis${i}-`);
      const buttons = Array.from({ length: 17 }, (_, i) => Number(ids.includes(`button${i}`)));
      await game.pad({ buttons, axes: [...onRim(axis(0), axis(1)), 0, 0] });
    },
    async press(button) {
      await walkTo(button, (way) => game.tap(PAD[way]));
      await game.tap(PAD.south);
    },
  };
}

/** One thumb stays on the stick or the rocker, if there is one, and the other presses one thing at a time. */
export function onTouch(game, { touch, actions: all }) {
  const { page } = game;
  const stick = touch.find(({ kind }) => kind === "stick") ?? {};
  const rocker = touch.find(({ kind }) => kind === "rocker") ?? {};
  const held = touch.find(({ kind }) => kind === "held");
  const isPressed = ({ id }) => touch.some(({ kind, action }) => kind !== "held" && action === id);
  const named = (id) => all.find((action) => action.id === id);
  const places = new Map();
  let thumbs = [];

  async function middleOf(locator) {
    const { x, y, width, height } = await locator.boundingBox();
    return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
  }

  async function placeOf(locator) {
    if (!places.has(String(locator))) places.set(String(locator), await middleOf(locator));
    return places.get(String(locator));
  }

  /** Lifts, moves or puts down a thumb. On a button, it is lifted before it goes to another. */
  async function put(id, place) {
    const before = thumbs[id];
    if (before?.x === place?.x && before?.y === place?.y) return;
    const slides = id === 0 && before && place;
    if (before && !slides) await game.touch("touchEnd", before);
    thumbs = Object.assign([...thumbs], { [id]: place && { id, ...place } });
    if (place) await game.touch(slides ? "touchMove" : "touchStart", ...thumbs.filter(Boolean));
  }

  return {
    device: "touch",
    can(wanted, tick) {
      const pressed = wanted.find(isPressed);
      const pushed = wanted.filter(({ id }) => [stick, rocker].flatMap(Object.values).includes(id));
      // What is held for the player does not start the clock.
      if (held && tick === 0 && pushed.length === 0) pushed.push(named(stick.up));
      return [pressed, ...pushed, held && pressed?.id !== held.unless && named(held.action)].filter(Boolean);
    },
    async hold(actions) {
      const pushes = (way) => actions.some(({ id }) => id === stick[way]);
      const [across, down] = onRim(pushes("right") - pushes("left"), pushes("down") - pushes("up"));
      const faceOf = (action) =>
        action && placeOf(page.getByRole("button", { name: action.label, exact: true }).locator("span"));
      if (rocker.kind)
        await put(0, await faceOf(actions.find(({ id }) => id === rocker.left || id === rocker.right)));
      else if (across || down || thumbs[0]) {
        const { x, y } = await placeOf(page.locator(".touch-base"));
        if (!thumbs[0]) await put(0, { x, y });
        await put(0, { x: x + STICK_REACH * across, y: y + STICK_REACH * down });
      }
      if (actions.length === 0) await put(0);
      await put(1, await faceOf(actions.find(isPressed)));
    },
    async press(button) {
      const { x, y } = await middleOf(button);
      await page.touchscreen.tap(x, y);
    },
  };
}
