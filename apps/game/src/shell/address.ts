/** Takes a link's run or course out of the address bar. Otherwise a reload would leave the game for it again. */
export function forgetLink(): void {
  history.replaceState(null, "", location.href.split("#")[0]);
}
