// The API reference: Swagger UI, pointed at our own document.

import "./styles/reference.css";

declare const SwaggerUIBundle: (options: object) => void;

const dark = matchMedia("(prefers-color-scheme: dark)");
const followTheme = () => document.documentElement.classList.toggle("dark-mode", dark.matches);
dark.addEventListener("change", followTheme);
followTheme();

SwaggerUIBundle({
  dom_id: "#viewer",
  url: "/api/v1/openapi.json",
  tryItOutEnabled: true,
  // Its default validator is on another host.
  validatorUrl: null,
  // The viewer has pushed the error codes down since the browser scrolled to the one in the address.
  onComplete: () => requestAnimationFrame(() => document.querySelector(":target")?.scrollIntoView()),
});
