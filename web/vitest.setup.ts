// Node has no page, and so no address to resolve the API's paths against.
Object.assign(globalThis, { location: new URL("http://classroom.test") });
