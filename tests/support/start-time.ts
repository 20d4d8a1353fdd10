/** Loaded into a server before the app, it starts the clock at `START_TIME`. */
const { now } = Date, offset = Date.parse(Deno.env.get("START_TIME")!) - now();
Date.now = () => now() + offset;
