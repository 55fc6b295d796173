export * from "./chat.tsx";
export * from "./watch.tsx";
