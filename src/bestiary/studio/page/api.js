// Calls to the server.
import { sayBusy } from "./messages.js";

const NO_ANSWER = "The studio did not answer. Is it still running?";
const FAILED = "The studio failed; its terminal says why.";

async function call(path, body, method = body === undefined ? "GET" : "POST") {
  const options = { method, body: JSON.stringify(body) };
  const response = await fetch(`api/${path}`, options).catch(() => Promise.reject(new Error(NO_ANSWER)));
  if (!response.ok) throw new Error((await response.json().catch(() => ({}))).error ?? FAILED);
  return response;
}

export async function askJson(path, body) {
  return (await call(path, body)).json();
}

export const askToDelete = (path) => call(path, undefined, "DELETE");

// The file's content, with what the server says about it.
export async function askFile(path, body) {
  const response = await call(path, body);
  return { ...JSON.parse(response.headers.get("Studio-About") ?? "{}"), content: await response.arrayBuffer() };
}

export const model = await askJson("model");
export const can = (ability) => model.abilities.includes(ability);

// Not by fetch, which cannot tell how much has been sent.
export function upload(kind, file) {
  if (file.size > model.upload_limit) throw new Error(`${file.name} is over the limit of ${model.upload_limit / 2 ** 20} MB.`);
  return new Promise((resolve, reject) => {
    const request = Object.assign(new XMLHttpRequest(), { responseType: "json" });
    request.upload.onprogress = ({ loaded, total }) => sayBusy(`Sending ${file.name}…`, total ? loaded / total : 0);
    request.upload.onload = () => sayBusy(`Reading ${file.name}…`);
    request.onload = () => (request.status === 200 ? resolve(request.response) : reject(new Error(request.response?.error ?? FAILED)));
    request.onerror = () => reject(new Error(`${file.name} could not be sent. Is it a file, and is the studio still running?`));
    request.open("POST", `api/uploads/${kind}?${new URLSearchParams({ name: file.name })}`);
    request.send(file);
    sayBusy(`Sending ${file.name}…`, 0);
  });
}

// The first use of a text or a picture may wait for a download. The server goes on answering meanwhile.
export async function waitForEncoder(use, isWanted) {
  while (isWanted()) {
    const { ready, message } = await askJson(`encoders/${use}`, {});
    if (ready) return;
    if (isWanted()) sayBusy(message);
  }
}
