export { default } from "@turnwise/config/vitest";
