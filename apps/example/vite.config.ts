import { defaultClientConditions, defineConfig } from "vite";

// Only so that it runs in this checkout with no build. A game that installs the package needs no config.
export default defineConfig({ resolve: { conditions: ["hangtime-source", ...defaultClientConditions] } });
