// Importing the package itself on demand would load all of its renderers.
export { encode } from "uqr";
