// The one way from screen to screen. Screens ask for a route, and know nothing of each other.

import type { Match } from "../session/match.ts";
import { reportingRefusal } from "../widgets/message.ts";
import { type App, closeFrontCard, frontScreen, showScreens, trailOf } from "./app.ts";
import type { Trail } from "./history.ts";
import { type Route, readRoute, screensKept, TITLE } from "./route.ts";

/** Opens a screen, from which Back returns here. */
export function goTo(app: App, route: Route, match?: Match): void {
  const routes = app.screens.map((screen) => screen.route);
  closeFrom(app, screensKept(routes, route));
  app.screens.findLast((screen) => screen.activity)?.activity?.interrupt?.();
  app.screens.push({ route, overlays: [] });
  openFront(app, match);
}

/** Opens a screen in place of the one in front. */
export function replaceScreen(app: App, route: Route): void {
  closeFrom(app, app.screens.length - 1);
  goTo(app, route);
}

/** Returns to the screen under this one. Where the address led straight here, that is `home`. */
export function closeScreen(app: App, home: Route = TITLE): void {
  closeFrom(app, app.screens.length - 1);
  if (app.screens.length === 0) goTo(app, home);
  else refreshScreen(app);
}

/** Shows the front screen as it stands now: a menu is built again, and an activity goes on. */
export function refreshScreen(app: App): void {
  const screen = frontScreen(app);
  if (screen.activity) {
    screen.overlays.at(-1)?.refresh?.();
    showScreens(app);
    screen.activity.resume?.();
  } else {
    screen.overlays.length = 0;
    openFront(app);
  }
}

/** Changes what the address says of the front screen, which stays as it is. */
export function setRoute(app: App, route: Route): void {
  frontScreen(app).route = route;
  showScreens(app);
}

/** Follows the browser's Back and Forward, and restores a reloaded page. Cards are not opened again. */
export function travelTo(app: App, trail: Trail): void {
  const depth = (): number => trailOf(app).length;
  const ahead = trail.slice(depth()).filter((entry) => entry !== null);
  for (let steps = depth() - trail.length; steps > 0 && depth() > trail.length; steps--) stepBack(app);
  if (ahead.length === 0) return;
  app.activity?.interrupt?.();
  app.screens.push(...ahead.map((fragment) => ({ route: readRoute(fragment), overlays: [] })));
  openFront(app);
}

function stepBack(app: App): void {
  const card = frontScreen(app).overlays.at(-1);
  if (!card) closeScreen(app);
  else if (card.back) card.back();
  else closeFrontCard(app);
}

function closeFrom(app: App, depth: number): void {
  for (const { activity } of app.screens.splice(depth).reverse()) activity?.destroy();
}

/** A route may name what is damaged or gone. Then the screen gives way to the reason. */
function openFront(app: App, match?: Match): void {
  const screen = frontScreen(app);
  const open = app.screenTable[screen.route.screen] as (app: App, route: Route, match?: Match) => unknown;
  void reportingRefusal(app, "That cannot be opened", async () => {
    try {
      await open(app, screen.route, match);
    } catch (error) {
      if (frontScreen(app) === screen) closeScreen(app);
      throw error;
    }
  });
}
