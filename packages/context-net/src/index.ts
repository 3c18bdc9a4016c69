export { ContextNet, type NetData } from "./net.ts";
