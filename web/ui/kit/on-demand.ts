import { html, type TemplateResult } from "lit";
import { until } from "lit/directives/until.js";

/**
 * Wraps a template whose elements `load` defines with an `import()`. Their code is in the one script, but does not
 * run until the template is first rendered. No frame is painted in between.
 */
export function onDemand<Given extends unknown[]>(
  load: () => Promise<unknown>,
  render: (...given: Given) => TemplateResult,
): (...given: Given) => TemplateResult {
  let isLoaded = false;
  const loadAndRender = async (given: Given): Promise<TemplateResult> => {
    await load();
    isLoaded = true;
    return render(...given);
  };
  return (...given) => html`${isLoaded ? render(...given) : until(loadAndRender(given))}`;
}
