import { signal } from "@preact/signals";
import { urlOf } from "./route";

/** Path data by name. Each icon is fetched when a component first draws it, and is empty until it arrives. */
export function iconsOnDemand({
  folder,
  names,
}: {
  folder: string;
  names: string[];
}): Record<string, string> {
  const icons = {};
  for (const name of names) {
    const path = signal("");
    let asked = false;
    async function fetchIcon() {
      asked = true;
      const response = await fetch(urlOf(`${folder}/${name}.txt`)).catch(() => null);
      if (response?.ok) path.value = await response.text().catch(() => "");
      asked = path.peek() !== "";
    }
    const get = () => {
      if (!asked) fetchIcon();
      return path.value;
    };
    Object.defineProperty(icons, name, { get });
  }
  return icons;
}
