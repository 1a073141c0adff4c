// Serves dist/ for a run of the tests, and prints its address.

import { serve } from "./harness.mjs";

console.log((await serve()).url);
