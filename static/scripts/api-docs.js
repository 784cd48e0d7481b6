// Starts the API docs. The validator is off because it would call another host.
const docs = document.getElementById("docs");
SwaggerUIBundle({ url: docs.dataset.description, domNode: docs, validatorUrl: null, deepLinking: true });
