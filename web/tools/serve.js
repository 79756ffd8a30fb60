// Serves a folder on localhost. Usage: node serve.js FOLDER [PORT]

import { host } from "./static-host.js";

const [folder, port = "8000"] = process.argv.slice(2);
try {
  await host({ folder, base: "/" }, Number(port));
  console.log(`Stackmate is at http://localhost:${port}/ until Ctrl+C.`);
} catch (error) {
  console.error(`error: cannot serve on port ${port}: ${/** @type {Error} */ (error).message}`);
  process.exitCode = 1;
}
