import { assertEquals } from "@std/assert";
import { h } from "preact";
import { renderToString } from "preact-render-to-string";
import "../../host/attributes.ts";

Deno.test("precompiled JSX gives the same page as plain elements", () => {
  const text = `<b>"&`, [yes, no] = [true, false];
  const precompiled = (
    <form aria-busy={yes} aria-hidden={no} data-on={yes} title={text}>
      {text}
      <input defaultValue={text} defaultChecked={yes} />
      <textarea value={text} spellcheck={no} />
      <select value="b">
        <option value="b">{text}</option>
      </select>
    </form>
  );
  const plain = h(
    "form",
    { "aria-busy": yes, "aria-hidden": no, "data-on": yes, title: text },
    text,
    h("input", { defaultValue: text, defaultChecked: yes }),
    h("textarea", { value: text, spellcheck: no }),
    h("select", { value: "b" }, h("option", { value: "b" }, text)),
  );
  assertEquals(renderToString(precompiled), renderToString(plain).replace("/>", ">"));
});
