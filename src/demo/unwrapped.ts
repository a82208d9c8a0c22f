/** The cast's texts are indented and wrapped to read well as code. In Markdown each line break would show. */
export function unwrapped(text: string): string {
  const lines: string[] = [];
  for (const line of text.trim().split("\n").map((line) => line.trim())) {
    const previous = lines.at(-1);
    const continues = line && previous && !previous.startsWith("#") && !/^(?:-|#+|\d+\.) /.test(line);
    lines.push(continues ? `${lines.pop()} ${line}` : line);
  }
  return lines.join("\n");
}
