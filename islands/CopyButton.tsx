import { Copy } from "lucide-react";
import { showToast } from "#browser/toast.ts";
import { Button } from "#ui/Button.tsx";

export default function CopyButton({ text, label }: { text: string; label: string }) {
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      showToast({ title: "Copied" });
    } catch {
      // A page that is served without HTTPS has no clipboard.
      showToast({ title: "Failed to copy", description: "Please select the text and copy it.", isError: true });
    }
  }
  return (
    <Button type="button" variant="primary" className="needs-js" onClick={copy}>
      <Copy /> {label}
    </Button>
  );
}
