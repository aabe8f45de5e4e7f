const PREFERENCES = {
  "dom.max_script_run_time": 0,
  // No name resolves, so nothing but the loopback page is reached.
  "network.dns.disabled": true,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "toolkit.telemetry.enabled": false,
  "app.normandy.enabled": false,
  "browser.region.update.enabled": false,
  "dom.push.connection.enabled": false,
  "extensions.update.enabled": false,
};

/** The text of a profile's `user.js`, for a Firefox that lets scripts run long and calls nobody. */
export const QUIET_FIREFOX: string = Object.entries(PREFERENCES)
  .map(([name, value]) => `user_pref("${name}", ${value});`)
  .join("\n");
