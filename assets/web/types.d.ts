// For the type checker only: what the page shares with the game and with the engine's gl.js.

/** `Message` in src/app/platform/web/message.rs. */
type Message =
  | { key: KeyDown }
  | { press: [x: number, y: number, extend: boolean] }
  | { secondary: [x: number, y: number] }
  | { move: [x: number, y: number] }
  | { release: [x: number, y: number] }
  | "leave"
  | { wheel: number }
  | { pinch: [x: number, y: number, factor: number, right: number, down: number] }
  | "focusLost"
  | "focusGained"
  | { opened: string | null }
  | { fetched: [address: string, how: Fetch] }
  | { scanned: number }
  | { link: string }
  | "back"
  | "stored"
  | { fullScreen: boolean }
  | { mirror: MirrorTouch }
  | { system: [isDark: boolean, reducesMotion: boolean] }
  | { language: [code: string, lengths: number[]] }
  | "noLanguage"
  | { failed: "copy" | "paste" | "noText" | "open" | "fullScreen" };

type Fetch = "done" | { status: number } | "tooSlow" | "tooLarge" | "unreachable";

interface KeyDown {
  key: string;
  code: string;
  shift: boolean;
  ctrl: boolean;
  alt: boolean;
  meta: boolean;
  numLock: boolean;
  repeat: boolean;
}

/** `Touch` in src/app/platform/web/mirror.rs. */
type MirrorTouch =
  | { focus: string }
  | { click: string }
  | { slide: [key: string, share: number] }
  | { fill: [key: string, text: string] };

/** `Node` in src/app/ui/outline.rs. */
interface OutlineNode {
  role: string;
  name: string;
  description: string;
  value: string;
  rect: [x: number, y: number, width: number, height: number];
  key: string | null;
  on: boolean;
  disabled: boolean;
  focused: boolean;
  slide: [share: number, notch: number] | null;
  children: OutlineNode[];
}

/** What scripts/web_site.py writes into the page. */
interface Release {
  version: string;
  /** Each one's SHA-256. */
  extras: Record<string, string>;
  /** By language, and then by id. */
  words: Record<string, Record<string, string>>;
}

type Bytes = Uint8Array<ArrayBuffer>;

/** One for each `Request` in src/app/platform/web/bridge.rs. It returns the answer, if any. */
type Services = Record<string, (request: any, file: Bytes) => unknown>;

interface GameExports {
  memory: WebAssembly.Memory;
  main(): void;
  frame(): void;
  resize(width: number, height: number): void;
  sudoku_deliver(jsonLength: number, fileLength: number): number;
  sudoku_file_limit(): number;
}

/** unpack/src/lib.rs. */
interface Unpacker {
  memory: WebAssembly.Memory;
  resize(length: number): number;
  unpack(): number;
}

declare var importObject: { env: WebAssembly.ModuleImports };
declare var wasm_memory: WebAssembly.Memory;
declare var wasm_exports: GameExports;
