// oidc-provider on loopback, with a form that takes anyone's word for who they are: node provider.mjs SETTINGS_JSON

import { generateKeyPairSync, randomUUID } from "node:crypto";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

const installed = createRequire(new URL("../../web/package.json", import.meta.url)).resolve("oidc-provider");
const { default: Provider } = await import(pathToFileURL(installed));

const { port, client, people, inIdToken } = JSON.parse(process.argv[2]);
const FORM = `<!doctype html><title>Provider</title><link rel="icon" href="data:,">
  <form method="post"><label>Account <input name="account"></label><button>Continue</button></form>`;

const provider = new Provider(`http://127.0.0.1:${port}`, {
  clients: [client],
  claims: { openid: ["sub"], profile: Object.values(people).flatMap(Object.keys), email: ["email", "email_verified"] },
  conformIdTokenClaims: !inIdToken,
  cookies: { keys: [randomUUID()] },
  features: { devInteractions: { enabled: false } },
  findAccount: (_, id) => ({ accountId: id, claims: () => ({ sub: id, ...people[id] }) }),
  jwks: { keys: [generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({ format: "jwk" })] },
  pkce: { required: () => true },
});
provider.on("grant.success", ({ oidc, body }) => {
  console.log(["issued:", oidc.params.code, oidc.params.code_verifier, body.id_token, body.access_token].join(" "));
});

async function interact(request, response) {
  if (request.method === "GET") {
    return response.setHeader("Content-Type", "text/html").end(FORM);
  }
  const accountId = new URLSearchParams(await text(request)).get("account");
  if (!accountId) {
    return provider.interactionFinished(request, response, { error: "access_denied" });
  }
  const grant = new provider.Grant({ accountId, clientId: client.client_id });
  grant.addOIDCScope("openid email profile");
  const consent = { grantId: await grant.save() };
  return provider.interactionFinished(request, response, { login: { accountId }, consent });
}

async function changePeople(request, response) {
  Object.assign(people, JSON.parse(await text(request)));
  response.end();
}

const answer = provider.callback();
createServer((request, response) => {
  const ours = { interaction: interact, people: changePeople }[request.url.split("/")[1]];
  (ours ?? answer)(request, response);
}).listen(port, "127.0.0.1", () => console.log("listening"));
