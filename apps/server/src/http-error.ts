/** Creates an error that is sent to the client with `statusCode`. */
export function createHttpError(statusCode: number, message: string): Error {
  return Object.assign(new Error(message), { statusCode });
}
