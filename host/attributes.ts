/**
 * Deno precompiles the server's JSX to templates, which draw a page in half the time. This has them write attributes
 * as the renderer does for plain JSX. Elements that need more, such as a `select`, are exempt in deno.json.
 */
import { options } from "preact";
import { jsxAttr } from "preact/jsx-runtime";

options.attr = (name, value): string | undefined => {
  if (name === "defaultvalue" || name === "defaultchecked") {
    return jsxAttr(name.replace("default", ""), value) ?? "";
  }
  if (typeof value === "boolean" && /^(aria|data)-/.test(name)) return `${name}="${value}"`;
};
