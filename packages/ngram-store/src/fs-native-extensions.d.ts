// The part of the API that this package uses. The module has no type declarations.
declare module "fs-native-extensions" {
  /** Tries to lock an open file exclusively. The OS releases the lock when the file is closed or the process exits. */
  export function tryLock(descriptor: number): boolean;
}
