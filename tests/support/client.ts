export const PASSWORD = "correct horse";

type Form = Record<string, string | File | string[]>;

interface Sent {
  json?: unknown;
  form?: Form;
  body?: BodyInit;
  headers?: Record<string, string>;
}

/** `Json` is what the caller expects. Nothing checks it. */
export interface Answer<Json = unknown> {
  status: number;
  headers: Headers;
  location: string | null;
  bytes: Uint8Array;
  text: string;
  json: Json;
}

/** One person's browser, without the browser: real HTTP with a cookie jar. Redirects are not followed. */
export class Client {
  cookies = new Map<string, string>();
  /** The account, once signed in. */
  user!: { id: string; email: string };
  baseUrl: string;

  constructor(baseUrl: string) {
    this.baseUrl = baseUrl;
  }

  get id() {
    return this.user.id;
  }

  get email() {
    return this.user.email;
  }

  get = <Json>(path: string, headers?: Sent["headers"]) => this.send<Json>("GET", path, { headers });
  post = <Json>(path: string, json?: unknown) => this.send<Json>("POST", path, { json });
  put = <Json>(path: string, json?: unknown) => this.send<Json>("PUT", path, { json });
  patch = <Json>(path: string, json?: unknown) => this.send<Json>("PATCH", path, { json });
  delete = <Json>(path: string, json?: unknown) => this.send<Json>("DELETE", path, { json });
  /** Posts a form, as a page does. With a `File` among its values it is multipart. */
  submit = (path: string, form: Form = {}) => this.send("POST", path, { form });

  async send<Json>(method: string, path: string, { json, form, body, headers }: Sent = {}): Promise<Answer<Json>> {
    const request = {
      method,
      redirect: "manual",
      duplex: "half",
      headers: {
        cookie: this.cookieHeader,
        ...json !== undefined && { "content-type": "application/json" },
        ...headers,
      },
      body: json !== undefined ? JSON.stringify(json) : form ? encodeForm(form) : body,
    } as const;
    const response = await fetch(new URL(path, this.baseUrl), request);
    for (const cookie of response.headers.getSetCookie()) {
      const [, name = "", value] = cookie.match(/^([^=]+)=([^;]*)/) ?? [];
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

  async signsUp(role: string, details = {}) {
    const username = `${role}-${crypto.randomUUID().slice(0, 8)}`;
    const account = { username, email: `${username}@example.com`, password: PASSWORD, role, termsAccepted: true };
    this.user = succeeded(await this.post("/api/auth/register", { ...account, ...details }));
    return this;
  }

  async logsIn(email: string, password = PASSWORD) {
    this.user = succeeded(await this.post("/api/auth/login", { email, password }));
    return this;
  }
}

/** The JSON of a step that only sets the scene, and so must not fail quietly. */
export function succeeded<Json>(response: Answer<Json>): Json {
  if (response.status >= 300) {
    throw new Error(`Expected success, got ${response.status}: ${response.text.slice(0, 500)}`);
  }
  return response.json;
}

function encodeForm(form: Form) {
  const fields = Object.entries(form).flatMap(([name, value]) => [value].flat().map((one) => [name, one] as const));
  if (!fields.some(([, value]) => value instanceof File)) {
    return new URLSearchParams(fields.map(([name, value]) => [name, String(value)]));
  }
  const data = new FormData();
  for (const [name, value] of fields) data.append(name, value);
  return data;
}
