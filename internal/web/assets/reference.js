// Starts Swagger UI on this server's OpenAPI document.

const root = new URL(".", location.href).href.replace(/\/$/, "");

/** Aims "try it" at the server that sent this page, whatever path prefix it is behind. */
const thisServer = () => ({
  statePlugins: {
    spec: {
      wrapActions: {
        updateJsonSpec: (/** @type {(spec: object) => unknown} */ update) => (/** @type {object} */ spec) =>
          update({ ...spec, servers: [{ url: root }] }),
      },
    },
  },
});

Reflect.get(
  window,
  "SwaggerUIBundle",
)({
  url: `${root}/openapi.yaml`,
  dom_id: "#reference",
  plugins: [thisServer],
  deepLinking: true,
  tryItOutEnabled: true,
  validatorUrl: null,
});
