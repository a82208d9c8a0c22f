/** Only a fault makes the doctor exit non-zero. */
export interface Finding {
  level: "ok" | "advice" | "mended" | "fault";
  text: string;
}

export const ok = (text: string): Finding => ({ level: "ok", text });
export const advice = (text: string): Finding => ({ level: "advice", text });
export const mended = (text: string): Finding => ({ level: "mended", text });
export const fault = (text: string): Finding => ({ level: "fault", text });
