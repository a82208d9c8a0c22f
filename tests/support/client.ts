export const PASSWORD = "correct horse";

/** One person's browser, without the browser: real HTTP with a cookie jar. Redirects are not followed. */
export class Client {
  cookies = new Map();
  /** The account, once signed in. */
  user;
  baseUrl;

  constructor(baseUrl) {
    this.baseUrl = baseUrl;
  }

  get id() {
    return this.user.id;
  }

  get email() {
    return this.user.email;
  }

  get = (path, headers?) => this.send("GET", path, { headers });
  post = (path, json?) => this.send("POST", path, { json });
  put = (path, json?) => this.send("PUT", path, { json });
  patch = (path, json?) => this.send("PATCH", path, { json });
  delete = (path, json?) => this.send("DELETE", path, { json });
  /** Posts a form, as a page does. With a `File` among its values it is multipart. */
  submit = (path, form = {}) => this.send("POST", path, { form });

  /** Resolves to `{ status, headers, location, bytes, text, json }`. */
  async send(method, path, { json, form, body, headers } = {}) {
    const response = await fetch(new URL(path, this.baseUrl), {
      method,
      redirect: "manual",
      duplex: "half",
      headers: {
        cookie: this.cookieHeader,
        ...json !== undefined && { "content-type": "application/json" },
        ...headers,
      },
      body: json !== undefined ? JSON.stringify(json) : form ? encodeForm(form) : body,
    });
    for (const cookie of response.headers.getSetCookie()) {
      const [, name, value] = cookie.match(/^([^=]+)=([^;]*)/);
      if (value) this.cookies.set(name, value);
      else this.cookies.delete(name);
    }
    const bytes = new Uint8Array(await response.arrayBuffer());
    const text = new TextDecoder().decode(bytes);
    const isJson = text && response.headers.get("content-type")?.includes("json");
    const { status, headers: received } = response;
    return {
      status,
      headers: received,
      location: received.get("location"),
      bytes,
      text,
      json: isJson ? JSON.parse(text) : undefined,
    };
  }

  get cookieHeader() {
    return [...this.cookies].map((pair) => pair.join("=")).join("; ");
  }

  async signsUp(role, details = {}) {
    const username = `${role}-${crypto.randomUUID().slice(0, 8)}`;
    const account = { username, email: `${username}@example.com`, password: PASSWORD, role, termsAccepted: true };
    this.user = succeeded(await this.post("/api/auth/register", { ...account, ...details }));
    return this;
  }

  async logsIn(email, password = PASSWORD) {
    this.user = succeeded(await this.post("/api/auth/login", { email, password }));
    return this;
  }
}

/** The JSON of a step that only sets the scene, and so must not fail quietly. */
export function succeeded(response) {
  if (response.status >= 300) {
    throw new Error(`Expected success, got ${response.status}: ${response.text.slice(0, 500)}`);
  }
  return response.json;
}

function encodeForm(form) {
  const fields = Object.entries(form).flatMap(([name, value]) => [value].flat().map((one) => [name, one]));
  if (!fields.some(([, value]) => value instanceof File)) return new URLSearchParams(fields);
  const data = new FormData();
  for (const [name, value] of fields) data.append(name, value);
  return data;
}
