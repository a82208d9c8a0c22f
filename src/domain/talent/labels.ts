export const ANONYMOUS_NAME = "Anonymous AI Professional";
