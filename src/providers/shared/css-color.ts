export * from "../../core/color.ts";
